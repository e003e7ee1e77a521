// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc rejects valid code with several supertypes and inheritance

// FILE: A.java
public interface A<U> {
    void m(U x);
}

// FILE: Main.kt
open class B {
    fun m(x: Double) {}
}

class C : B(), A<Double>
