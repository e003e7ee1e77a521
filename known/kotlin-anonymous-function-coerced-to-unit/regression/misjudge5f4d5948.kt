// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with inferred method type arguments

import java.util.Objects

fun f() {
    val v: Any?.() -> Unit = { Objects.requireNonNull(fun Any?.(): Any? = "a") }
}
