import java.util.function.Function;

class A<T> {}

class B<T> {
    final A<Object> p;
    B(A<Object> p) { this.p = p; }
}

class Main {
    static void f() {
        Object v = (Function<A<String>, Object>) B::new;
    }
}
