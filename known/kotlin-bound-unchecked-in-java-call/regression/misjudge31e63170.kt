// RUN_PIPELINE_TILL: FRONTEND
// DIAGNOSTICS: -warnings
// kotlinc misses the fault in invalid code (bound) with a bounded type parameter and a generic class
// Once the error is reported, let the suite write its marker into this file.

// FILE: A.java
public final class A<V> {}

// FILE: Main.kt
class B<T : String>

fun f() {
    A<B<Any?>>() // error
}
