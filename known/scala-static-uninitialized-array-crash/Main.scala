class C
object C {
@annotation.static var p: Array[Int] = compiletime.uninitialized
}
