import java.util.function.Consumer;

class Main {
    static <X> void f() {
        Object v = (Consumer<X>) (X w) -> {
            {
                class Early_1 extends Base<Object> {
                    Early_1(String label_1) {
                        class Local_1 {
                            final X made_1 = w;
                            final String named_1 = label_1;
                        }
                        class Sub_1 extends Local_1 {}
                        java.util.function.Supplier<Local_1> make_1 = Sub_1::new;
                        Runnable idle_1 = () -> new Local_1() {};
                        super(make_1.get());
                    }
                }
                new Early_1("a");
            }
        };
    }
}

class Base<T> {
    final T item;
    Base(T item) { this.item = item; }
}
