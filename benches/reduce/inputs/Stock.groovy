package warehouse

import groovy.transform.CompileStatic
import java.time.LocalDate
import java.util.function.Function

/** Somewhere to look values up. */
interface Source<T> {
    T fetch(String key, T otherwise)

    int size()
}

@CompileStatic
class Shelf<T> implements Source<T> {
    protected final Map<String, T> slots = new LinkedHashMap<String, T>()
    final String label

    Shelf(String label) {
        this.label = label
    }

    void store(String key, T value) {
        if (slots.containsKey(key)) {
            throw new IllegalStateException("${label} already holds ${key}")
        }
        slots.put(key, value)
    }

    @Override
    T fetch(String key, T otherwise) {
        return slots.containsKey(key) ? slots.get(key) : otherwise
    }

    @Override
    int size() { slots.size() }

    List<String> keys() { slots.keySet().toList() }
}

@CompileStatic
class Checks {
    static int failures = 0

    static <X, Y extends X> X present(X value) {
        if (value == null) {
            failures++
            throw new IllegalArgumentException('a value is missing')
        }
        return value
    }

    static int positive(int number, String what) {
        if (number <= 0) {
            failures++
            throw new IllegalArgumentException("${what} must be positive")
        }
        return number
    }
}

@CompileStatic
class Lot implements Comparable<Lot> {
    final String product
    final LocalDate expires
    int units

    Lot(String product, LocalDate expires, int units) {
        this.product = product
        this.expires = expires
        this.units = Checks.positive(units, 'units')
    }

    boolean isStale(LocalDate today) { !expires.isAfter(today) }

    @Override
    int compareTo(Lot other) { expires.compareTo(other.expires) }

    @Override
    String toString() { "${units} x ${product} until ${expires}" }
}

enum Move {
    RECEIVED, PICKED, SCRAPPED
}

@CompileStatic
class Movement {
    Move kind
    String product
    int units

    int getSigned() { kind == Move.RECEIVED ? units : -units }
}

@CompileStatic
class Forecast {
    private final Map<String, Double> perDay = [:]
    private final double smoothing

    Forecast(double smoothing) {
        this.smoothing = smoothing
    }

    void learn(String product, int sold) {
        Double known = perDay.get(product)
        double next = known == null ? (double) sold : known + smoothing * (sold - known)
        perDay.put(product, next)
    }

    int needed(String product, int days) {
        return (int) Math.ceil(perDay.getOrDefault(product, 0.0d) * days)
    }
}

@CompileStatic
class Catalogue {
    private final List<String> misses = []

    /** Asks each source in turn, for as long as the answer is the default. */
    public <X> X first(List<Source<X>> sources, String key, X otherwise) {
        X answer = otherwise
        for (Source<X> source : sources) {
            if (source.size() == 0) {
                continue
            }
            try {
                answer = Checks.<Source<X>, Source<X>>present(source).fetch(key, otherwise)
            } catch (IllegalArgumentException ignored) {
                misses.add(key)
            }
            if (answer != otherwise) {
                break
            }
        }
        return answer
    }

    String complaints() { misses.unique().join(', ') }
}

@CompileStatic
class Warehouse {
    private final Map<String, PriorityQueue<Lot>> lots = new TreeMap<String, PriorityQueue<Lot>>()
    private final List<Movement> journal = []
    private final Forecast forecast = new Forecast(0.3d)

    void receive(Lot lot) {
        if (!lots.containsKey(lot.product)) {
            lots.put(lot.product, new PriorityQueue<Lot>())
        }
        lots.get(lot.product).add(lot)
        journal.add(new Movement(kind: Move.RECEIVED, product: lot.product, units: lot.units))
    }

    int pick(String product, int wanted, LocalDate today) {
        PriorityQueue<Lot> queue = lots.get(product)
        int picked = 0
        while (queue && picked < wanted) {
            Lot lot = queue.peek()
            boolean stale = lot.isStale(today)
            int units = stale ? lot.units : Math.min(lot.units, wanted - picked)
            journal.add(new Movement(kind: stale ? Move.SCRAPPED : Move.PICKED, product: product, units: units))
            lot.units -= units
            if (!stale) picked += units
            if (lot.units == 0) queue.poll()
        }
        forecast.learn(product, wanted)
        return picked
    }

    int onHand(String product) {
        int sum = 0
        journal.each { Movement movement ->
            if (movement.product == product) sum += movement.signed
        }
        return sum
    }

    Map<String, Integer> orders(Function<String, Integer> leadDays) {
        Map<String, Integer> missing = [:]
        for (String product : lots.keySet()) {
            int lacking = forecast.needed(product, leadDays.apply(product)) - onHand(product)
            if (lacking > 0) {
                missing.put(product, lacking)
            }
        }
        return missing
    }

    static void main(String[] arguments) {
        LocalDate today = LocalDate.of(2024, 6, 1)
        Warehouse warehouse = new Warehouse()
        warehouse.receive(new Lot('milk', today.plusDays(3), 40))
        warehouse.receive(new Lot('milk', today.minusDays(1), 5))
        println warehouse.pick('milk', 25, today)

        Shelf<Integer> leadTimes = new Shelf<Integer>('lead times')
        leadTimes.store('milk', 2)
        Map<String, Integer> orders = warehouse.orders { String product -> leadTimes.fetch(product, 7) }
        orders.each { String product, Integer units -> println "order ${units} x ${product}" }
    }
}
