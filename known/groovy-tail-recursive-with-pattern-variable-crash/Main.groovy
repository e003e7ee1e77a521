@groovy.transform.TailRecursive
def f(a) {
    f a instanceof String y
}
