class A<T> {
    A(T p) {}
    A v = B.a(switch (0) {
            case 0 -> new A<>(p);
        });
}
class B {
    int a(int b) {}
}
