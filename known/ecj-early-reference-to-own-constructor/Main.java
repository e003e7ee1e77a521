class Main {
    static void f() {
        {
            Object held_1 = "a";
            class Early_1 extends Base<Object> {
                Early_1(int count_1) {
                    Object read_1 = new Object() { Object copy_1 = held_1; };
                    java.util.function.IntFunction<Object> again_1 = Early_1::new;
                    super(count_1 > 0 ? again_1.apply(count_1 - 1) : read_1);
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
