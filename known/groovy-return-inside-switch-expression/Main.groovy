enum A {
    ONE, TWO;
}

interface B {
    Object m()
}

@groovy.transform.CompileStatic
class Main {
    static void f(A x) {
        Object v = switch (x) {
            case A.TWO -> (new B() {
                @Override Object m() { return "a" }
            })
            default -> "a"
        }
    }
}
