// scalac misses the fault in invalid code (override-result)

trait A {
    def m(): String
}

inline def f(x: Any): Unit = {}

def g(): Unit = {
    f(new A {
        override def m(): Any = "a" // error
    })
}
