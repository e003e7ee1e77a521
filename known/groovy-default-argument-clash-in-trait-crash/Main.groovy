trait C {
    def f() {}
    def f(a = 0) {}
}
