package misjudge;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Map;
import java.util.function.Consumer;

/** The flags that an instrumented compiler sets. */
public final class Probes {
    /** A constant array, so that the JIT turns a probe into one store with no bounds check. */
    public static final byte[] HITS = new byte[Integer.getInteger("misjudge.probes", 0)];

    /** Gets a program's classes before they run. The agent of {@code harness/spectrum} sets it. */
    static volatile Consumer<Map<String, byte[]>> beforeRun = classes -> {};

    private static final Deque<byte[]> SAVED = new ArrayDeque<>();

    private Probes() {}

    /** Starts one-off work, such as a class initialiser, that is no program's coverage. */
    public static synchronized void suspend() {
        SAVED.push(HITS.clone());
    }

    /** Forgets every hit since the matching {@link #suspend}. */
    public static synchronized void resume() {
        System.arraycopy(SAVED.pop(), 0, HITS, 0, HITS.length);
    }

    static void clear() {
        Arrays.fill(HITS, (byte) 0);
    }
}
