class A {}

class B<T extends A> {}

class C<U> extends A {}

class Main {
    static <Y extends C<B<Y>>> void f() {}
}
