@groovy.transform.CompileStatic
class Main {
    static <X extends String> void f() {}
    static void g() {
        Main.<Object>f()
    }
}
