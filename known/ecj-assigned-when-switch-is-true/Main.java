class Main {
    static void f() {
        {
            Object held_1;
            if (Same.of(true) && switch (Thread.State.NEW) {
                case NEW -> {
                    try {
                        held_1 = "a";
                        yield true;
                    } finally {
                        Same.of(1);
                    }
                }
                default -> false;
            }) {
                Object x1n = held_1;
            }
        }
    }
}

class Same {
    static <T> T of(T value) { return value; }
}
