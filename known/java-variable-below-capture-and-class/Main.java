import java.util.concurrent.CompletableFuture;

class A<T, U extends CompletableFuture<T>> {
    final CompletableFuture<? super U> p;
    A(CompletableFuture<? super U> p) { this.p = p; }
    A(Object x, CompletableFuture<Object> y) { this(y); }
}

class Main {
    static void g(CompletableFuture<? super CompletableFuture<String>> x) {
        A<String, CompletableFuture<String>> v = new A<>(x);
    }
}
