package misjudge;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jetbrains.kotlin.KtInMemoryTextSourceFile;
import org.jetbrains.kotlin.diagnostics.KtDiagnostic;
import org.jetbrains.kotlin.diagnostics.Severity;
import org.jetbrains.kotlin.diagnostics.impl.BaseDiagnosticsCollector;

/** Reports the diagnostics of in-memory files. Before 2.4, kotlinc finds lines only on disk. */
final class KotlinDiagnostics {
    private final Wiring newCollector = collectorFactory();
    private final Wiring byFile = Wiring.method(BaseDiagnosticsCollector.class, null, "getDiagnosticsByFile");

    KotlinDiagnostics() throws ReflectiveOperationException {}

    Object newCollector(Report report) throws InvocationTargetException {
        return newCollector.call(new KotlinMessages(report));
    }

    void report(Object collector, List<KtInMemoryTextSourceFile> files, Report report)
            throws InvocationTargetException {
        Map<?, ?> found = (Map<?, ?>) new Wiring(collector, byFile.target()).call();
        for (KtInMemoryTextSourceFile file : files) {
            // The key is the file from 2.4 on, and its path before.
            if (found.get(found.containsKey(file) ? file : file.getPath()) instanceof List<?> ofFile) {
                List<KtDiagnostic> sorted = new ArrayList<>();
                ofFile.forEach(each -> sorted.add((KtDiagnostic) each));
                sorted.sort(Comparator.comparingInt(KotlinDiagnostics::offset)
                        .thenComparingInt(each -> each.getFirstRange().getEndOffset()));
                sorted.forEach(each -> add(each, file, report));
            }
        }
    }

    private static void add(KtDiagnostic diagnostic, KtInMemoryTextSourceFile file, Report report) {
        if (diagnostic.getSeverity() != Severity.INFO) {
            report.diagnostic(
                    diagnostic.getSeverity() == Severity.ERROR,
                    diagnostic.getFactoryName(),
                    file.getName(),
                    lineAt(offset(diagnostic), file.getText().toString()),
                    diagnostic.renderMessage());
        }
    }

    private static int lineAt(int offset, String text) {
        int line = 1;
        for (int end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) {
            line++;
        }
        return line;
    }

    private static int offset(KtDiagnostic diagnostic) {
        return diagnostic.getFirstRange().getStartOffset();
    }

    private static Wiring collectorFactory() throws ReflectiveOperationException {
        String prefix = "org.jetbrains.kotlin.diagnostics.";
        try {
            return new Wiring(null, Class.forName(prefix + "impl.DiagnosticsCollectorImpl").getConstructor());
        } catch (ClassNotFoundException olderRelease) {
            Class<?> factory = Class.forName(prefix + "DiagnosticReporterFactory");
            return Wiring.method(factory, factory.getField("INSTANCE").get(null), "createPendingReporter");
        }
    }
}
