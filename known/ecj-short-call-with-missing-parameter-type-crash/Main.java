class C { { B.a(switch (0) {
                case 0 -> {
                    yield A.f(0);
                }
            }); } }
class A {
    <X> X f(T x, int y) {}
}
class B {
    T a(T b) {}
}
