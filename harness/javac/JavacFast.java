package misjudge;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.tools.javac.api.JavacTaskPool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import javax.lang.model.SourceVersion;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** javac through flow analysis, in a pooled context that keeps the JDK's symbols loaded. */
final class JavacFast implements Driver.Reusing {
    private final StandardJavaFileManager files = JavacStock.newFileManager();
    private final MemoryOutput output = new MemoryOutput(files);
    private final List<String> options;
    private JavacTaskPool pool = new JavacTaskPool(1);

    JavacFast(List<String> options) throws IOException {
        this.options = options;
    }

    @Override
    public boolean suits(List<Source> sources) {
        // That option works only on a file manager that is used once.
        return sources.stream().allMatch(Source::isJavaClass) && !options.contains("--release");
    }

    @Override
    public void compile(List<Source> sources, Report report) {
        List<JavaSourceFile> units = sources.stream().map(JavaSourceFile::new).toList();
        if (report.wantsClasses()) {
            // The back end takes nested classes out of their trees, so a pool would not forget them.
            JavacStock.call(output.to(report::addClass), options, units, report);
            return;
        }
        JavacMessages messages = new JavacMessages(report);
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            // A cycle marks the library's supertypes as erroneous too, and the pool would keep that.
            if ("compiler.err.cyclic.inheritance".equals(diagnostic.getCode())) {
                pool = new JavacTaskPool(1);
            }
            messages.report(diagnostic);
        };
        pool.getTask(Writer.nullWriter(), files, listener, options, null, units, task -> {
            try {
                for (CompilationUnitTree unit : task.parse()) {
                    if (hidesLibraryClass(unit)) {
                        // The pool would forget the library's class along with the program's.
                        pool = new JavacTaskPool(1);
                    }
                }
                // The command line stops at syntax errors; the task would carry on.
                if (report.isAccepted()) {
                    task.analyze();
                }
                return null;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private boolean hidesLibraryClass(CompilationUnitTree unit) throws IOException {
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        for (Tree declaration : unit.getTypeDecls()) {
            // After a syntax error, a name may be one that no file can have.
            if (declaration instanceof ClassTree type && SourceVersion.isName(prefix + type.getSimpleName())) {
                String name = prefix + type.getSimpleName();
                if (files.getJavaFileForInput(StandardLocation.CLASS_PATH, name, Kind.CLASS) != null) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public void close() {
        try {
            files.close();
        } catch (IOException e) {
            throw new HarnessFailure("cannot close javac's file manager", e);
        }
    }
}
