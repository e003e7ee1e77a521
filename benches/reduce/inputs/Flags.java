package rollout;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Decides which users see which features. */
public class Flags {
    private static final int BUCKETS = 10_000;

    private final Map<String, Flag> flags = new TreeMap<>();
    private final List<Listener> listeners = new ArrayList<>();
    private final Overrides<Boolean> overrides = new Overrides<>();
    private final Clock clock;

    public Flags(Clock clock) {
        this.clock = clock;
    }

    public interface Listener {
        void decided(String flag, User user, Decision decision);

        default void changed(Flag flag) {}
    }

    public record User(long id, String country, Set<String> groups) {
        public User {
            groups = Set.copyOf(groups);
        }

        boolean isIn(String group) {
            return groups.contains(group);
        }
    }

    public record Decision(boolean enabled, Reason reason) {}

    public enum Reason {
        UNKNOWN("no such flag"),
        EXPIRED("past its end date"),
        FORCED("set for this user"),
        RULE("a rule matched"),
        DEFAULT("no rule matched");

        private final String text;

        Reason(String text) {
            this.text = text;
        }

        @Override
        public String toString() {
            return text;
        }
    }

    static final class Build {
        static final boolean INTERNAL = false;
        static final boolean AUDITING = INTERNAL;
        static final int MAX_DEPTH = 16;
        static final String CHANNEL = INTERNAL ? "nightly" : "stable";

        private Build() {}
    }

    static class Overrides<V> {
        private final Map<Long, Map<String, V>> byUser = new HashMap<>();

        void put(User user, String flag, V value) {
            byUser.computeIfAbsent(user.id(), id -> new HashMap<>()).put(flag, value);
        }

        V get(User user, String flag, V otherwise) {
            return byUser.getOrDefault(user.id(), Collections.emptyMap()).getOrDefault(flag, otherwise);
        }

        int forget(String flag) {
            int removed = 0;
            for (Map<String, V> values : byUser.values()) {
                if (values.remove(flag) != null) {
                    removed++;
                }
            }
            return removed;
        }
    }

    public static final class Rule {
        final int priority;
        final Predicate<User> audience;
        final double share;

        Rule(int priority, Predicate<User> audience, double share) {
            if (share < 0 || share > 1) {
                throw new IllegalArgumentException("a share of " + share);
            }
            this.priority = priority;
            this.audience = audience;
            this.share = share;
        }
    }

    public static final class Flag {
        private final String name;
        private final List<Rule> rules = new ArrayList<>();
        private final List<String> requires = new ArrayList<>();
        private Instant end = Instant.MAX;

        Flag(String name) {
            this.name = name;
        }

        public Flag rule(int priority, Predicate<User> audience, double share) {
            rules.add(new Rule(priority, audience, share));
            rules.sort(Comparator.comparingInt((Rule rule) -> rule.priority).reversed());
            return this;
        }

        public Flag requiring(String... others) {
            Collections.addAll(requires, others);
            return this;
        }

        public Flag until(Instant end) {
            this.end = end;
            return this;
        }
    }

    public Flag define(String name) {
        Flag flag = flags.computeIfAbsent(name, Flag::new);
        listeners.forEach(listener -> listener.changed(flag));
        return flag;
    }

    public void force(User user, String name, boolean value) {
        overrides.put(user, name, value);
    }

    static int bucket(String name, long id) {
        long hash = 0xcbf29ce484222325L;
        for (char c : (name + ':' + id).toCharArray()) {
            hash = (hash ^ c) * 0x100000001b3L;
        }
        return (int) Math.floorMod(hash, (long) BUCKETS);
    }

    private Decision decide(String name, User user, int depth) {
        Flag flag = flags.get(name);
        if (flag == null || depth > Build.MAX_DEPTH) {
            return new Decision(false, Reason.UNKNOWN);
        }
        if (clock.instant().isAfter(flag.end)) {
            return new Decision(false, Reason.EXPIRED);
        }
        for (String required : flag.requires) {
            if (!decide(required, user, depth + 1).enabled()) {
                return new Decision(false, Reason.RULE);
            }
        }
        synchronized (overrides) {
            if (user.isIn("testers")) {
                Boolean wanted = overrides.get(user, name, Boolean.FALSE);
                Object audited = wanted && Build.AUDITING;
                if (wanted) {
                    return new Decision(true, Reason.FORCED);
                }
            }
        }
        Optional<Rule> match = flag.rules.stream().filter(rule -> rule.audience.test(user)).findFirst();
        return match.map(rule -> new Decision(bucket(name, user.id()) < rule.share * BUCKETS, Reason.RULE))
                .orElseGet(() -> new Decision(false, Reason.DEFAULT));
    }

    public boolean isEnabled(String name, User user) {
        Decision decision = decide(name, user, 0);
        for (Listener listener : listeners) {
            try {
                listener.decided(name, user, decision);
            } catch (RuntimeException failure) {
                System.err.println("a listener failed on " + Build.CHANNEL + ": " + failure);
            }
        }
        return decision.enabled();
    }

    public List<String> retire() {
        List<String> expired = flags.values().stream()
                .filter(flag -> flag.end.isBefore(clock.instant()))
                .map(flag -> flag.name)
                .collect(Collectors.toList());
        for (String name : expired) {
            flags.remove(name);
            overrides.forget(name);
        }
        return expired;
    }

    public static void main(String[] arguments) {
        Flags flags = new Flags(Clock.systemUTC());
        flags.define("search").rule(1, user -> true, 0.5);
        flags.define("voice").requiring("search").rule(2, user -> user.country().equals("NZ"), 1.0);
        flags.listeners.add((flag, user, decision) -> System.out.println(flag + ": " + decision.reason()));
        System.out.println(flags.isEnabled("voice", new User(12, "NZ", Set.of("testers"))));
    }
}
