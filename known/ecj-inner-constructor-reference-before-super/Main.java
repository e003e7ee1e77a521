class Main {
    static void f() {
        if (7.5 < 0.5) {
            {
                class Early_1 extends Base<Object> {
                    class Part {}
                    Early_1() {
                        java.util.function.Supplier<Object> make_1 = Part::new;
                        super("a");
                    }
                }
            }
        }
    }
}

class Base<T> {
    final T item;
    Base(T item) { this.item = item; }
}
