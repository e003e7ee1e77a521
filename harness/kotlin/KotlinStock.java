package misjudge;

import java.util.ArrayList;
import java.util.List;
import org.jetbrains.kotlin.cli.common.ExitCode;
import org.jetbrains.kotlin.cli.common.arguments.K2JVMCompilerArguments;
import org.jetbrains.kotlin.cli.common.messages.CompilerMessageSeverity;
import org.jetbrains.kotlin.cli.common.messages.CompilerMessageSourceLocation;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;
import org.jetbrains.kotlin.config.Services;

/** {@code K2JVMCompiler.exec}. */
final class KotlinStock implements Driver.Stock {
    /** kotlinc has no option to stop after the front end, but it does stop there on an error. */
    private static final Source STOPPER =
            new Source("misjudge-stop.kt", "package misjudge.stop\ntypealias Stop = Missing\n");

    private final List<String> options;

    KotlinStock(List<String> options) {
        this.options = options;
    }

    @Override
    public void compile(List<Source> sources, Report report) {
        ExitCode status = exec(sources, report, new KotlinMessages(report));
        if (status != ExitCode.OK && report.isAccepted()) {
            throw new IllegalStateException("kotlinc ended with " + status + " and no message");
        }
    }

    @Override
    public void compileFrontEnd(List<Source> sources, Report report) {
        List<Source> stopped = new ArrayList<>(sources);
        stopped.add(STOPPER);
        exec(stopped, report, new KotlinMessages(report) {
            @Override
            public void report(CompilerMessageSeverity severity, String text, CompilerMessageSourceLocation at) {
                if (at == null || !at.getPath().endsWith(STOPPER.name())) {
                    super.report(severity, text, at);
                }
            }
        });
    }

    private ExitCode exec(List<Source> sources, Report report, KotlinMessages messages) {
        try (Workspace workspace = new Workspace(sources, report)) {
            K2JVMCompiler compiler = new K2JVMCompiler();
            K2JVMCompilerArguments arguments = compiler.createArguments();
            compiler.parseArguments(workspace.commandLine(options), arguments);
            return compiler.exec(messages, Services.EMPTY, arguments);
        }
    }
}
