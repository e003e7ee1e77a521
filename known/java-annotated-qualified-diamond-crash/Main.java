class A {
    {
        new B().new @Object C<>() {};
    }
}
class B {
    class C<D> {}
}
