package misjudge;

import java.util.List;
import org.jetbrains.kotlin.cli.pipeline.jvm.JvmFrontendPipelineArtifact;
import org.jetbrains.kotlin.config.CompilerConfiguration;
import org.jetbrains.kotlin.fir.session.FirJvmSessionFactory;

/** What a source session with no Java sources needs to know of its project, in each release's terms. */
final class KotlinContext {
    private static final String KOTLIN = "org.jetbrains.kotlin.";

    private KotlinContext() {}

    /** Candidate arguments for {@code createSourceSession}. */
    static List<Object> of(JvmFrontendPipelineArtifact module) throws ReflectiveOperationException {
        Object configuration = module.getConfiguration();
        Object environment = module.getEnvironment();
        Class<?> interops = find(KOTLIN + "cli.jvm.compiler.JavaInteropKt");
        if (interops != null) {
            // From 2.5 on, the context says where Java's classes come from.
            Object interop = Wiring.method(interops, null, "javaInterop").call(environment, configuration);
            Object libraries = Class.forName(KOTLIN + "jvm.environment.JvmClasspath$ProjectLibraries")
                    .getConstructor()
                    .newInstance();
            return List.of(configuration, newContext().call(configuration, environment, libraries, interop, true));
        }
        Object noJavaSources = Class.forName(KOTLIN + "fir.session.environment.AbstractProjectFileSearchScope$EMPTY")
                .getField("INSTANCE")
                .get(null);
        Wiring newContext;
        try {
            newContext = newContext();
        } catch (ClassNotFoundException | NoSuchMethodException olderRelease) {
            return List.of(configuration, noJavaSources, environment);
        }
        Object libraries = Wiring.method(environment.getClass(), environment, "getSearchScopeForProjectLibraries").call();
        Object context = newContext.call(configuration, environment, libraries, true);
        return List.of(configuration, noJavaSources, environment, context);
    }

    private static Wiring newContext() throws ReflectiveOperationException {
        Class<?> context = Class.forName(FirJvmSessionFactory.class.getName() + "$Context");
        return Wiring.constructor(context, CompilerConfiguration.class);
    }

    private static Class<?> find(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException absent) {
            return null;
        }
    }
}
