class A {
    {
        b(switch (0) {
                default -> {
                    class B extends C<?>.D {}
                    new B().a();
                }
            });
    }
}
class C<T> {
    class D { T a() {} }
}
