trait C {
    def f() { (p) = 1 }
}
