package jobs.api;

import java.time.Duration;
import java.util.Set;

public interface Job<R> {
    String id();

    R run(Context context) throws Exception;

    default Set<String> after() {
        return Set.of();
    }

    default Duration timeout() {
        return Duration.ofMinutes(5);
    }
}
