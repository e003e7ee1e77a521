// scalac rejects valid code with inlining and a field access

class A(val p: Any)

class B {
    def apply(): Unit = {}
}

def f(x: Any): Unit = {
    val v: Any = (Opening.open(Some[Any](new A(p = x).p)): Any)
}

object Opening {
    transparent inline def open[T](inline option: Option[T]): Any = inline option match {
        case some: Some[t] => some.value
        case _ => 0
    }
}
