/*
 * @test
 * @summary javac rejects valid code with inferred method type arguments and a generic method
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
