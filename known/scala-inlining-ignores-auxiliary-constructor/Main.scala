class A[T](val p: T) {
    def this(x: Any, y: Any) = this(null.asInstanceOf[T])
}

def g(x: Any): Unit = {
    val v: Any = (Opening.open(Some[String](new A[String](x, "a").p)): String)
}

object Opening {
    transparent inline def open[T](inline option: Option[T]): Any = inline option match {
        case some: Some[t] => some.value
        case _ => 0
    }
}
