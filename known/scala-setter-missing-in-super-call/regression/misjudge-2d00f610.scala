// scalac rejects valid code with an F-bound and a super constructor call

class A(val p: Any)

class B[T <: B[T]](var q: Any) extends A((((v: T, w: Any) => {
    v.q = "a"
}): ((T, Any) => Unit)))
