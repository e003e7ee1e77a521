import org.codehaus.groovy.runtime.DefaultGroovyMethods

@groovy.transform.CompileStatic
class Main {
    static void f(Iterator<List<List<Object>>> x, Collection<List<List<Object>>> y, List<List<Object>> z) {
        DefaultGroovyMethods.<List<List<Object>>, List<List<Object>>, Collection<List<List<Object>>>>collect(x, y, { List<List<Object>> v -> z })
    }
}
