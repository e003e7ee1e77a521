package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.codehaus.groovy.tools.javac.JavaAwareCompilationUnit
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudgef4350341STCTest extends StaticTypeCheckingTestCase {

    // groovyc rejects valid code with a Java class and a trait
    @Test
    void testCompiles(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            interface B {}

            @groovy.transform.CompileStatic
            trait C implements B {
                void m(A x, B y) {
                    B v = switch (x) {
                        case A.TWO -> this
                        default -> y
                    }
                }
            }
        '''
        new File(folder, 'A.java').text = '''\
            public enum A {
                ONE, TWO;
            }
        '''
        def options = new CompilerConfiguration(targetDirectory: folder, jointCompilationOptions: [memStub: true])
        def unit = new JavaAwareCompilationUnit(options)
        unit.addSources(folder.listFiles())
        unit.compile()
    }
}
