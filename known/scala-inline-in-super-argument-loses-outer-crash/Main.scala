class A {
    class V
    class B(a: Any)
    class C extends B({
    inline def f = util.boundary[V]
    f
    })
    }
