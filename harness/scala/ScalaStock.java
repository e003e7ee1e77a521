package misjudge;

import java.util.List;
import java.util.stream.Stream;

/** scalac's {@code Driver.process}. */
final class ScalaStock implements Driver.Stock {
    static final String STOP_AFTER_ERASURE = "-Ystop-after:erasure";

    /** One option under the names that it has had; scalac ignores those that it does not know. */
    private static final String[] RAW_OVERFLOW = {
        "-Xno-enrich-error-messages", "-Xno-decode-stacktraces", "-Yno-decode-stacktraces",
    };

    private final List<String> options;

    ScalaStock(List<String> options) {
        this.options = options;
    }

    @Override
    public void compile(List<Source> sources, Report report) {
        if (process(sources, report).overflowed()) {
            reportOverflow(sources, report);
        }
    }

    @Override
    public void compileFrontEnd(List<Source> sources, Report report) {
        if (process(sources, report, STOP_AFTER_ERASURE).overflowed()) {
            reportOverflow(sources, report);
        }
    }

    /** Compiles again to get the frames, which scalac's message leaves out. */
    void reportOverflow(List<Source> sources, Report report) {
        try {
            process(sources, new Report(), RAW_OVERFLOW);
            report.crash(new Trace(StackOverflowError.class.getName(), "", List.of()));
        } catch (StackOverflowError overflow) {
            report.crash(Trace.of(overflow));
        }
    }

    private ScalaMessages process(List<Source> sources, Report report, String... extra) {
        ScalaMessages messages = new ScalaMessages(report);
        try (Workspace workspace = new Workspace(sources, report)) {
            List<String> all = Stream.concat(options.stream(), Stream.of(extra)).toList();
            new dotty.tools.dotc.Driver().process(workspace.commandLine(all), messages, null);
        }
        return messages;
    }
}
