interface B {}

@groovy.transform.CompileStatic
trait C implements B {
    void m(A x, B y) {
        B v = switch (x) {
            case A.TWO -> this
            default -> y
        }
    }
}
