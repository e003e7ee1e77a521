package jobs.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

public class Journal implements AutoCloseable {
    public enum Kind { STARTED, FINISHED }

    public record Entry(Instant at, String job, Kind kind) {
        static Entry parse(String line) {
            String[] fields = line.split("\t", 3);
            return new Entry(Instant.parse(fields[0]), fields[1], Kind.valueOf(fields[2]));
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Writer out;

    public Journal(String earlier, Writer out) {
        earlier.lines().map(Entry::parse).forEach(entries::add);
        this.out = out;
    }

    public synchronized void append(String job, Kind kind) {
        Entry entry = new Entry(Instant.now(), job, kind);
        try {
            out.write(entry.at() + "\t" + job + "\t" + kind + "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        entries.add(entry);
    }

    public synchronized boolean hasFinished(String job) {
        return entries.stream().anyMatch(entry -> entry.kind() == Kind.FINISHED && entry.job().equals(job));
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
