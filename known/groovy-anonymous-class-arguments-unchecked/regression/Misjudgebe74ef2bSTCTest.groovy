package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudgebe74ef2bSTCTest extends StaticTypeCheckingTestCase {

    // groovyc accepts the wrong number of arguments, in code with an anonymous class
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            class A {}

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = new A(1) {} // error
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
            def lines = [*(6..6)]
            assert errors.any { it instanceof SyntaxErrorMessage && it.cause.line in lines } : failure
            assert !errors.any { it instanceof ExceptionMessage } : failure
        }
    }
}
