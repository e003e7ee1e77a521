class A[T](val p: T)

def f(x: Any): Unit = {
    new A(if (true) new A(x).p else x)
}
