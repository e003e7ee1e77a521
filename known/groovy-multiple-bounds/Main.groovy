class A<T> {}

interface B {}

class C<T extends A<Object> & B> extends A<C<T>> {}
