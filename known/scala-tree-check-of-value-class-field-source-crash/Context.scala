//> using options -Ycheck:all
class A:
    inline def a(b: Any) = b
