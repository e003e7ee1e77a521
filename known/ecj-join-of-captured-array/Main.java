import java.util.stream.Stream;

class Main {
    static void f(Stream<Object[]> x, Stream<? extends Object[]> y) {
        Object v = (Stream<Object[]>) Stream.concat(x, y);
    }
}
