record A<T extends T>(T a) {
    A {}
}
