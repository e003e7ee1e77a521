/*
 * @test
 * @summary javac crashes on valid code with an array and inferred method type arguments
 * @compile Misjudge31102225.java
 */

import java.util.function.Function;

class A<T> {
    public <X extends T, Y extends X> void m(X x, Y y) {}
}

class Main {
    static void f(A<Function<Object, Object>[]> x, Function<Object, Object>[] y) {
        x.m(y, y);
    }
}
