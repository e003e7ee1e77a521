package misjudge;

import groovy.lang.GroovyClassLoader;
import java.io.IOException;
import java.util.List;
import org.codehaus.groovy.control.CompilationUnit;
import org.codehaus.groovy.control.CompilerConfiguration;
import org.codehaus.groovy.control.Phases;

/** A {@code CompilationUnit} over files, with a class loader of its own, as groovyc makes. */
final class GroovyStock implements Driver.Stock {
    /** groovyc's options are not needed here: {@link #configuration} says the same. */
    GroovyStock(List<String> options) {}

    static CompilerConfiguration configuration() {
        CompilerConfiguration configuration = new CompilerConfiguration();
        configuration.setSourceEncoding("UTF-8");
        return configuration;
    }

    @Override
    public void compile(List<Source> sources, Report report) throws IOException {
        compile(sources, Phases.ALL, report);
    }

    @Override
    public void compileFrontEnd(List<Source> sources, Report report) throws IOException {
        compile(sources, Phases.CLASS_GENERATION, report);
    }

    private void compile(List<Source> sources, int throughPhase, Report report) throws IOException {
        CompilerConfiguration configuration = configuration();
        try (Workspace workspace = new Workspace(sources);
                GroovyClassLoader loader = new GroovyClassLoader(getClass().getClassLoader(), configuration)) {
            configuration.setTargetDirectory(workspace.output());
            CompilationUnit unit = new CompilationUnit(configuration, null, loader);
            unit.addSources(workspace.files().toArray(String[]::new));
            GroovyMessages.compile(unit, throughPhase, report);
        }
    }
}
