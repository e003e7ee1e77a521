// scalac rejects valid code with tuples and a lambda

def f(): Unit = {
    val v: Any = (((1, "a") ++ Tuple1[Any](((((w: Any) => "a"): ((Any) => Any))))).drop(1).tail.head: Any)
}
