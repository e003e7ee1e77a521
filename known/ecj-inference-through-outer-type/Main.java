class A<T> {
    final class B {}
}

class Main {
    static <X> A<X>.B f() { return (A<X>.B) null; }
    static void g() {
        A<String>.B v = Main.f();
    }
}
