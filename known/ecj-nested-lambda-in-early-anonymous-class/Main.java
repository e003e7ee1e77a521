class A {
    A(Object p) {}
    class B extends A {
        B() { super(new Object() {
                    Object a;
                    {
                        a = (java.util.function.Function) v -> (Runnable) () -> {};
                    }
                }); }
    }
}
