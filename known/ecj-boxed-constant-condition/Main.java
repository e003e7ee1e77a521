class Main {
    static void f(Boolean x) {
        Object v = x && false;
    }
}
