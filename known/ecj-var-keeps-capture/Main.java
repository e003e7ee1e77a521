class A<T> {}

class B {
    public Object m(A<? extends Object[]> x) {
        var v = x;
        return Main.<A<? extends Object[]>>f(v);
    }
}

class Main {
    static <X> Object f(X x) { return "a"; }
}
