class A : AbstractMap<UInt, Any>() {
    override val entries = TODO()
    override fun get(c: UInt): UInt = TODO()
}
