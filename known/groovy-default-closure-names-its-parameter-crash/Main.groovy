new Object() {
    def f(a = { a }) {}
}
