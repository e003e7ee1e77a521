// scalac accepts a cyclic type alias, in code with named-tuples

type Loop = (first: Loop, second: Any) // error
