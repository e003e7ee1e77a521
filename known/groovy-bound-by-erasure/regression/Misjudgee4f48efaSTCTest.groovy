package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudgee4f48efaSTCTest extends StaticTypeCheckingTestCase {

    // groovyc accepts a type argument outside its bound, in code with a bounded type parameter and nested type arguments
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            class A<T extends Comparable<String>> {}

            @groovy.transform.CompileStatic
            class Main {
                static void f(A<Comparable<Object>> x) {} // error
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
            def lines = [*(5..5)]
            assert errors.any { it instanceof SyntaxErrorMessage && it.cause.line in lines } : failure
            assert !errors.any { it instanceof ExceptionMessage } : failure
        }
    }
}
