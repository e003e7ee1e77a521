/*
 * @test
 * @summary javac rejects valid code with a lower-bounded wildcard and inferred method type arguments
 * @compile Misjudge11723e16.java
 */

import java.util.function.BiFunction;

class A<T, U extends BiFunction<Object, ? super T, String>, V> {
    A() {}
    A(Comparable<U> x) { this(); }
}

class Main {
    static void g(Comparable<BiFunction<Object, ? super String, String>> x) {
        A<String, BiFunction<Object, ? super String, String>, Object> v = new A<>(x);
    }
}
