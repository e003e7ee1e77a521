class A<T> {
    Object a = new Object() {
        int b = this.new Object();
    };
}
