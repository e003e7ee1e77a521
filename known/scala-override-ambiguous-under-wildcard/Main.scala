import scala.collection.mutable.WeakHashMap

def f(x: WeakHashMap[Any, ?], y: (Any, Any) => Any): Unit = {
    x.foreachEntry[Any](y)
}
