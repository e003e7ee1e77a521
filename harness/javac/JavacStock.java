package misjudge;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's {@code JavaCompiler}, with a new file manager for each program. */
final class JavacStock implements Driver.Stock {
    private final List<String> options;

    JavacStock(List<String> options) {
        this.options = options;
    }

    /** A file manager that sees the JDK and not the harness's class path. */
    static StandardJavaFileManager newFileManager() throws IOException {
        StandardJavaFileManager files = ToolProvider.getSystemJavaCompiler()
                .getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
        return files;
    }

    static List<String> stoppingAfterFlow(List<String> options) {
        List<String> stopping = new ArrayList<>(options);
        stopping.add("--should-stop=ifNoError=FLOW");
        return stopping;
    }

    @Override
    public void compile(List<Source> sources, Report report) throws IOException {
        compile(sources, options, report);
    }

    @Override
    public void compileFrontEnd(List<Source> sources, Report report) throws IOException {
        compile(sources, stoppingAfterFlow(options), report);
    }

    private static void compile(List<Source> sources, List<String> options, Report report) throws IOException {
        try (Workspace workspace = new Workspace(sources, report); StandardJavaFileManager files = newFileManager()) {
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Path.of(workspace.output())));
            call(files, options, files.getJavaFileObjectsFromStrings(workspace.files()), report);
        }
    }

    static void call(JavaFileManager files, List<String> options, Iterable<? extends JavaFileObject> units, Report report) {
        StringWriter printed = new StringWriter();
        JavaCompiler.CompilationTask task;
        try {
            task = ToolProvider.getSystemJavaCompiler()
                    .getTask(printed, files, new JavacMessages(report), options, null, units);
        } catch (IllegalArgumentException refused) {
            throw new HarnessFailure("javac does not take these files", refused);
        }
        boolean succeeded = task.call();
        // The task catches its own crash, and only prints it.
        Trace trace = Trace.parse(printed.toString());
        if (!trace.frames().isEmpty() || (!succeeded && report.isAccepted())) {
            report.crash(trace);
        }
    }
}
