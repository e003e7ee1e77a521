class A {}

sealed interface B {}

non-sealed class C implements B {}

class Main {
    static void f() {
        Object v = (A) ((A & B) null);
    }
}
