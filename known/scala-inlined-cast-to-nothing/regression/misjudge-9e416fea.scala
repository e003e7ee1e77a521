// scalac rejects valid code with an inline method and a cast

inline def f[X](): X = (null.asInstanceOf[X]).asInstanceOf[X]

def g(): Unit = {
    val v: String = f()
}
