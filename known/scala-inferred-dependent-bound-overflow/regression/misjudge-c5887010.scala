// scalac crashes on valid code with a lambda and inferred constructor type arguments

import java.util.Optional

class A[T <: Comparable[T], U <: T]

def f(x: A[String, String]): Unit = {
    Optional.of(x).orElseGet(() => new A())
}
