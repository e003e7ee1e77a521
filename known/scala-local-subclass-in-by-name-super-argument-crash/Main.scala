class B(a: => Any)
object C extends B({
    class A
    class D extends A
    new D
})
