import java.util.Optional

class A[T <: Comparable[T], U <: T]

def f(x: A[String, String]): Unit = {
    Optional.of(x).orElseGet(() => new A())
}
