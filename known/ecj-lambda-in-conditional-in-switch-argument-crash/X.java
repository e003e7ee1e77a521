class X {
    { A.a(switch (0) {
                case 0 -> true ? x-> 1 : x;
            }); }
}
class A {
    T a(T b) {}
}
