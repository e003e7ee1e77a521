class A<T> {
    A(T p) {}
}
