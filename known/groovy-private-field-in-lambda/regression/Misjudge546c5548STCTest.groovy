package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge546c5548STCTest extends StaticTypeCheckingTestCase {

    // groovyc accepts an inaccessible member, in code with a lambda and a field access
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            import java.util.function.Supplier

            @groovy.transform.CompileStatic
            class A {
                private final Object p
                A(Object p) { this.p = p }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f(A x) {
                    Object v = (Supplier<Object>) (() -> x.p) // error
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
