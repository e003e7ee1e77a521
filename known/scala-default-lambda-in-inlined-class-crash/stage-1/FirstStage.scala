inline def c = new {
class K(a: Int => Any = y => y)
}
