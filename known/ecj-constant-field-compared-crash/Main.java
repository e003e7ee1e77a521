class A {
    final boolean p = true;
    public Object m() { return (true == this.p) ? "a" : "a"; }
}
