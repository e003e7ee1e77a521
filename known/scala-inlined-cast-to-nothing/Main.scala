inline def f[X](): X = (null.asInstanceOf[X]).asInstanceOf[X]

def g(): Unit = {
    val v: String = f()
}
