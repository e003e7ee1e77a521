open class B {
    fun m(x: Double) {}
}

class C : B(), A<Double>
