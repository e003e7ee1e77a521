import kotlin.contracts.*
@OptIn(ExperimentalContracts::class)
fun f() { contract { fun() { contract {} } } }
