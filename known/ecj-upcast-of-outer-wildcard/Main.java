class A<T> {
    final class B {}
}

class Main {
    static void f(A<? extends String>.B x) {
        Object v = (A<?>.B) x;
    }
}
