/*
 * @test
 * @summary javac rejects a match with fixed-argument and generic-class
 * @compile Misjudged105c0f6.java
 */

sealed interface A<T> permits B, C {}
final class B implements A<Boolean> {}
sealed interface C<T> extends A<T> permits D {}
final class D implements C<Object> {}

class Main {
    static int test(A<Boolean> x) {
        return switch (x) {
            case B v0 -> 0;
        };
    }
}
