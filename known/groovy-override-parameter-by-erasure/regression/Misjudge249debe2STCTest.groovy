package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge249debe2STCTest extends StaticTypeCheckingTestCase {

    // groovyc accepts an override that overrides nothing, in code with an array and an override
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            interface A {
                void m(Comparable<Object>[] x)
            }

            @groovy.transform.CompileStatic
            class B implements A {
                @Override void m(Comparable<String>[] x) {} // error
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
            def lines = [*(5..8)]
            assert errors.any { it instanceof SyntaxErrorMessage && it.cause.line in lines } : failure
            assert !errors.any { it instanceof ExceptionMessage } : failure
        }
    }
}
