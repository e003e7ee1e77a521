class A {
    {
        do {
            class B extends B { {
                    continue;
                } }
        } while (!(null instanceof void a));
    }
}
