import java.util.function.Function;

class A {
    final Object p = 0;
}

class B extends A {}

class Main {
    static void f(Function<Object, ? extends B> x) {
        Object v = x.apply("a").p;
    }
}
