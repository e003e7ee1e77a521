given [X] => ((( b: Any) ?=> ((y: X) => y.type))) => X = ???
val v = summon[Int]
