import org.codehaus.groovy.runtime.DefaultGroovyMethods

@groovy.transform.CompileStatic
class Main {
    static <T, U extends T> void f(Map<U, T> x, Map<U, String> y) {
        DefaultGroovyMethods.<U, String, U, T>collectEntries(x, y, { U v, T w -> "a" })
    }
}
