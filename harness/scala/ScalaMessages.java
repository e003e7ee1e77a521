package misjudge;

import dotty.tools.dotc.core.Contexts.Context;
import dotty.tools.dotc.interfaces.SourcePosition;
import dotty.tools.dotc.reporting.Diagnostic;
import dotty.tools.dotc.reporting.Reporter;

/** Passes scalac's diagnostics to a report. */
final class ScalaMessages extends Reporter {
    private static final int WARNING = dotty.tools.dotc.interfaces.Diagnostic.WARNING;
    private static final int ERROR = dotty.tools.dotc.interfaces.Diagnostic.ERROR;

    private final Report report;
    private boolean overflowed;

    ScalaMessages(Report report) {
        this.report = report;
    }

    /** Whether scalac reported a stack overflow, which it dresses as an ordinary error. */
    boolean overflowed() {
        return overflowed;
    }

    /** The command line's reporter drops such follow-up errors too. */
    @Override
    public boolean isHidden(Diagnostic diagnostic, Context context) {
        return super.isHidden(diagnostic, context) || (hasErrors() && diagnostic.msg().isNonSensical());
    }

    @Override
    public void doReport(Diagnostic diagnostic, Context context) {
        boolean isError = diagnostic.level() == ERROR;
        if (isError || (diagnostic.level() == WARNING && diagnostic.position().isPresent())) {
            String message = diagnostic.message();
            overflowed |= message.contains("Recursion limit exceeded");
            int line = diagnostic.position().map(SourcePosition::line).orElse(-1) + 1;
            String file = diagnostic.position().map(at -> at.source().name()).orElse("");
            report.diagnostic(isError, code(diagnostic), file, line, message);
        }
    }

    private static String code(Diagnostic diagnostic) {
        String id = diagnostic.msg().errorId().toString();
        return id.equals("NoExplanationID") ? Report.NO_CODE : id.replaceFirst("ID$", "");
    }
}
