// RUN_PIPELINE_TILL: FRONTEND
// DIAGNOSTICS: -warnings
// kotlinc misses the fault in a match with nullable and type-variable
// Once the error is reported, let the suite write its marker into this file.

class A

fun <V : A> test(x: V?): Int {
    return when (x) { // error
        is A -> 0
    }
}
