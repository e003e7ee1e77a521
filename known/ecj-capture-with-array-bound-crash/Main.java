class A<T, U extends T> {}

class B {
    public void m(A<Object[], ?> x) {
        Object v = x;
    }
}

class Main {
    static void f(Object x) {
        String w = x;
    }
}
