import java.util.function.Function;

class A {
    public void m(Function<Object, A> x) {}
}

class B extends A {
    @Override public void m(Function<Object, String> x) {}
}

class Main {
    static void f(B x) {
        x.m((Object v) -> true ? "a" : "a");
    }
}
