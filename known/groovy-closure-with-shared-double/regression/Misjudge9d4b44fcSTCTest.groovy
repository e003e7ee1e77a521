package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge9d4b44fcSTCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code with a closure and a lambda
    @Test
    void testRuns(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            import java.util.function.Function

            interface A {
                Object m(double x, double y)
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    A v = { w, v2 -> ((Function<Object, Object>) ((Object w2) -> w)) }
                }
            }
        '''
        def options = new CompilerConfiguration(targetDirectory: folder)
        def unit = new CompilationUnit(options)
        unit.addSources(folder.listFiles())
        unit.compile()

        def loader = new URLClassLoader([folder.toURI().toURL()] as URL[], getClass().classLoader)
        // Reflection makes the JVM verify a class.
        unit.classes.each { Class.forName(it.name, false, loader).getDeclaredMethods() }
    }
}
