package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge2790e7afSTCTest extends StaticTypeCheckingTestCase {

    // groovyc accepts a write through a captured wildcard, in code with an unbounded wildcard and inheritance
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            interface A<U> {
                void m(U x)
            }

            interface B<U> extends A<B<U>> {}

            @groovy.transform.CompileStatic
            class Main {
                static void f(B<Object> x, B<?> y) {
                    y.m(x) // error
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
            def lines = [*(10..10)]
            assert errors.any { it instanceof SyntaxErrorMessage && it.cause.line in lines } : failure
            assert !errors.any { it instanceof ExceptionMessage } : failure
        }
    }
}
