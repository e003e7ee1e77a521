class A { {
        class B {}
        record C() { C { class L extends B {} } }
    } }
