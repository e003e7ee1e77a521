import java.util.function.BinaryOperator;
import java.util.stream.Stream;

class Main {
    static void f(Stream<Object[]> x, Stream<? extends Object[]> y, BinaryOperator<Object[]> z) {
        Stream.concat(x, y).reduce(z);
    }
}
