class Main {
    static void f() {
        if (false) {
            switch ((Object) "a") {
                case Integer number_1:
                    Object held_1 = 0;
                case String text_1:
                    break;
                default:
            }
        }
    }
}

class Same {
    static <T> T of(T value) { return value; }
}
