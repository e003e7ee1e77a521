package misjudge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kotlin.jvm.functions.Function1;
import org.jetbrains.kotlin.KtInMemoryTextSourceFile;
import org.jetbrains.kotlin.cli.common.arguments.K2JVMCompilerArguments;
import org.jetbrains.kotlin.cli.common.messages.GroupingMessageCollector;
import org.jetbrains.kotlin.cli.common.messages.MessageCollector;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;
import org.jetbrains.kotlin.cli.pipeline.ArgumentsPipelineArtifact;
import org.jetbrains.kotlin.cli.pipeline.ConfigurationPipelineArtifact;
import org.jetbrains.kotlin.cli.pipeline.jvm.JvmConfigurationPipelinePhase;
import org.jetbrains.kotlin.cli.pipeline.jvm.JvmFrontendPipelineArtifact;
import org.jetbrains.kotlin.cli.pipeline.jvm.JvmFrontendPipelinePhase;
import org.jetbrains.kotlin.com.intellij.openapi.Disposable;
import org.jetbrains.kotlin.com.intellij.openapi.util.Disposer;
import org.jetbrains.kotlin.config.CommonConfigurationKeys;
import org.jetbrains.kotlin.config.CompilerConfiguration;
import org.jetbrains.kotlin.config.Services;
import org.jetbrains.kotlin.diagnostics.impl.BaseDiagnosticsCollector;
import org.jetbrains.kotlin.fir.FirModuleData;
import org.jetbrains.kotlin.fir.FirModuleDataKt;
import org.jetbrains.kotlin.fir.FirSession;
import org.jetbrains.kotlin.fir.FirSourceModuleData;
import org.jetbrains.kotlin.fir.pipeline.ConvertToIrKt;
import org.jetbrains.kotlin.fir.pipeline.FirUtilsKt;
import org.jetbrains.kotlin.fir.session.FirJvmSessionFactory;

/**
 * The K2 front end with a new source session for each program, over library sessions that
 * kotlinc's own pipeline builds once, for an empty module.
 */
