class A<T, U> {}

class Main {
    static void f() {
        Object v = Same.<Object>of(switch ("Aa") {
            case "BB", "C#" -> throw new RuntimeException();
            default -> {
                synchronized (Same.class) {
                    yield (new A<Comparable<Object>, Object>() {});
                }
            }
        });
    }
}

class Same {
    static <T> T of(T value) { return value; }
}
