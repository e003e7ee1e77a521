class A extends int {
    A() {
        super(new @Marked Object() {}.a());
    }
}
