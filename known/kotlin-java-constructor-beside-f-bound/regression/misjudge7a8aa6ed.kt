// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a Java class and an unbounded wildcard

// FILE: A.java
public final class A<T, U, V> {
    public final V p;
    public A(V p) { this.p = p; }
}

// FILE: Main.kt
fun <Y : A<Y, Any?, Any?>> f(x: A<Y, Any?, A<*, Y, Any?>>) {
    f<Y>(A(null as A<Any?, Y, Any?>))
}
