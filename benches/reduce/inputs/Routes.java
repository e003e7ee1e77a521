package transit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Plans journeys over a network of stops. */
public final class Routes {
    enum Mode { WALK, BUS, TRAM, FERRY }

    enum Goal { FASTEST, CHEAPEST, LEAST_WALKING }

    record Stop(String name, double x, double y) {
        double distanceTo(Stop other) {
            return Math.hypot(x - other.x, y - other.y);
        }
    }

    interface Edge<N> {
        N from();

        N to();
    }

    record Leg(Stop from, Stop to, Mode mode, int minutes) implements Edge<Stop> {
        Leg reversed() {
            return new Leg(to, from, mode, minutes);
        }
    }

    static class Graph<N, E extends Edge<N>> {
        private final Map<N, List<E>> outgoing = new HashMap<>();

        void add(E edge) {
            outgoing.computeIfAbsent(edge.from(), node -> new ArrayList<>()).add(edge);
            outgoing.putIfAbsent(edge.to(), new ArrayList<>());
        }

        List<E> leaving(N node) {
            return outgoing.getOrDefault(node, List.of());
        }

        Iterable<N> reachable(N start) {
            return () -> new Iterator<N>() {
                private final Deque<N> queue = new ArrayDeque<>(List.of(start));
                private final Set<N> seen = new HashSet<>(queue);

                @Override
                public boolean hasNext() {
                    return !queue.isEmpty();
                }

                @Override
                public N next() {
                    if (queue.isEmpty()) {
                        throw new NoSuchElementException();
                    }
                    N node = queue.poll();
                    for (E edge : leaving(node)) {
                        if (seen.add(edge.to())) {
                            queue.add(edge.to());
                        }
                    }
                    return node;
                }
            };
        }

        /** Dijkstra's algorithm. */
        Optional<List<E>> shortest(N start, N goal, ToDoubleFunction<? super E> cost) {
            record Visit<M>(M node, double total) {}
            Map<N, Double> best = new HashMap<>();
            Map<N, E> via = new HashMap<>();
            PriorityQueue<Visit<N>> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::total));
            open.add(new Visit<>(start, 0));
            best.put(start, 0.0);
            while (!open.isEmpty()) {
                Visit<N> visit = open.poll();
                if (visit.node().equals(goal)) {
                    return Optional.of(unwind(via, goal));
                }
                if (visit.total() > best.get(visit.node())) {
                    continue;
                }
                for (E edge : leaving(visit.node())) {
                    double total = visit.total() + cost.applyAsDouble(edge);
                    if (total < best.getOrDefault(edge.to(), Double.POSITIVE_INFINITY)) {
                        best.put(edge.to(), total);
                        via.put(edge.to(), edge);
                        open.add(new Visit<>(edge.to(), total));
                    }
                }
            }
            return Optional.empty();
        }

        private List<E> unwind(Map<N, E> via, N goal) {
            Deque<E> path = new ArrayDeque<>();
            for (E edge = via.get(goal); edge != null; edge = via.get(edge.from())) {
                path.addFirst(edge);
            }
            return List.copyOf(path);
        }
    }

    static final class Fares {
        private final Map<Mode, Integer> boarding = new EnumMap<>(Mode.class);
        private final int perKilometre;

        Fares(int perKilometre) {
            this.perKilometre = perKilometre;
            boarding.put(Mode.BUS, 150);
            boarding.put(Mode.TRAM, 180);
            boarding.put(Mode.FERRY, 420);
        }

        double price(Leg leg) {
            if (leg.mode() == Mode.WALK) {
                return 0;
            }
            return boarding.get(leg.mode()) + perKilometre * leg.from().distanceTo(leg.to());
        }
    }

    private final Graph<Stop, Leg> network = new Graph<>();
    private final Map<String, Stop> stops = new HashMap<>();
    private final Fares fares = new Fares(12);

    Stop stop(String name, double x, double y) {
        Stop stop = new Stop(name, x, y);
        for (Stop other : stops.values()) {
            double kilometres = stop.distanceTo(other);
            if (kilometres < 1.5) {
                connect(new Leg(stop, other, Mode.WALK, (int) Math.ceil(kilometres * 12)));
            }
        }
        stops.put(name, stop);
        return stop;
    }

    void connect(Leg leg) {
        network.add(leg);
        network.add(leg.reversed());
    }

    void line(Mode mode, int minutes, Stop... along) {
        for (int i = 1; i < along.length; i++) {
            connect(new Leg(along[i - 1], along[i], mode, minutes));
        }
    }

    List<Leg> plan(String from, String to, Goal goal, boolean hasPass) {
        Stop start = stops.get(from);
        Stop end = stops.get(to);
        if (start == null || end == null) {
            throw new IllegalArgumentException("unknown stop: " + (start == null ? from : to));
        }
        Optional<List<Leg>> found = switch (goal) {
            case FASTEST -> network.shortest(start, end, leg -> leg.minutes());
            case LEAST_WALKING -> network.shortest(start, end, leg -> leg.mode() == Mode.WALK ? 100 : 1);
            case CHEAPEST -> {
                if (hasPass) {
                    yield Optional.of(plan(from, to, Goal.FASTEST, true));
                }
                yield network.shortest(start, end, fares::price);
            }
        };
        return found.orElseThrow(() -> new NoSuchElementException("no way to " + to));
    }

    static String describe(List<Leg> legs) {
        StringBuilder text = new StringBuilder();
        Mode last = null;
        int minutes = 0;
        for (Leg leg : legs) {
            if (leg.mode() != last) {
                text.append(leg.mode()).append(" from ").append(leg.from().name()).append('\n');
            }
            last = leg.mode();
            minutes += leg.minutes();
        }
        return text.append(minutes).append(" minutes").toString();
    }

    public static void main(String[] arguments) {
        Routes routes = new Routes();
        Stop harbour = routes.stop("Harbour", 0, 0);
        Stop market = routes.stop("Market", 1, 0.5);
        Stop heights = routes.stop("Heights", 6, 4);
        routes.line(Mode.TRAM, 7, harbour, market, heights);
        System.out.println(describe(routes.plan("Harbour", "Heights", Goal.CHEAPEST, false)));
    }
}
