package misjudge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Records which probes a compile hits, in the order of their first hits. Rust calls it through JNI. */
public final class Spectrum {
    /** Several times what kotlinc, the largest, needs. */
    private static final int MOST_PROBES = 1 << 22;
    /** Causes may form a cycle. */
    private static final int MOST_CAUSES = 100;

    private static final boolean[] IS_HIT = new boolean[MOST_PROBES];
    private static final int[] ORDER = new int[MOST_PROBES];
    private static final BitSet DESCRIBED = new BitSet();
    private static final List<Method> METHODS = new ArrayList<>();
    /** The last root cause of each class that a handler caught. */
    private static final Map<String, Throw> THROWS = new HashMap<>();
    private static int hitCount;
    private static int probeCount;
    private static int hitsBeforeRun = MOST_PROBES;
    private static int classesHash;

    /** {@code lines} has an element for each of its probes. */
    private record Method(String owner, String name, String file, int firstProbe, int[] lines) {}

    private record Throw(Throwable root, int hitsBefore) {}

    private Spectrum() {}

    public static void hit(int probe) {
        if (!IS_HIT[probe]) {
            IS_HIT[probe] = true;
            ORDER[hitCount++] = probe;
        }
    }

    public static void equal(int left, int right, int probe) {
        hit(left == right ? probe + 1 : probe);
    }

    public static void less(int left, int right, int probe) {
        hit(left < right ? probe + 1 : probe);
    }

    public static void greater(int left, int right, int probe) {
        hit(left > right ? probe + 1 : probe);
    }

    public static void same(Object left, Object right, int probe) {
        hit(left == right ? probe + 1 : probe);
    }

    public static synchronized void caught(Throwable thrown, int probe) {
        Throwable root = thrown;
        for (int depth = 0; depth < MOST_CAUSES && root.getCause() != null; depth++) {
            root = root.getCause();
        }
        Throw last = THROWS.get(root.getClass().getName());
        if (last == null || last.root != root) {
            THROWS.put(root.getClass().getName(), new Throw(root, hitCount));
        }
        hit(probe);
    }

    /** Groovy's programs run in the compiler's own classes, which is no part of the compile. */
    static synchronized void built(Map<String, byte[]> classes) {
        hitsBeforeRun = hitCount;
        classesHash = classes.values().stream().mapToInt(Arrays::hashCode).sum();
    }

    /** It must be called before {@link #take}. */
    static synchronized int classesHash() {
        return classesHash;
    }

    /** Returns the first of the method's probes. */
    static synchronized int register(String owner, String name, String file, int[] lines) {
        int first = probeCount;
        if (first + lines.length > MOST_PROBES) {
            throw new IllegalStateException("too many probes");
        }
        probeCount += lines.length;
        METHODS.add(new Method(owner, name, file, first, lines));
        return first;
    }

    /**
     * A line for each method that is hit for the first time: its class, name, file, first probe and
     * the line of each probe, with tabs between. It must be called before {@link #take}.
     */
    static synchronized String describeNewMethods() {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < hitCount; at++) {
            if (!DESCRIBED.get(ORDER[at])) {
                Method method = methodOf(ORDER[at]);
                DESCRIBED.set(method.firstProbe, method.firstProbe + method.lines.length);
                text.append(String.join("\t", method.owner, method.name, method.file));
                text.append('\t').append(method.firstProbe);
                for (int line : method.lines) {
                    text.append('\t').append(line);
                }
                text.append('\n');
            }
        }
        return text.toString();
    }

    /**
     * The probes hit since the last call. After a crash with this class of exception, those that
     * were hit only to unwind the stack and report it are left out.
     */
    static synchronized int[] take(String crash) {
        Throw fatal = THROWS.get(crash);
        int[] hits = Arrays.copyOf(ORDER, fatal == null ? Math.min(hitCount, hitsBeforeRun) : fatal.hitsBefore);
        Arrays.fill(IS_HIT, 0, probeCount, false);
        hitCount = 0;
        hitsBeforeRun = MOST_PROBES;
        classesHash = 0;
        THROWS.clear();
        return hits;
    }

    private static Method methodOf(int probe) {
        int low = 0;
        int high = METHODS.size();
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (METHODS.get(middle).firstProbe <= probe) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return METHODS.get(low);
    }
}
