package misjudge;

import groovy.lang.GroovyClassLoader;
import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.codehaus.groovy.control.ClassNodeResolver;
import org.codehaus.groovy.control.CompilationUnit;
import org.codehaus.groovy.control.CompilerConfiguration;
import org.codehaus.groovy.control.Phases;

/**
 * groovyc through class generation, with one class loader and one resolver for all programs.
 * Groovy keeps its table of extension methods per loader, and the resolver caches library classes
 * and failed look-ups. Neither ever sees a program's own classes.
 */
final class GroovyFast implements Driver.Reusing {
    /** The table of extension methods takes long to build, so the loader outlives each driver. */
    private static final GroovyClassLoader LOADER = new LibraryLoader();

    private final CompilerConfiguration configuration = GroovyStock.configuration();
    private final ClassNodeResolver resolver = new ClassNodeResolver();

    GroovyFast(List<String> options) {}

    @Override
    public boolean suits(List<Source> sources) {
        return true;
    }

    @Override
    public void compile(List<Source> sources, Report report) {
        CompilationUnit unit = new CompilationUnit(configuration, null, LOADER);
        unit.setClassNodeResolver(resolver);
        for (Source source : sources) {
            unit.addSource(source.name(), source.text());
        }
        GroovyMessages.compile(unit, Phases.CLASS_GENERATION, report);
    }

    /** Remembers the search for global transformations, which each unit repeats. */
    private static final class LibraryLoader extends GroovyClassLoader {
        private final Map<String, List<URL>> resources = new HashMap<>();

        LibraryLoader() {
            super(GroovyFast.class.getClassLoader(), GroovyStock.configuration());
        }

        @Override
        public Enumeration<URL> getResources(String name) throws IOException {
            if (!resources.containsKey(name)) {
                resources.put(name, Collections.list(super.getResources(name)));
            }
            return Collections.enumeration(resources.get(name));
        }
    }
}
