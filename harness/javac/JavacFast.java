package misjudge;

import com.sun.tools.javac.api.JavacTaskPool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;

/** javac through flow analysis, in a pooled context that keeps the JDK's symbols loaded. */
final class JavacFast implements Driver.Reusing {
    private final JavacTaskPool pool = new JavacTaskPool(1);
    private final StandardJavaFileManager files = JavacStock.newFileManager();
    private final List<String> options;

    JavacFast(List<String> options) throws IOException {
        this.options = options;
    }

    @Override
    public boolean suits(List<Source> sources) {
        return sources.stream()
                .map(Source::name)
                .allMatch(name -> name.endsWith(".java") && !name.endsWith("-info.java"));
    }

    @Override
    public void compile(List<Source> sources, Report report) {
        List<InMemory> units = sources.stream().map(InMemory::new).toList();
        pool.getTask(Writer.nullWriter(), files, new JavacMessages(report), options, null, units, task -> {
            try {
                task.parse();
                // The command line stops at syntax errors; the task would carry on.
                return report.isAccepted() ? task.analyze() : null;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Override
    public void close() {
        try {
            files.close();
        } catch (IOException e) {
            throw new HarnessFailure("cannot close javac's file manager", e);
        }
    }

    private static final class InMemory extends SimpleJavaFileObject {
        private final String text;

        InMemory(Source source) {
            super(
                    URI.create("memory:///" + URLEncoder.encode(source.name(), StandardCharsets.UTF_8)),
                    JavaFileObject.Kind.SOURCE);
            text = source.text();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
