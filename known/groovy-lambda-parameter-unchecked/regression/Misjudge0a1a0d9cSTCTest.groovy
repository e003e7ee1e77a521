package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge0a1a0d9cSTCTest extends StaticTypeCheckingTestCase {

    // groovyc accepts a lambda parameter that is too narrow, in code with a lambda and a generic class
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class A<U> {
                final U p
                A(U p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    new A<Function<Object, String>>((String v) -> "a") // error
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
            def lines = [*(12..12)]
            assert errors.any { it instanceof SyntaxErrorMessage && it.cause.line in lines } : failure
            assert !errors.any { it instanceof ExceptionMessage } : failure
        }
    }
}
