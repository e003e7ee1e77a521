package misjudge;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/** What Rust calls through JNI. An exception from here is the harness's failure. */
final class Bridge {
    private final Session session;
    private final CompilerThread thread;
    private boolean spent;

    Bridge(String compiler, String[] options, long limitMillis) throws Exception {
        // Compilers print crashes and progress directly, and the process's streams are not theirs.
        PrintStream discard = new PrintStream(OutputStream.nullOutputStream());
        System.setOut(discard);
        System.setErr(discard);
        session = new Session(compiler, List.of(options));
        thread = new CompilerThread(Duration.ofMillis(limitMillis));
    }

    /** Returns the report as JSON in UTF-8. */
    byte[] compile(String[] names, String[] texts, String entry) throws Throwable {
        List<Source> sources = new ArrayList<>();
        for (int i = 0; i < names.length; i++) {
            sources.add(new Source(names[i], texts[i]));
        }
        Report report;
        try {
            report = thread.run(() -> session.compile(sources, Session.Entry.valueOf(entry)));
        } catch (TimeoutException e) {
            spent = true;
            report = Report.timedOut(thread.frames());
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof OutOfMemoryError)) {
                throw e.getCause();
            }
            report = new Report();
            report.crash(Trace.of(e));
        }
        spent |= report.trace() != null && report.trace().damagesJvm();
        return report.toJson().getBytes(StandardCharsets.UTF_8);
    }

    boolean hasFastEntry() throws Exception {
        return thread.run(session::hasFastEntry);
    }

    boolean isSpent() {
        return spent;
    }

    byte[] hits() {
        return Probes.HITS;
    }

    void clearHits() {
        Probes.clear();
    }
}
