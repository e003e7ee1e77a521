class A(p: Any)
class B[T] extends A((v: T) =>
    enum C[D] { case ???() })
