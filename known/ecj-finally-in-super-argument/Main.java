class Main {
    static void f() {
        {
            class Early_1 extends Base<Object> {
                Early_1(int key_1) {
                    super(switch (key_1) {
                        default -> {
                            try {
                                class Local_1 { Object get() { return "a"; } }
                                yield new Local_1().get();
                            } finally {
                                key_1++;
                            }
                        }
                    });
                }
            }
            new Early_1(1);
        }
    }
}

class Base<T> {
    final T item;
    Base(T item) { this.item = item; }
}
