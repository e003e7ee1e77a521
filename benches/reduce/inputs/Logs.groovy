package ops.logs

import groovy.transform.CompileStatic
import groovy.transform.ToString
import java.time.Duration
import java.time.Instant
import java.util.function.Predicate
import java.util.regex.Matcher
import java.util.regex.Pattern

@CompileStatic
@ToString(includeNames = true)
class Request {
    Instant at
    String client
    String method
    String path
    int status
    long millis

    boolean isFailure() { status >= 500 }

    String getRoute() {
        path.replaceAll('/[0-9]+', '/:id').takeWhile { it != '?' }
    }
}

@CompileStatic
class LogParser {
    private static final Pattern LINE = ~/(\S+) (\S+) "(\w+) (\S+)" (\d{3}) (\d+)ms/

    final List<String> rejected = []

    Request parse(String line) {
        Matcher match = LINE.matcher(line)
        if (!match.matches()) {
            rejected << line
            return null
        }
        try {
            return new Request(
                at: Instant.parse(match.group(1)),
                client: match.group(2),
                method: match.group(3),
                path: match.group(4),
                status: match.group(5).toInteger(),
                millis: match.group(6).toLong())
        } catch (RuntimeException ignored) {
            rejected << line
            return null
        }
    }

    List<Request> parseAll(String text) {
        text.readLines().findAll { String it -> it.trim() }.collect { String it -> parse(it) }.findAll { it != null }
    }
}

/** Counts values in buckets that double in width. */
@CompileStatic
class Histogram {
    private final long[] counts = new long[32]
    private long total

    void record(long value) {
        int bucket = value <= 0 ? 0 : 64 - Long.numberOfLeadingZeros(value)
        counts[Math.min(bucket, counts.length - 1)] += 1
        total++
    }

    long percentile(double share) {
        long wanted = (long) Math.ceil(total * share)
        long seen = 0
        for (int i = 0; i < counts.length; i++) {
            seen += counts[i]
            if (seen >= wanted) {
                return 1L << i
            }
        }
        return Long.MAX_VALUE
    }

    Tuple2<Long, Long> spread() {
        return new Tuple2<Long, Long>(percentile(0.5d), percentile(0.99d))
    }
}

@CompileStatic
class Window<T> {
    private final Deque<Tuple2<Instant, T>> items = new ArrayDeque<>()
    private final Duration width

    Window(Duration width) {
        this.width = width
    }

    void add(Instant at, T item) {
        items.addLast(new Tuple2<Instant, T>(at, item))
        while (items.peekFirst().v1.isBefore(at.minus(width))) {
            items.removeFirst()
        }
    }

    int count(Predicate<T> test) {
        int found = 0
        for (Tuple2<Instant, T> item : items) {
            if (test.test(item.v2)) found++
        }
        return found
    }

    int size() { items.size() }
}

@CompileStatic
abstract class Alarm {
    final String name
    protected boolean ringing

    Alarm(String name) {
        this.name = name
    }

    protected abstract boolean isBad(Request request)

    String observe(Request request) {
        boolean before = ringing
        ringing = isBad(request)
        if (ringing == before) {
            return null
        }
        return "${request.at} ${name} ${ringing ? 'began' : 'ended'}"
    }
}

@CompileStatic
class FailureRate extends Alarm {
    private final Window<Request> recent = new Window<Request>(Duration.ofMinutes(5))
    private final double limit

    FailureRate(double limit) {
        super('failures')
        this.limit = limit
    }

    @Override
    protected boolean isBad(Request request) {
        recent.add(request.at, request)
        return recent.size() >= 3 && recent.count { Request it -> it.failure } > limit * recent.size()
    }
}

@CompileStatic
class Digest {
    private final Map<String, Histogram> latencies = new TreeMap<>()
    private final Map<String, Integer> byClient = [:]
    private final List<Alarm> alarms
    private final List<String> notes = []

    Digest(List<Alarm> alarms) {
        this.alarms = alarms
    }

    void feed(Request request) {
        String key = "${request.method} ${request.route}"
        latencies.computeIfAbsent(key) { new Histogram() }.record(request.millis)
        byClient[request.client] = (byClient[request.client] ?: 0) + 1
        for (Alarm alarm : alarms) {
            String note = alarm.observe(request)
            if (note) {
                notes << note
            }
        }
    }

    String render(int width) {
        StringBuilder out = new StringBuilder()
        for (Map.Entry<String, Histogram> entry : latencies.entrySet()) {
            out << entry.key.padRight(width)
            if (entry.value != null) {
                def (Long typical, Long worst) = entry.value.spread()
                out << " ${typical} ms, at worst ${worst} ms"
            }
            out << '\n'
        }
        String busiest = byClient.max { Map.Entry<String, Integer> it -> it.value }?.key
        out << "busiest client: ${busiest ?: 'none'}\n"
        notes.each { String it -> out << it << '\n' }
        return out.toString()
    }

    static void main(String[] arguments) {
        LogParser parser = new LogParser()
        Digest digest = new Digest([new FailureRate(0.25d)] as List<Alarm>)
        String sample = '''
            2024-05-01T10:00:00Z alpha "GET /orders/12" 200 31ms
            2024-05-01T10:00:02Z beta "POST /orders" 503 1204ms
        '''.stripIndent()
        parser.parseAll(sample).each { Request it -> digest.feed(it) }
        print digest.render(24)
    }
}
