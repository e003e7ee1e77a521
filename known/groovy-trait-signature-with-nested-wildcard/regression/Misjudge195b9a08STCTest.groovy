package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudge195b9a08STCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code with a trait and a wildcard
    @Test
    void testRuns(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            @groovy.transform.CompileStatic
            trait A<T> {
                void m(T x) {}
            }

            class B<T> implements A<Closure<? extends T>> {}

            @groovy.transform.CompileStatic
            class Main {
                static void start() {
                    new B<Object>()
                }
            }

            @groovy.transform.CompileStatic
            class Run {
                public static void main(String[] args) { Main.start(); }
            }
        '''
        def options = new CompilerConfiguration(targetDirectory: folder)
        def unit = new CompilationUnit(options)
        unit.addSources(folder.listFiles())
        unit.compile()

        def loader = new URLClassLoader([folder.toURI().toURL()] as URL[], getClass().classLoader)
        // Reflection makes the JVM verify a class.
        unit.classes.each { Class.forName(it.name, false, loader).getDeclaredMethods() }
        java.io.PrintStream console = System.out;
        java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
        System.setOut(new java.io.PrintStream(printed));
        try { loader.loadClass('Run').main(new String[0]); } finally { System.setOut(console); }
        if (!printed.toString().replace("\r", "").equals("")) throw new AssertionError(printed);
    }
}
