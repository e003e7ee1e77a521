record A() {
    class C { def f() { new C([[a: 1]][0]) } }
}
