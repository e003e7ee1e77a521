package misjudge;

import com.sun.tools.javac.api.JavacTaskPool;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles Java to classes in memory, in a pooled context that keeps the libraries' symbols. */
final class MemoryJavac implements Closeable {
    private static final List<String> OPTIONS = List.of("-proc:none");

    private final JavacTaskPool pool = new JavacTaskPool(1);
    private final MemoryOutput output;

    MemoryJavac(List<String> classPath) throws IOException {
        StandardJavaFileManager files =
                ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        files.setLocation(StandardLocation.CLASS_PATH, classPath.stream().map(File::new).toList());
        output = new MemoryOutput(files);
    }

    /** The classes by binary name, or nothing if javac has an error to report. */
    Optional<Map<String, byte[]>> compile(List<Source> sources) {
        Map<String, byte[]> classes = new HashMap<>();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<JavaSourceFile> units = sources.stream().map(JavaSourceFile::new).toList();
        pool.getTask(Writer.nullWriter(), output.to(classes::put), diagnostics, OPTIONS, null, units, task -> {
            try {
                return task.generate();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        boolean failed = diagnostics.getDiagnostics().stream().anyMatch(each -> each.getKind() == Diagnostic.Kind.ERROR);
        return failed ? Optional.empty() : Optional.of(classes);
    }

    @Override
    public void close() throws IOException {
        output.close();
    }
}
