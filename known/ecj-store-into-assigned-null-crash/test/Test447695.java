class A {
    {
        int[] a;
        (a = null)[0] = 0;
    }
}
