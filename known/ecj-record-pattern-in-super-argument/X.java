class X extends A {
    X(B a) {
        super(switch (a) {
                case C(Object c) -> 0;
            });
    }
}
class A { A(int b) {} }
sealed interface B {}
record C(Object c) implements B {}
