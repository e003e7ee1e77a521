package misjudge;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.IProblemFactory;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.batch.FileSystem;
import org.eclipse.jdt.internal.compiler.batch.Main;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;

/** A new ecj for each program, over one name environment that knows only the libraries. */
final class EcjFast implements Driver.Reusing {
    private final Main batch;
    private final FileSystem library;
    private final IProblemFactory problems;

    EcjFast(List<String> options) {
        PrintWriter discard = new PrintWriter(Writer.nullWriter());
        batch = new Main(discard, discard, false, null, null);
        // The batch compiler configures itself only when it has a file to compile.
        try (Workspace workspace = new Workspace(List.of(new Source("Empty.java", "")), new Report())) {
            batch.configure(EcjStock.commandLine(options, workspace));
            library = batch.getLibraryAccess();
        }
        problems = batch.getProblemFactory();
    }

    @Override
    public boolean suits(List<Source> sources) {
        return sources.stream().allMatch(Source::isJavaClass);
    }

    @Override
    public void compile(List<Source> sources, Report report) {
        CompilerOptions options = new CompilerOptions(batch.options);
        // As in the batch compiler: no guessing at what follows a syntax error.
        options.performMethodsFullRecovery = false;
        options.performStatementsRecovery = false;
        ICompilationUnit[] units = sources.stream()
                .map(source -> new CompilationUnit(source.text().toCharArray(), source.name(), null))
                .toArray(ICompilationUnit[]::new);
        new Compiler(library, batch.getHandlingPolicy(), options, new EcjMessages(report), problems).compile(units);
    }

    @Override
    public void close() {
        library.cleanup();
    }
}
