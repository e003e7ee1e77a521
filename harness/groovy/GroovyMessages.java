package misjudge;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.codehaus.groovy.control.CompilationFailedException;
import org.codehaus.groovy.control.CompilationUnit;
import org.codehaus.groovy.control.ErrorCollector;
import org.codehaus.groovy.control.MultipleCompilationErrorsException;
import org.codehaus.groovy.control.messages.ExceptionMessage;
import org.codehaus.groovy.control.messages.Message;
import org.codehaus.groovy.control.messages.SimpleMessage;
import org.codehaus.groovy.control.messages.SyntaxErrorMessage;
import org.codehaus.groovy.control.messages.WarningMessage;
import org.codehaus.groovy.syntax.SyntaxException;

/** Runs a compilation unit and passes groovyc's messages to a report. */
final class GroovyMessages {
    /** Joint compilation passes on javac's output, which names the temporary folder. */
    private static final Pattern JAVAC_FOLDER = Pattern.compile("(?m)^/.*/(?=[^/\\n]+\\.java:\\d+: )");

    private GroovyMessages() {}

    static void compile(CompilationUnit unit, int throughPhase, Report report) {
        ErrorCollector collector = unit.getErrorCollector();
        try {
            unit.compile(throughPhase);
        } catch (MultipleCompilationErrorsException failed) {
            collector = failed.getErrorCollector();
        } catch (CompilationFailedException failed) {
            if (!collector.hasErrors()) {
                throw failed;
            }
        }
        for (Object error : Objects.requireNonNullElse(collector.getErrors(), List.of())) {
            addError((Message) error, report);
        }
        for (Object each : Objects.requireNonNullElse(collector.getWarnings(), List.of())) {
            WarningMessage warning = (WarningMessage) each;
            report.unplaced(false, warning.getMessage());
        }
    }

    private static void addError(Message error, Report report) {
        if (error instanceof SyntaxErrorMessage located) {
            SyntaxException cause = located.getCause();
            String file = Objects.requireNonNullElse(cause.getSourceLocator(), "");
            report.diagnostic(true, Report.NO_CODE, file, cause.getLine(), cause.getOriginalMessage().strip());
        } else if (error instanceof ExceptionMessage generalError) {
            report.crash(Trace.of(generalError.getCause()));
        } else if (error instanceof SimpleMessage simple) {
            report.unplaced(true, JAVAC_FOLDER.matcher(simple.getMessage()).replaceAll("").strip());
        } else {
            StringWriter text = new StringWriter();
            error.write(new PrintWriter(text));
            report.unplaced(true, text.toString().strip());
        }
    }
}
