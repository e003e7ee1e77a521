package misjudge;

import groovy.lang.GroovyClassLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.codehaus.groovy.control.CompilationUnit;
import org.codehaus.groovy.control.CompilerConfiguration;
import org.codehaus.groovy.control.Phases;
import org.codehaus.groovy.runtime.InvokerHelper;
import org.codehaus.groovy.tools.javac.JavaAwareCompilationUnit;

/**
 * A {@code CompilationUnit} over files, with a class loader of its own, as groovyc makes. Java
 * files turn joint compilation on.
 */
final class GroovyStock implements Driver.Stock {
    private final GroovyOptions options;

    GroovyStock(List<String> options) {
        this.options = new GroovyOptions(options);
    }

    @Override
    public void compile(List<Source> sources, Report report) throws IOException {
        compile(sources, Phases.ALL, report);
    }

    @Override
    public void compileFrontEnd(List<Source> sources, Report report) throws IOException {
        compile(sources, Phases.CLASS_GENERATION, report);
    }

    @Override
    public void forget(Class<?> type) {
        InvokerHelper.removeClass(type);
    }

    void compile(List<Source> sources, int throughPhase, Report report) throws IOException {
        CompilerConfiguration configuration = options.newConfiguration();
        try (Workspace workspace = new Workspace(sources, report);
                GroovyClassLoader loader = new GroovyClassLoader(getClass().getClassLoader(), configuration)) {
            configuration.setTargetDirectory(workspace.output());
            CompilationUnit unit;
            if (sources.stream().anyMatch(Source::isJava)) {
                configuration.setJointCompilationOptions(jointOptions(configuration, workspace));
                unit = new JavaAwareCompilationUnit(configuration, loader);
            } else {
                unit = new CompilationUnit(configuration, null, loader);
            }
            unit.addSources(workspace.files().toArray(String[]::new));
            GroovyMessages.compile(unit, throughPhase, report);
        }
    }

    private static Map<String, Object> jointOptions(CompilerConfiguration configuration, Workspace workspace)
            throws IOException {
        Map<String, Object> joint =
                new HashMap<>(Objects.requireNonNullElse(configuration.getJointCompilationOptions(), Map.of()));
        List<String> flags = new ArrayList<>(List.of("proc:none"));
        if (joint.get("flags") instanceof String[] given) {
            flags.addAll(List.of(given));
        }
        joint.put("flags", flags.toArray(String[]::new));
        joint.put("stubDir", Files.createDirectory(workspace.root().resolve("stubs.out")).toFile());
        return joint;
    }
}
