package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge02ccedf7STCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on a type argument outside its bound, in code with a lambda and a type parameter bounded by another
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            import java.util.function.Consumer

            @groovy.transform.CompileStatic
            class Main {
                static <X extends Y, Y extends Comparable<Object>> void f(X x) {}
                static void g() {
                    Main.<Consumer<Object>, Object>f((Object v) -> {}) // error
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
