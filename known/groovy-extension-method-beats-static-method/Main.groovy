import java.util.concurrent.LinkedBlockingDeque
import org.codehaus.groovy.runtime.DefaultGroovyMethods

@groovy.transform.CompileStatic
class Main {
    static void f(LinkedBlockingDeque<Object> x) {
        def v = DefaultGroovyMethods.<Object, Object>collect(x, { Object w -> "a" })
        List<Object> v2 = v
    }
}
