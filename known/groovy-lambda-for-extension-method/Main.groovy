@groovy.transform.CompileStatic
class Main {
    static void f(CharSequence x) {
        x.takeIf((v) -> {
            CharSequence w = v
            return true
        })
    }
}
