package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge08a30f4bSTCTest extends StaticTypeCheckingTestCase {

    // groovyc accepts a result of the wrong type, in code with an anonymous class
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            import java.util.function.Supplier

            @groovy.transform.CompileStatic
            class Main {
                static Supplier<Object> f() { return new Supplier<String>() { // error
                    @Override String get() { return "a" }
                } }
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
            def lines = [*(5..7)]
            assert errors.any { it instanceof SyntaxErrorMessage && it.cause.line in lines } : failure
            assert !errors.any { it instanceof ExceptionMessage } : failure
        }
    }
}
