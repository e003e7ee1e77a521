// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with a type parameter bounded by another and a bounded type parameter

fun <X, Y : X> f(x: X) {}

fun g() {
    f<(String) -> Any?, (Any?) -> Any?> { v -> "a" }
}
