inline fun <reified X> g(y: X) = try {} finally { { object {} } }
fun a() {
    g {}
}
