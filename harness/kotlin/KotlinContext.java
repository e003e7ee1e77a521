package misjudge;

import java.util.List;
import org.jetbrains.kotlin.cli.pipeline.jvm.JvmFrontendPipelineArtifact;
import org.jetbrains.kotlin.com.intellij.openapi.Disposable;
import org.jetbrains.kotlin.config.CompilerConfiguration;
import org.jetbrains.kotlin.fir.session.FirJvmSessionFactory;

/**
 * What a source session needs to know of its project, in each release's terms.
 *
 * @param arguments candidates for {@code createSourceSession}
 * @param javaFiles null if the session cannot be given Java sources
 */
record KotlinContext(List<Object> arguments, KotlinJavaFiles javaFiles) {
    private static final String KOTLIN = "org.jetbrains.kotlin.";

    static KotlinContext of(JvmFrontendPipelineArtifact module, Disposable lifetime) throws ReflectiveOperationException {
        Object configuration = module.getConfiguration();
        Object environment = module.getEnvironment();
        Class<?> interops = find(KOTLIN + "cli.jvm.compiler.JavaInteropKt");
        if (interops == null) {
            return new KotlinContext(withoutInterop(configuration, environment), null);
        }
        // From 2.5 on, the context says where Java's classes come from.
        Object interop = Wiring.method(interops, null, "javaInterop").call(environment, configuration);
        KotlinJavaFiles javaFiles;
        try {
            javaFiles = new KotlinJavaFiles(module.getEnvironment().getProject(), lifetime);
            interop = new KotlinJavaClasses(javaFiles).interop(interop);
        } catch (ReflectiveOperationException | LinkageError unfit) {
            javaFiles = null;
        }
        Object libraries = Class.forName(KOTLIN + "jvm.environment.JvmClasspath$ProjectLibraries")
                .getConstructor()
                .newInstance();
        Object context = newContext().call(configuration, environment, libraries, interop, true);
        return new KotlinContext(List.of(configuration, context), javaFiles);
    }

    private static List<Object> withoutInterop(Object configuration, Object environment)
            throws ReflectiveOperationException {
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
