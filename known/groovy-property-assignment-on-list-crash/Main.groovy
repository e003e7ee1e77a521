//> using options --compile-static
class C {
    BigDecimal p
    def f() {
        [this].p = null instanceof BigDecimal y ? y : null
    }
}
