@groovy.transform.CompileStatic
class Main {
    interface Base {}
    static class A implements Base {}

    static void test(A x, boolean c) {
        def result = (((((((((((((((((((x ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x) ?: x)
    }
}
