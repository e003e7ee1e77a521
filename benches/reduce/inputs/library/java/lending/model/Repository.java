package lending.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

public class Repository<K, V> {
    private final Map<K, V> rows = new LinkedHashMap<>();
    private final Function<V, K> key;

    public Repository(Function<V, K> key) {
        this.key = key;
    }

    public V save(V value) {
        rows.put(key.apply(value), value);
        return value;
    }

    public V find(K id) {
        return rows.get(id);
    }

    public List<V> where(Predicate<? super V> test) {
        List<V> found = new ArrayList<>();
        for (V value : rows.values()) {
            if (test.test(value)) {
                found.add(value);
            }
        }
        return found;
    }
}
