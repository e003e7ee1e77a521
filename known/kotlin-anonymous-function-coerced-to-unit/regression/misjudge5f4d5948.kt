// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// JDK_KIND: FULL_JDK_17
// kotlinc rejects valid code with a lambda and inferred method type arguments

import java.util.Objects

fun f() {
    val v: Any?.() -> Unit = { Objects.requireNonNull(fun Any?.(): Any? = "a") }
}
