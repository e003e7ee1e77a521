import java.util.Objects

fun f() {
    val v: Any?.() -> Unit = { Objects.requireNonNull(fun Any?.(): Any? = "a") }
}
