class A {
    <B> int a(B b)
    {
        A.<java.util.function.UnaryOperator>a(switch (0) {
                case 0 -> Object.super::c;
            });
    }
}
