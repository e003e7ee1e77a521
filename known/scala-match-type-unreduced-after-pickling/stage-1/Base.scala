import java.util.function.Function

def f(x: Element[List[Function[Any, Any]]]): Unit = {}

type Element[X] = X match {
    case String => Char
    case Array[t] => t
    case Iterable[t] => t
}
