class A {
    int a = B.c(() -> { throw 0; });
}
interface B< E extends Exception> {
    int b() throws E;
    static <C > int c(B< ? extends C> d) {}
}
