class g {
    class A {
        <X> X f(int x, int y) {}
    }
    {
        A.f(A.f(() -> 0));
    }
}
