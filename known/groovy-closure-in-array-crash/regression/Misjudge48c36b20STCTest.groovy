package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge48c36b20STCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on an argument of the wrong type, in code with a closure and explicit type arguments
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            @groovy.transform.CompileStatic
            class A {
                final String p
                final Object q
                A(String p, Object q) {
                    this.p = p
                    this.q = q
                }
            }

            interface B {
                Object m(Object x)
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(Object x) {
                    new A(x, new B[] {{ v -> "a" }}) // error
                }
            }
        '''
        def options = new CompilerConfiguration(targetDirectory: folder)
        def unit = new CompilationUnit(options)
        unit.addSources(folder.listFiles())
        try {
            unit.compile()
            assert false : 'the program was accepted'
        } catch (MultipleCompilationErrorsException failure) {
            def errors = failure.errorCollector.errors
            def lines = [*(18..18)]
            assert errors.any { it instanceof SyntaxErrorMessage && it.cause.line in lines } : failure
            assert !errors.any { it instanceof ExceptionMessage } : failure
        }
    }
}
