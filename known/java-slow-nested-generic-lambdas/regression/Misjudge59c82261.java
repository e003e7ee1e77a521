/*
 * @test
 * @summary javac takes far more than linear time over valid code with generic-statement-lambda
 * @compile Misjudge59c82261.java
 */

class Main {
    interface Base {}
    static class A implements Base {}
    interface Fun<T, R> { R apply(T value); }
    static <T, R> R pass(T value, Fun<T, R> f) { return f.apply(value); }

    static void test(A x, Object o, boolean c) {
    pass(x, (v11) -> {
    pass(x, (v10) -> {
    pass(x, (v9) -> {
    pass(x, (v8) -> {
    pass(x, (v7) -> {
    pass(x, (v6) -> {
    pass(x, (v5) -> {
    pass(x, (v4) -> {
    pass(x, (v3) -> {
    pass(x, (v2) -> {
    pass(x, (v1) -> {
    x.hashCode();
    return v1;
    });
    return v2;
    });
    return v3;
    });
    return v4;
    });
    return v5;
    });
    return v6;
    });
    return v7;
    });
    return v8;
    });
    return v9;
    });
    return v10;
    });
    return v11;
    });
    }
}
