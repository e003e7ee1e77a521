// RUN_PIPELINE_TILL: FRONTEND
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc accepts a type argument outside its bound, in code with a Java class and a bounded type parameter
// Once the error is reported, take its marker from the suite's diff.

// FILE: A.java
public final class A<V> {}

// FILE: Main.kt
class B<T : String>

fun f() {
    A<B<Any?>>() // error
}
