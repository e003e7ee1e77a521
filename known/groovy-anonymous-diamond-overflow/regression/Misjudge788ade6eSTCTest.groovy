package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.control.messages.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge788ade6eSTCTest extends StaticTypeCheckingTestCase {

    // groovyc crashes on an override with a wider result, in code with an anonymous class and inferred constructor type arguments
    @Test
    void testIsRejected(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            import java.util.function.BiConsumer

            @groovy.transform.CompileStatic
            abstract class A<T> {
                final T p
                A(T p) { this.p = p }
                abstract BiConsumer<Object, Object> m()
                abstract <X extends T> T n()
            }

            @groovy.transform.CompileStatic
            class B {
                public <X> Object m2(X x, BiConsumer<Object, X> y) { return new A<>(x) {
                    @Override BiConsumer<Object, X> m() { return y } // error
                    @Override <X1 extends X> X n() { return x }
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
            def lines = [*(11..17)]
            assert errors.any { it instanceof SyntaxErrorMessage && it.cause.line in lines } : failure
            assert !errors.any { it instanceof ExceptionMessage } : failure
        }
    }
}
