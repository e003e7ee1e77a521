class Main {
    static void f() {
        {
            Object x1n;
            if (Same.<Boolean>of(true) && ((Object) (x1n = 2.5) != null || true)) {
                Object w = "a";
            }
        }
    }
}

class Same {
    static <T> T of(T value) { return value; }
}
