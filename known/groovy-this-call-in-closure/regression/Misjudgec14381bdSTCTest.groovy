package groovy.transform.stc

import org.codehaus.groovy.control.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.io.TempDir

final class Misjudgec14381bdSTCTest extends StaticTypeCheckingTestCase {

    // groovyc miscompiles valid code with a closure
    @Test
    void testRuns(@TempDir File folder) {
        new File(folder, 'Main.groovy').text = '''\
            import java.util.function.Function

            @groovy.transform.CompileStatic
            class A {
                Object call() { return "a" }
                Function<Object, Object> n() { return { Object v ->
                    Run.show(1, "a")
                    this.call()
                } }
            }

            @groovy.transform.CompileStatic
            class Main {
                static void start() {
                    new A().n().apply("a")
                }
            }

            @groovy.transform.CompileStatic
            class Run {
                public static void main(String[] args) { Main.start(); }
                static void show(int label, Object x) { System.out.println("" + label + ": " + (x instanceof Number ? "" + ((Number) x).doubleValue() : x instanceof String || x instanceof Boolean || x == null ? "" + x : "object")); }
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
        if (!printed.toString().replace("\r", "").equals("1: a\n")) throw new AssertionError(printed);
    }
}
