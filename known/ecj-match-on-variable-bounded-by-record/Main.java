record A() {}

class Main {
    static <V extends A> int test(V x) {
        return switch (x) {
            case A() -> 0;
        };
    }
}
