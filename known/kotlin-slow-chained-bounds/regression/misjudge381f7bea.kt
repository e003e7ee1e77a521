// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc takes far more than linear time over valid code with inferred-bounds and variable-bound

fun <T0, T1 : T0, T2 : T1, T3 : T2, T4 : T3, T5 : T4, T6 : T5, T7 : T6, T8 : T7> take(x0: T0, x1: T1, x2: T2, x3: T3, x4: T4, x5: T5, x6: T6, x7: T7, x8: T8) {}
fun <T0, T1 : T0, T2 : T1, T3 : T2, T4 : T3, T5 : T4, T6 : T5, T7 : T6, T8 : T7> test(x0: T0, x1: T1, x2: T2, x3: T3, x4: T4, x5: T5, x6: T6, x7: T7, x8: T8) { take(x0, x1, x2, x3, x4, x5, x6, x7, x8) }
