fun f() {
    val v: (String) -> Boolean = { w: String ->
        val v2: Any? = null as String
        !(null as Boolean)
    }
}
