package misjudge;

import java.util.ArrayList;
import java.util.List;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;
import scala.tools.nsc.CompilerCommand;
import scala.tools.nsc.Global;
import scala.tools.nsc.Settings;

/** A new {@code Global} and one run, as in Scala 2's {@code Driver}, which hides some crashes. */
final class Scala2Stock implements Driver.Stock {
    private final List<String> options;

    Scala2Stock(List<String> options) {
        this.options = options;
    }

    /** Erasure looks for clashes among the types that the phase after it gives. */
    static List<String> stoppingAfterErasure(List<String> options) {
        List<String> stopping = new ArrayList<>(options);
        stopping.add("-Ystop-after:posterasure");
        return stopping;
    }

    static CompilerCommand parse(List<String> arguments) {
        List<String> errors = new ArrayList<>();
        Settings settings = new Settings(error -> {
            errors.add(error);
            return BoxedUnit.UNIT;
        });
        CompilerCommand command = new CompilerCommand(CollectionConverters.asScala(arguments).toList(), settings);
        if (!errors.isEmpty()) {
            throw new HarnessFailure("scalac does not take its options: " + errors.get(0));
        }
        return command;
    }

    @Override
    public void compile(List<Source> sources, Report report) {
        compile(sources, options, report);
    }

    @Override
    public void compileFrontEnd(List<Source> sources, Report report) {
        compile(sources, stoppingAfterErasure(options), report);
    }

    private static void compile(List<Source> sources, List<String> options, Report report) {
        try (Workspace workspace = new Workspace(sources, report)) {
            CompilerCommand command = parse(List.of(workspace.commandLine(options)));
            try (Global global = new Global(command.settings(), new Scala2Messages(report))) {
                global.new Run().compile(command.files());
            }
        }
    }
}
