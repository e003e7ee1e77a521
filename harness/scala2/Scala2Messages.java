package misjudge;

import scala.reflect.internal.util.Position;
import scala.tools.nsc.reporters.Reporter;

/**
 * Passes Scala 2's diagnostics to a report. From 2.13.1 on, the compiler puts the command line's
 * filter for repeated messages in front of this.
 */
final class Scala2Messages extends Reporter {
    private final Report report;

    Scala2Messages(Report report) {
        this.report = report;
    }

    @Override
    public void info0(Position at, String text, Severity severity, boolean force) {
        boolean isError = severity == ERROR();
        if (isError || (severity == WARNING() && at.isDefined())) {
            Position place = at.finalPosition();
            String file = place.isDefined() ? place.source().file().name() : "";
            report.diagnostic(isError, Report.NO_CODE, file, place.line(), text.replace(" [quickfixable]", ""));
        }
    }
}
