// RUN_PIPELINE_TILL: CODEGEN
// DIAGNOSTICS: -warnings
// DISABLE_GENERATED_FIR_TAGS
// WITH_STDLIB
// FULL_JDK
// kotlinc rejects valid code with a Java class and several supertypes

// FILE: A.java
public interface A<U> {
    void m(U x);
}

// FILE: Main.kt
open class B {
    fun m(x: Double) {}
}

class C : B(), A<Double>
