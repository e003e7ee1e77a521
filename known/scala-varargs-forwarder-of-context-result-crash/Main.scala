trait B[X] { @annotation.varargs def f(a: Int ?=> Int*): X }
object C extends B[Int ?=> Int] { def f(a: Int ?=> Int*) = 0 }
