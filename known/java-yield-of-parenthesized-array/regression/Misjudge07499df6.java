/*
 * @test
 * @summary javac rejects valid code with record-patterns and explicit type arguments
 * @compile Misjudge07499df6.java
 */

class Main {
    static void f() {
        Object v = Same.<Object>of(switch ((Object) Same.<String>of("a")) {
            case String x1n when x1n != null -> {
                yield (new Object[] {"a", "a"});
            }
            case null, default -> "a";
        });
    }
}

class Same {
    static <T> T of(T value) { return value; }
}
