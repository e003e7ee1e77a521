// scalac rejects valid code with annotations and an unbounded wildcard

object Main {
    def f(x: (Array[_] @about[Array[_]](List.empty[Array[_]]))): Unit = {}
}

class marked(level: Any = 0) extends scala.annotation.StaticAnnotation
class about[T](all: List[T]) extends scala.annotation.StaticAnnotation
