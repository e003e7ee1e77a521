class A {
    B v = (UnaryOperator<B>) () -> {
        interface B {
            Early_1() {}
        }
    }
}
