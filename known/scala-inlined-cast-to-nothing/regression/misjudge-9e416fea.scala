// scalac rejects valid code with inferred method type arguments and a generic method

inline def f[X](): X = (null.asInstanceOf[X]).asInstanceOf[X]

def g(): Unit = {
    val v: String = f()
}
