package jobs.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import jobs.api.Context;
import jobs.api.Job;
import jobs.api.Result;
import jobs.store.Journal;

public class Scheduler<R> {
    private final List<Job<R>> jobs = new ArrayList<>();
    private final Journal journal;
    private final int attempts;

    public Scheduler(Journal journal, int attempts) {
        this.journal = journal;
        this.attempts = attempts;
    }

    public Scheduler<R> add(Job<R> job) {
        jobs.add(job);
        return this;
    }

    private List<Job<R>> prepared(boolean audited) {
        List<Job<R>> ordered = Order.of(jobs);
        if (audited) {
            return ordered.stream()
                    .filter(job -> !journal.hasFinished(job.id()))
                    .<Job<R>>map(job -> new Decorator<R>(job) {
                        @Override
                        public R run(Context context) throws Exception {
                            journal.append(id(), Journal.Kind.STARTED);
                            R value = inner.run(context);
                            journal.append(id(), Journal.Kind.FINISHED);
                            return value;
                        }
                    })
                    .collect(Collectors.toList());
        }
        return ordered;
    }

    private Result<R> attempt(Job<R> job, Context context) {
        Exception last = null;
        for (int i = 1; i <= attempts; i++) {
            try {
                return new Result.Done<>(job.run(context));
            } catch (Exception failure) {
                context.log("%s failed on attempt %d", job.id(), i);
                last = failure;
            }
        }
        return new Result.Failed<>(last, attempts);
    }

    public Map<String, Result<R>> runAll(boolean audited) {
        Map<String, Result<R>> results = new LinkedHashMap<>();
        Map<String, Object> values = new HashMap<>();
        Context context = new Context(values, System.err::println);
        for (Job<R> job : prepared(audited)) {
            Result<R> result = values.keySet().containsAll(job.after())
                    ? attempt(job, context)
                    : new Result.Skipped<>("a job that it needs failed");
            if (result instanceof Result.Done<R> done) {
                values.put(job.id(), done.value());
            }
            results.put(job.id(), result);
        }
        return results;
    }
}
