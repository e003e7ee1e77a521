/*
 * @test
 * @summary javac rejects valid code with record-patterns and an array
 * @compile Misjudgec9cbd011.java
 */

class A<T> {}

class Main {
    static void f(A<Object>[] x) {
        switch (Same.<Maybe<A<Object>[]>>of(new Just<A<Object>[]>(x))) {
            case Just(A<Object>[] x1n): {
                break;
            }
            case Empty<A<Object>[]> none_1:
        }
    }
}

class Same {
    static <T> T of(T value) { return value; }
}

sealed interface Maybe<T> {}

record Just<T>(T item) implements Maybe<T> {}

record Empty<T>() implements Maybe<T> {}
