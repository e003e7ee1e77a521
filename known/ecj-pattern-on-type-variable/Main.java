class A<T> {}

class B<T> extends A<T> {}

class Main {
    static <X extends A<Object>> void f(X x) {
        Object v = x instanceof B<Object> w ? "a" : "a";
    }
}
