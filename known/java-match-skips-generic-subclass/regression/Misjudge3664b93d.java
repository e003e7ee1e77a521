/*
 * @test
 * @summary javac misses the fault in a match with fixed-argument and generic-class
 * @compile/fail Misjudge3664b93d.java
 */

sealed interface A<T> permits B, C {}
final class B implements A<Object> {}
final class C<T> implements A<Object> {}

class Main {
    static <V> int test(A<V> x) {
        return switch (x) { // error
            case B v0 -> 0;
        };
    }
}
