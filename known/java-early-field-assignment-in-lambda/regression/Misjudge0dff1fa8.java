/*
 * @test
 * @summary javac rejects valid code with early-construction and a lambda
 * @compile Misjudge0dff1fa8.java
 */

import java.util.function.UnaryOperator;

class Main {
    static void f() {
        Object v = (UnaryOperator<Object>) (Object w) -> {
            {
                class Early_1 extends Base<String> {
                    final Object kept_1;
                    Early_1() {
                        this.kept_1 = "a";
                        super("a");
                    }
                }
                new Early_1();
            }
            return "a";
        };
    }
}

class Base<T> {
    final T item;
    Base(T item) { this.item = item; }
}
