/*
 * @test
 * @summary javac rejects valid code with a lower-bounded wildcard and an F-bound
 * @compile Misjudge7e80e3f4.java
 */

import java.util.function.Function;

class A<U> {}

class B<T extends A<Function<Object, T>>, V extends T> {
    public void m(B<T, ? super V> x) {}
}
