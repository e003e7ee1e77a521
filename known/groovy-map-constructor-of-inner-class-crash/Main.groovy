//> using options --compile-static
new Object() {
    class C {
        def p = new C(p: 0)
    }
}
