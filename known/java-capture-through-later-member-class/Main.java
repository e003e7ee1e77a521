class A {
    {
        int a = 0;
        class B {
            class C extends D {}
            class D extends B {}
            int b() { return a; }
        }
    }
}
