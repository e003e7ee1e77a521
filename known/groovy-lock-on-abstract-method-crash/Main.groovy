interface A {
    @groovy.transform.WithReadLock def m()
}
