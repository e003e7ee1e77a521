// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a lambda and a conditional

fun f(): Any? = "a"

fun g(x: () -> Unit) {
    h(if (true) ({ f() }) else x)
}

fun h(x: () -> Unit) {}
