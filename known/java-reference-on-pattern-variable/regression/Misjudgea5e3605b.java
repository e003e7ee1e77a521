/*
 * @test
 * @summary javac rejects valid code with a method reference and a type test
 * @compile Misjudgea5e3605b.java
 */

import java.util.function.Function;

interface A {
    <X> Object m(X x);
}

class Main {
    static void f(Function<Object, Object> x) {}
    static void g(Object x, Function<Object, Object> y) {
        Main.f(x instanceof A v ? (v::m) : y);
    }
}
