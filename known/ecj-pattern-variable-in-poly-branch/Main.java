import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

class Main {
    static void f(Object x, ConcurrentHashMap<Object, Object> y, BiFunction<Object, Object, String> z) {
        Object v = Same.<Object>of(switch ("Aa") {
            case "BB", "C#" -> throw new RuntimeException();
            default -> {
                synchronized (Same.class) {
                    yield (x instanceof String w ? y.reduce(0L, z, (String v2, String w2) -> w) : "a");
                }
            }
        });
    }
}

class Same {
    static <T> T of(T value) { return value; }
}
