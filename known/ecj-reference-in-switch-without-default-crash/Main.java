class A<T> {
    {
        B.<java.util.function.Supplier>a(switch (0) {
                case 0 -> A::< String>new;
            });
    }
}
class B {
    <T> T a(T b) {}
}
