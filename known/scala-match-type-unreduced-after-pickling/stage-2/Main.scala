def g(): Unit = {
    f((v: Any) => "a")
}
