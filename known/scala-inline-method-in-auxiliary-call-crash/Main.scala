enum C { case K
    class K(a: Any)(using b: Int = 1) { def this() = this{ inline def y(inline z: Any) = z; y } }
}
