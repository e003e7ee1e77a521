// scalac rejects valid code with java-interop and an F-bound
// Put the finding's Fluent.java beside this file.
// Put the finding's Guarded.java beside this file.

class A[T <: Comparable[T]](val p: Any) {
    def this() = this((Fluent.start[T]().put(({
        class Heir_2 extends Guarded[T] {
            def open(value: T): T = { kept = value; List(1).map[T](_ => super.pass(kept)).head }
        }
        new Heir_2().open((null.asInstanceOf[T])): T
    })).item: T))
}
