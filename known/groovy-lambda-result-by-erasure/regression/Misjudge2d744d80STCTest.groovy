package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge2d744d80STCTest extends StaticTypeCheckingTestCase {

    // groovyc accepts a lambda result of the wrong type, in code with a lambda and an unbounded wildcard
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            import java.util.function.BiFunction
            import java.util.function.Supplier

            @groovy.transform.CompileStatic
            class Main {
                static void f(Supplier<?> x) {
                    Object v = (BiFunction<Object, Object, Supplier<Object>>) ((Object w, Object v2) -> x) // error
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
            def lines = [*(7..7)]
            assert errors.any { it instanceof SyntaxErrorMessage && it.cause.line in lines } : failure
            assert !errors.any { it instanceof ExceptionMessage } : failure
        }
    }
}
