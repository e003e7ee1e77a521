package jobs.core;

import java.time.Duration;
import java.util.Set;
import jobs.api.Job;

/** A job that behaves as another one, except where a subclass says otherwise. */
public abstract class Decorator<R> implements Job<R> {
    protected final Job<R> inner;

    protected Decorator(Job<R> inner) {
        this.inner = inner;
    }

    @Override
    public String id() {
        return inner.id();
    }

    @Override
    public Set<String> after() {
        return inner.after();
    }

    @Override
    public Duration timeout() {
        return inner.timeout();
    }
}
