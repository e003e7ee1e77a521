//> using options --compile-static
class C {
    def p = this*.p ?= 0
}
