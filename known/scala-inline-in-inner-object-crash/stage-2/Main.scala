def f(): Unit = {
    val v: Any = (new Keeper[Any]("a").inner.again: Any)
}
