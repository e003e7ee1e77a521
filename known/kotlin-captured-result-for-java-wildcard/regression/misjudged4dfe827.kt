// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a Java class and a wildcard

// FILE: A.java
public final class A<U> {
    public <X> void m(A<? extends X> x) {}
}

// FILE: Main.kt
fun f(x: A<Any?>) {
    x.m<String>(g<String>(A()))
}

fun <X> g(x: A<out X>): A<out X> = x
