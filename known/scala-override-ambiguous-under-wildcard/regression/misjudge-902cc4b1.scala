// scalac rejects valid code with an unbounded wildcard and explicit type arguments

import scala.collection.mutable.WeakHashMap

def f(x: WeakHashMap[Any, ?], y: (Any, Any) => Any): Unit = {
    x.foreachEntry[Any](y)
}
