//> using options --compile-static
class C {}
C c = [[a: 1]]
