class C(a: Int) extends AnyVal {
opaque type M[X] = ([Z] => Z => X) *: EmptyTuple
def f[X] = classOf[M[X]]
}
