import java.util.concurrent.LinkedBlockingQueue
import java.util.concurrent.PriorityBlockingQueue
import org.codehaus.groovy.runtime.DefaultGroovyMethods

@groovy.transform.CompileStatic
class Main {
    static void f(Iterable<Object> x, Collection<Object> y, LinkedBlockingQueue<Object> z, PriorityBlockingQueue<Object> x2) {
        DefaultGroovyMethods.<Object, Object, Collection<Object>>collectMany(x, y, { Object v -> false ? z : x2 })
    }
}
