class B extends C<C.A> { class A {} }
class C<D> extends B {}