final class KotlinFast implements Driver.Reusing {
    /** Serves both as "no incremental providers" and as "no further configuration". */
    private static final Function1<Object, Object> NO_HOOK = ignored -> null;
    /** The caches of each keep some sessions alive. */
    private static final int MOST_LANGUAGES = 4;
    private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierPart}+");
    private static final Pattern KOTLIN_CLASS = Pattern.compile("\\b(?:class|interface|object)\\s+`?(" + WORD + ")");

    /** The configuration under some switches, and the context that its programs share. */
    private record Language(CompilerConfiguration configuration, List<Object> sharedContext) {}

    private final Disposable lifetime = Disposer.newDisposable();
    private final Wiring newSourceSession =
            Wiring.method(FirJvmSessionFactory.class, FirJvmSessionFactory.INSTANCE, "createSourceSession");
    private final Wiring resolveAndCheck =
            Wiring.method(FirUtilsKt.class, null, "buildResolveAndCheckFirViaLightTree");
    private final Wiring checkForPlatform = Wiring.method(ConvertToIrKt.class, null, "runPlatformCheckers");
    private final KotlinDiagnostics diagnostics = new KotlinDiagnostics();
    private final JvmFrontendPipelineArtifact empty;
    private final KotlinContext context;
    private final List<String> options;
    private final Map<List<String>, Language> languages = new LinkedHashMap<>(MOST_LANGUAGES, 0.75f, true);
    private final FirModuleData emptyModule;
    private final List<Object> sessionArguments = new ArrayList<>(List.of(List.of(), NO_HOOK));
    /** Null if only the front end runs. */
    private KotlinBackEnd backEnd;
    private Language language;

    KotlinFast(List<String> options) throws Exception {
        this.options = options;
        empty = JvmFrontendPipelinePhase.INSTANCE.executePhase(configure(List.of()));
        FirSession session = sessionOf(empty);
        emptyModule = FirModuleDataKt.getModuleData(session);
        context = KotlinContext.of(empty, lifetime);
        switchOn(List.of());
        sessionArguments.add(getIfPresent(session, "getSessionProvider"));
        // A release that does not fit must fail here, not as a crash on the first program.
        compile(List.of(new Source("Empty.kt", "")), new Report());
    }

    @Override
    public Driver.Reusing withBackEnd() {
        try {
            backEnd = new KotlinBackEnd(empty);
            compile(List.of(new Source("Empty.kt", "class Empty")), new Report());
            return this;
        } catch (Exception | LinkageError unfit) {
            close();
            return null;
        }
    }

    @Override
    public void switchOn(List<String> switches) throws ReflectiveOperationException {
        language = languages.get(switches);
        if (language == null) {
            if (languages.size() == MOST_LANGUAGES) {
                languages.remove(languages.keySet().iterator().next());
            }
            CompilerConfiguration configuration = empty.getConfiguration().copy();
            if (!switches.isEmpty()) {
                var key = CommonConfigurationKeys.LANGUAGE_VERSION_SETTINGS;
                configuration.put(key, configure(switches).getConfiguration().getNotNull(key));
            }
            language = new Language(configuration, context.newArguments().of(configuration));
            languages.put(switches, language);
        }
    }

    @Override
    public boolean suits(List<Source> sources) {
        return sources.stream().allMatch(source -> source.name().endsWith(".kt")
                || (backEnd == null
                        && context.javaFiles() != null
                        && source.isJavaClass()
                        && !mayUseKotlin(source, sources)));
    }

    /** The Java files here see only each other and the libraries. */
    private static boolean mayUseKotlin(Source java, List<Source> sources) {
        Set<String> kotlinClasses = sources.stream()
                .filter(source -> !source.isJava())
                .flatMap(source -> KOTLIN_CLASS.matcher(source.text()).results())
                .map(declaration -> declaration.group(1))
                .collect(Collectors.toSet());
        return WORD.matcher(java.text())
                .results()
                .map(MatchResult::group)
                .anyMatch(word -> kotlinClasses.contains(word) || word.endsWith("Kt"));
    }

    @Override
    public void compile(List<Source> sources, Report report) throws Exception {
        List<KtInMemoryTextSourceFile> files = new ArrayList<>();
        List<Source> java = new ArrayList<>();
        for (Source source : sources) {
            // kotlinc converts line ends as it reads a file from disk.
            String text = source.text().replace("\r\n", "\n").replace('\r', '\n');
            if (source.isJava()) {
                java.add(new Source(source.name(), text));
            } else {
                files.add(new KtInMemoryTextSourceFile(source.name(), "/" + source.name(), text));
            }
        }
        if (context.javaFiles() != null) {
            context.javaFiles().load(java);
        }
        FirModuleData module = new FirSourceModuleData(
                emptyModule.getName(),
                emptyModule.getDependencies(),
                List.of(),
                emptyModule.getFriendDependencies(),
                emptyModule.getPlatform(),
                false);
        List<Object> arguments = new ArrayList<>(sessionArguments);
        // A context caches the members of Java classes, which would keep the whole session alive.
        arguments.addAll(java.isEmpty() ? language.sharedContext() : context.newArguments().of(language.configuration()));
        arguments.add(module);
        Object session = newSourceSession.call(arguments.toArray());
        BaseDiagnosticsCollector collector = (BaseDiagnosticsCollector) diagnostics.newCollector(report);
        try {
            Object output = resolveAndCheck.call(session, files, collector);
            checkForPlatform.call(List.of(output), collector);
            if (backEnd != null && !collector.getHasErrors()) {
                backEnd.compile(output, language.configuration(), collector, report);
            }
        } finally {
            // Without the errors before a crash, a reducer could not tell that it breaks the program.
            diagnostics.report(collector, files, report);
        }
        // The back end files its errors, such as clashing signatures, under no file of ours.
        if (collector.getHasErrors() && report.isAccepted()) {
            report.unplaced(true, "The back end reports an error");
        }
    }

    @Override
    public void close() {
        Disposer.dispose(lifetime);
    }

    private ConfigurationPipelineArtifact configure(List<String> switches) {
        K2JVMCompiler compiler = new K2JVMCompiler();
        K2JVMCompilerArguments arguments = compiler.createArguments();
        compiler.parseArguments(Stream.concat(options.stream(), switches.stream()).toArray(String[]::new), arguments);
        arguments.setAllowNoSourceFiles(true);
        ArgumentsPipelineArtifact<K2JVMCompilerArguments> input = new ArgumentsPipelineArtifact<>(
                arguments,
                Services.EMPTY,
                lifetime,
                new GroupingMessageCollector(MessageCollector.Companion.getNONE(), false, false),
                compiler.getDefaultPerformanceManager());
        return JvmConfigurationPipelinePhase.INSTANCE.executePhase(input);
    }

    private static FirSession sessionOf(JvmFrontendPipelineArtifact artifact) throws ReflectiveOperationException {
        Object outputs = getIfPresent(artifact, "getFrontendOutput");
        if (outputs == null) {
            outputs = getIfPresent(getIfPresent(artifact, "getResult"), "getOutputs");
        }
        return (FirSession) getIfPresent(((List<?>) outputs).get(0), "getSession");
    }

    private static Object getIfPresent(Object owner, String getter) throws ReflectiveOperationException {
        try {
            return Wiring.method(owner.getClass(), owner, getter).call();
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }
}
