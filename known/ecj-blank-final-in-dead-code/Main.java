interface A {
    void m();
}

interface B extends A {}

class Main {
    static void f() {
        Object v = true ? "a" : (new B() {
            @Override public void m() {
                new Object() {
                    final Object held_1;
                    { if (hashCode() > 0) held_1 = true; }
                };
            }
        });
    }
}
