trait A {
    static main(args) {}
}
