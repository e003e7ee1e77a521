class Main {
    static void f() {
        if (true) {} else {
            {
                Object any_1 = Same.<String>of("a");
                outer_1: do {
                    inner_1: {
                        if (any_1 == null) break inner_1;
                        continue outer_1;
                    }
                } while (!(any_1 instanceof String x1n));
                {
                    Object any_2 = Same.<String>of(x1n);
                    if (!(any_2 instanceof String x2n)) throw new RuntimeException();
                }
            }
        }
    }
}

class Same {
    static <T> T of(T value) { return value; }
}
