package misjudge;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jetbrains.kotlin.cli.common.messages.CompilerMessageSeverity;
import org.jetbrains.kotlin.cli.common.messages.CompilerMessageSourceLocation;
import org.jetbrains.kotlin.cli.common.messages.MessageCollector;

/** Passes kotlinc's messages to a report. */
class KotlinMessages implements MessageCollector {
    private static final Pattern FACTORY_NAME = Pattern.compile("\\[([A-Z][A-Z0-9_]*)] ");

    private final Report report;

    KotlinMessages(Report report) {
        this.report = report;
    }

    @Override
    public void report(CompilerMessageSeverity severity, String text, CompilerMessageSourceLocation at) {
        if (severity == CompilerMessageSeverity.EXCEPTION) {
            report.crash(Trace.parse(text));
        } else if (severity.isError() || (severity.isWarning() && at != null)) {
            Matcher name = FACTORY_NAME.matcher(text);
            boolean isNamed = name.lookingAt();
            report.diagnostic(
                    severity.isError(),
                    isNamed ? name.group(1) : Report.NO_CODE,
                    at == null ? "" : at.getPath(),
                    at == null ? 0 : at.getLine(),
                    isNamed ? text.substring(name.end()) : text);
        }
    }

    @Override
    public boolean hasErrors() {
        return !report.isAccepted();
    }

    @Override
    public void clear() {}
}
