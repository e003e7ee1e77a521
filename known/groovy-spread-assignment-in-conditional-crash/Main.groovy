//> using options --compile-static
class C {
    static Long p
    static f() {
        "${(null instanceof Long y ? y : ([this]*.p = 1L?.with { it }))}"
    }
}
