package misjudge;

import java.util.List;
import org.jetbrains.kotlin.backend.common.output.OutputFile;
import org.jetbrains.kotlin.cli.pipeline.jvm.JvmFrontendPipelineArtifact;
import org.jetbrains.kotlin.codegen.state.GenerationState;
import org.jetbrains.kotlin.config.CommonConfigurationKeys;
import org.jetbrains.kotlin.config.CompilerConfiguration;
import org.jetbrains.kotlin.diagnostics.impl.BaseDiagnosticsCollector;

/** The rest of kotlinc's pipeline, for a module that {@link KotlinFast} has checked. */
final class KotlinBackEnd {
    private static final String CLI = "org.jetbrains.kotlin.cli.";

    private final Wiring withOutputs;
    private final Wiring withConfiguration;
    private final Wiring setCollector;
    private final Wiring toIr = phase("JvmFir2IrPipelinePhase");
    private final Wiring toClasses = phase("JvmBackendPipelinePhase");

    KotlinBackEnd(JvmFrontendPipelineArtifact empty) throws ReflectiveOperationException {
        withOutputs = Wiring.method(empty.getClass(), empty, "withNewFrontendOutputImpl");
        withConfiguration = Wiring.method(empty.getClass(), null, "withCompilerConfiguration");
        setCollector = Wiring.method(Class.forName(CLI + "common.CLIConfigurationKeysKt"), null, "setDiagnosticsCollector");
    }

    /** Errors of the back end go to {@code collector}, beside those of the front end. */
    void compile(Object checked, CompilerConfiguration configuration, BaseDiagnosticsCollector collector, Report report)
            throws ReflectiveOperationException {
        CompilerConfiguration own = configuration.copy();
        own.put(CommonConfigurationKeys.MESSAGE_COLLECTOR_KEY, new KotlinMessages(report));
        setCollector.call(own, collector);
        Object module = new Wiring(withOutputs.call(List.of(checked)), withConfiguration.target()).call(own);
        Object ir = toIr.call(module);
        if (collector.getHasErrors()) {
            return;
        }
        Object classes = toClasses.call(ir);
        for (Object state : (List<?>) Wiring.method(classes.getClass(), classes, "getOutputs").call()) {
            for (OutputFile file : ((GenerationState) state).getFactory().asList()) {
                if (file.getRelativePath().endsWith(".class")) {
                    report.addClass(file.getRelativePath(), file.asByteArray());
                }
            }
        }
    }

    private static Wiring phase(String name) throws ReflectiveOperationException {
        Class<?> type = Class.forName(CLI + "pipeline.jvm." + name);
        Class<?> artifact = Class.forName(CLI + "pipeline.PipelineArtifact");
        return new Wiring(type.getField("INSTANCE").get(null), type.getMethod("executePhase", artifact));
    }
}
