package misjudge;

import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/** Passes javac's diagnostics to a report. */
record JavacMessages(Report report) implements DiagnosticListener<JavaFileObject> {
    @Override
    public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
        Diagnostic.Kind kind = diagnostic.getKind();
        if (kind != Diagnostic.Kind.NOTE && kind != Diagnostic.Kind.OTHER) {
            report.diagnostic(
                    kind == Diagnostic.Kind.ERROR,
                    diagnostic.getCode(),
                    diagnostic.getSource() == null ? "" : diagnostic.getSource().getName(),
                    diagnostic.getLineNumber(),
                    diagnostic.getMessage(Locale.ROOT));
        }
    }
}
