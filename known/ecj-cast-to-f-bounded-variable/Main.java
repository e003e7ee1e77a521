class A<U, V> {}

class Main {
    static <Y extends A<? super Y, Y>> void f(A<?, ? super Y> x) {
        Object v = (Y) x;
    }
}
