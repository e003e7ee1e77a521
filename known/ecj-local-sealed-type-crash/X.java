int a = new Object() {
    sealed interface I {}
    class A
    {
        I
        i = (I) (A) null;
    }
};
