//> using options -Ycheck:all
extension [X](x: X) def e: [Z] => Z => X { type E; def g(y: E): Any } = ???
val v = ().e
