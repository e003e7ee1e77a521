// RUN_PIPELINE_TILL: BACKEND
// DIAGNOSTICS: -warnings
// kotlinc takes far more than linear time over valid code with invariant-argument

interface Base
open class A : Base
typealias Alias = A
interface Cell<T>

fun test(x: Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Alias>>>>>>>>>>>>>>>>>>): Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<Cell<A>>>>>>>>>>>>>>>>>> = x
