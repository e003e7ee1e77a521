package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge25297a54STCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code with a closure and a conditional
    @Test
    void testRuns(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = { Object w -> false ? null : null } as Function<Object, Object>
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
