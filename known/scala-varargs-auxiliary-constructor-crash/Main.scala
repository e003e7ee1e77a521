import annotation.*
def a =
    class A:
        @varargs def this(x: Int*) = this()
