val a = {
    enum class C { K({}) }
}
