// scalac rejects valid code with a lambda and an F-bound

class A(val p: Any)

class B[T <: B[T]](var q: Any) extends A((((v: T, w: Any) => {
    v.q = "a"
}): ((T, Any) => Unit)))
