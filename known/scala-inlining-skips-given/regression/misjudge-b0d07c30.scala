// scalac miscompiles valid code with an inline method and a given

class A

inline def f(x: Any): Unit = {}

given g: A = {
    Run.show(1, true)
    null.asInstanceOf[A]
}

def start(): Unit = {
    f(g)
}

object Run {
    def main(args: Array[String]): Unit = start()
    def show(label: Int, x: Any): Unit = println(s"$label: " + (x match { case n: Number => n.doubleValue.toString; case _: String | _: Boolean | null => "" + x; case _ => "object" }))
}

object Test {
  def main(args: Array[String]): Unit = {
    val printed = new java.io.ByteArrayOutputStream
    Console.withOut(printed)(Run.main(args))
    assert(printed.toString.replace("\r", "") == "1: true\n", printed)
  }
}
