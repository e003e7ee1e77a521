object A

def start(): Unit = {
    val v: Any = (new Lookup[A.type](A).asInstanceOf[Lookup[A.type] { val item: A.type }].item: A.type)
}

trait Holder {
    type Item
    val item: Item
}

object Holder {
    def of[T](value: T): Holder { type Item = T } = new Holder { type Item = T; val item: T = value }
    def open(from: Holder): from.Item = from.item
}

class Lookup[T](value: T) extends Selectable {
    def selectDynamic(name: String): Any = value
}

object Run {
    def main(args: Array[String]): Unit = start()
}
