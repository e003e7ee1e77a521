package jobs.api;

import java.util.Map;
import java.util.function.Consumer;

public final class Context {
    private final Map<String, Object> results;
    private final Consumer<String> log;

    public Context(Map<String, Object> results, Consumer<String> log) {
        this.results = results;
        this.log = log;
    }

    public <T> T resultOf(String id, Class<T> type) {
        Object result = results.get(id);
        if (!type.isInstance(result)) {
            throw new IllegalStateException(id + " gave no " + type.getSimpleName());
        }
        return type.cast(result);
    }

    public void log(String format, Object... values) {
        log.accept(String.format(format, values));
    }
}
