package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudgef24bdf0cSTCTest extends StaticTypeCheckingTestCase {

    // groovyc accepts an unimplemented abstract method, in code with an anonymous class and an override
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            interface A<T> {
                void m(String x, T y)
            }

            interface B extends A<String> {
                @Override void m(String x, String y)
            }

            @groovy.transform.CompileStatic
            class Main {
                static void f() {
                    Object v = new B() {} // error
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
