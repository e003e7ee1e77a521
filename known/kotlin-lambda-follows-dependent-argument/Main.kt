fun <X, Y : X> f(x: X) {}

fun g() {
    f<(String) -> Any?, (Any?) -> Any?> { v -> "a" }
}
