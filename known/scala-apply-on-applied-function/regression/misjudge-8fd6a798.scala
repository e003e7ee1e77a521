// scalac rejects valid code

trait A {
    def apply(x: Any): Unit
}

def f(x: () => A): Unit = {
    x().apply("a")
}
