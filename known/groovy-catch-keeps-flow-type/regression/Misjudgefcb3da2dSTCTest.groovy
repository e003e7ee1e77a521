package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudgefcb3da2dSTCTest extends StaticTypeCheckingTestCase {

    // groovyc accepts a narrowed type after reassignment, in code with an assignment
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            class A {}

            @groovy.transform.CompileStatic
            class Main {
                static void f(A x) {
                    Object v = "a"
                    v = x
                    try {
                        v = (Object) null
                    } catch (RuntimeException ex1) {
                        A w = v // error
                    }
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
            def lines = [*(8..12)]
            assert errors.any { it instanceof SyntaxErrorMessage && it.cause.line in lines } : failure
            assert !errors.any { it instanceof ExceptionMessage } : failure
        }
    }
}
