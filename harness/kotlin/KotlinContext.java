package misjudge;

import java.lang.reflect.Proxy;
import java.util.List;
import org.jetbrains.kotlin.cli.pipeline.jvm.JvmFrontendPipelineArtifact;
import org.jetbrains.kotlin.com.intellij.openapi.Disposable;
import org.jetbrains.kotlin.config.CompilerConfiguration;
import org.jetbrains.kotlin.fir.session.FirJvmSessionFactory;

/**
 * What a source session needs to know of its project, in each release's terms.
 *
 * @param newArguments makes candidates for {@code createSourceSession}, with empty caches
 * @param javaFiles null if the session cannot be given Java sources
 */
record KotlinContext(Arguments newArguments, KotlinJavaFiles javaFiles) {
    interface Arguments {
        List<Object> of(CompilerConfiguration configuration) throws ReflectiveOperationException;
    }

    private static final String KOTLIN = "org.jetbrains.kotlin.";

    static KotlinContext of(JvmFrontendPipelineArtifact module, Disposable lifetime) throws ReflectiveOperationException {
        Object environment = module.getEnvironment();
        Class<?> interops = find(KOTLIN + "cli.jvm.compiler.JavaInteropKt");
        if (interops == null) {
            return new KotlinContext(configuration -> withoutInterop(configuration, environment), null);
        }
        // From 2.5 on, the context says where Java's classes come from.
        Object stock = Wiring.method(interops, null, "javaInterop").call(environment, module.getConfiguration());
        try {
            KotlinJavaFiles javaFiles = new KotlinJavaFiles(module.getEnvironment().getProject(), lifetime);
            Object ours = new KotlinJavaClasses(javaFiles).interop(stock);
            Object sharing = sharingPackageParts(environment);
            return new KotlinContext(configuration -> withInterop(configuration, sharing, ours), javaFiles);
        } catch (ReflectiveOperationException | LinkageError unfit) {
            return new KotlinContext(configuration -> withInterop(configuration, environment, stock), null);
        }
    }

    /** Each context asks for a new index of the libraries' packages, which the project keeps. */
    private static Object sharingPackageParts(Object environment) throws ReflectiveOperationException {
        Class<?> type = Class.forName(KOTLIN + "jvm.environment.JvmCompilationEnvironment");
        Object parts = Wiring.method(type, environment, "getPackagePartProvider").call(libraries());
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) ->
                method.getName().equals("getPackagePartProvider") ? parts : method.invoke(environment, arguments));
    }

    private static Object libraries() throws ReflectiveOperationException {
        return Class.forName(KOTLIN + "jvm.environment.JvmClasspath$ProjectLibraries").getConstructor().newInstance();
    }

    private static List<Object> withInterop(Object configuration, Object environment, Object interop)
            throws ReflectiveOperationException {
        return List.of(configuration, newContext().call(configuration, environment, libraries(), interop, true));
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
