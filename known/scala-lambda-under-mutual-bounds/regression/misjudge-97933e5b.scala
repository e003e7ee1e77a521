// scalac crashes on valid code with a lambda and a bounded type parameter

trait A[T <: Comparable[U], U <: Comparable[T]] {
    def m(): T
}

def f(): Unit = {
    val v: Any = ((() => "a"): A[String, String])
}
