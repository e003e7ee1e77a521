// scalac accepts an override with a wider result, in code with an anonymous class and an inline method

trait A {
    def m(): String
}

inline def f(x: Any): Unit = {}

def g(): Unit = {
    f(new A {
        override def m(): Any = "a" // error
    })
}
