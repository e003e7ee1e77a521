package misjudge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.internal.Scopes.Scope;
import scala.reflect.internal.Symbols.Symbol;
import scala.reflect.internal.util.BatchSourceFile;
import scala.reflect.internal.util.SourceFile;
import scala.reflect.io.AbstractFile;
import scala.reflect.io.VirtualDirectory;
import scala.reflect.io.VirtualFile;
import scala.tools.nsc.Global;
import scala.tools.nsc.Settings;

/**
 * Scala 2 through erasure, as successive runs of one {@code Global}, which keeps the library's
 * symbols. A run leaves its top-level definitions in their package, so they are unlinked after it.
 */
final class Scala2Fast implements Driver.Reusing {
    private final List<String> options;
    /** Null without the back end. */
    private final VirtualDirectory output;
    private final Global global;
    /** The members of the root package and of the empty one. */
    private final List<Scope> topLevel;
    private final Set<Symbol> library = Collections.newSetFromMap(new IdentityHashMap<>());
    private final LibraryNames libraryNames;

    Scala2Fast(List<String> options) {
        this(options, null);
    }

    private Scala2Fast(List<String> options, VirtualDirectory output) {
        this.options = options;
        this.output = output;
        Settings settings = Scala2Stock.parse(output == null ? Scala2Stock.stoppingAfterErasure(options) : options).settings();
        if (output != null) {
            settings.outputDirs().setSingleOutput(output);
        }
        global = new Global(settings, new Scala2Messages(new Report()));
        run(List.of(new Source("Empty.scala", "")));
        global.phase_$eq(global.currentRun().typerPhase());
        topLevel = List.of(
                global.rootMirror().RootClass().info().decls(),
                global.rootMirror().EmptyPackageClass().info().decls());
        topLevel.forEach(scope -> library.addAll(members(scope)));
        libraryNames = new LibraryNames(library.stream().map(Symbol::nameString));
    }

    @Override
    public Driver.Reusing withBackEnd() {
        close();
        return new Scala2Fast(options, new VirtualDirectory("classes", Option.empty()));
    }

    @Override
    public boolean suits(List<Source> sources) {
        return sources.stream().noneMatch(libraryNames::areDeclaredIn);
    }

    @Override
    public void compile(List<Source> sources, Report report) throws IOException {
        global.reporter_$eq(new Scala2Messages(report));
        keepUniqueTypes();
        run(sources);
        if (output != null) {
            collect(output, "", report);
            output.clear();
        }
        for (Scope scope : topLevel) {
            for (Symbol member : members(scope)) {
                if (!library.contains(member)) {
                    scope.unlink(member);
                }
            }
        }
    }

    @Override
    public void close() {
        global.close();
    }

    /**
     * A new run would start a new table of unique types. But scalac compares some types by
     * identity with those of its first run, such as {@code Object} in a Java signature.
     */
    private void keepUniqueTypes() {
        global.scala$reflect$internal$Types$$uniqueRunId_$eq(global.currentRunId() + 1);
    }

    private void run(List<Source> sources) {
        List<SourceFile> files = new ArrayList<>();
        for (Source source : sources) {
            files.add(new BatchSourceFile(new VirtualFile(source.name()), source.text().toCharArray()));
        }
        global.new Run().compileSources(CollectionConverters.asScala(files).toList());
    }

    private static void collect(AbstractFile folder, String prefix, Report report) throws IOException {
        for (AbstractFile file : CollectionConverters.asJava(folder.iterator().toList())) {
            if (file.isDirectory()) {
                collect(file, prefix + file.name() + "/", report);
            } else if (file.name().endsWith(".class")) {
                report.addClass(prefix + file.name(), file.toByteArray());
            }
        }
    }

    private static List<Symbol> members(Scope scope) {
        return CollectionConverters.asJava(scope.toList());
    }
}
