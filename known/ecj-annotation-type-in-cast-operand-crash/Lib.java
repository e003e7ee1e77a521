class A { int p = (C) m(new Object() {
    @interface B { int n(); }
}); }
