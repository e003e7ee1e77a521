trait O
object O { @annotation.static def a = (x: Int) => x }
