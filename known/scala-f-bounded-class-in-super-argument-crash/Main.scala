class C(a: Any)
class D extends C({ class A(p: Any); class B[T <: B[T]] extends A(() => {}) })
