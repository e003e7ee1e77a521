package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge463b323bSTCTest extends StaticTypeCheckingTestCase {

    // groovyc misreports an override with weaker access, in code with a type parameter bounded by another and an override
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            @groovy.transform.CompileStatic
            class A<T> {
                public <X extends T> void m(X x) {}
            }

            @groovy.transform.CompileStatic
            class B extends A<String> {
                @Override protected <X extends String> void m(X x) {} // error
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
            def lines = [*(6..9)]
            assert errors.any { it instanceof SyntaxErrorMessage && it.cause.line in lines } : failure
            assert !errors.any { it instanceof ExceptionMessage } : failure
        }
    }
}
