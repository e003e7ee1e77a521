// scalac crashes on the wrong number of arguments, in code with an unbounded wildcard and a type test
// Once the bug is fixed, put the compiler's output in misjudge-daa19c07.check.

class A {
    def m(x: Any, y: Any): Unit = {}
}

class B[+U <: B[U]] extends A

def f(x: Any): Unit = {
    val v: Any = x match {
        case w: B[?] => w.m(x) // error
        case _ => "a"
    }
}
