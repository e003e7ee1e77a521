trait O { abstract class I { def h(a: Int): Any } }
val r = (a => a): O#I
