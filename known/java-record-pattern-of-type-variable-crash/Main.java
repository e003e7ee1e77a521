class A {
    <X> int a() {
        b(switch (0) {
                case A3(X()) -> 4;
            });
    }
}
