// scalac rejects valid code with a higher-kinded type and a field access

import java.lang.Class

class A[T, U[_]](val p: T)

class B[T[_], U[_], V[_]](val q: T[A[Any, Class]]) {
    def this(x: Any, y: A[T[A[Any, Class]], U]) = this(y.p)
}
