class A {
    interface B<C extends Integer> {
        int a(C b);
    }
    <E> E d(B<? super E> e)
    {
        d((int c) -> {});
    }
}
