// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with a conditional

fun f(): Any? = "a"

fun g(x: () -> Unit) {
    h(if (true) ({ f() }) else x)
}

fun h(x: () -> Unit) {}
