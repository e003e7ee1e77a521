// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a lambda and a type parameter bounded by another

fun <X, Y : X> f(x: X) {}

fun g() {
    f<(String) -> Any?, (Any?) -> Any?> { v -> "a" }
}
