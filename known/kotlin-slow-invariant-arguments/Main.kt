interface Base
open class A : Base
typealias Alias = A
interface Cell<T>

fun test(x: Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Alias>>>>>>>>>>>>>>>>>>): Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<A>>>>>>>>>>>>>>>>>> = x
