// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// JDK_KIND: FULL_JDK_17
// kotlinc rejects valid code with a lambda and inferred method type arguments

import java.util.concurrent.ConcurrentSkipListMap

fun f(x: () -> String) {
    ConcurrentSkipListMap(ConcurrentSkipListMap<(Any?) -> String, String>()).getOrPut(fun(v: Any?): String = "a", x)
}
