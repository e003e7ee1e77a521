class A<T, U> {
    final class C {}
}

interface B<T> {}

class D implements B<A<Object, Object>.C> {}

class E extends D implements B<A<Object, String>.C> {}
