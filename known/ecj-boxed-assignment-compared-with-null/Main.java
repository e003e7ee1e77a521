class A {
    {
        Object a;
        if ((a = true) != null) {
            {}
        }
    }
}
