package jobs.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jobs.api.Job;

/** Sorts jobs so that each follows those that it needs. */
final class Order<R> {
    private enum Mark { OPEN, CLOSED }

    private final Map<String, Job<R>> byId = new HashMap<>();
    private final Map<String, Mark> marks = new HashMap<>();
    private final List<Job<R>> sorted = new ArrayList<>();

    static <R> List<Job<R>> of(Collection<Job<R>> jobs) {
        Order<R> order = new Order<>();
        jobs.forEach(job -> order.byId.put(job.id(), job));
        jobs.forEach(order::visit);
        return order.sorted;
    }

    private void visit(Job<R> job) {
        Mark mark = marks.putIfAbsent(job.id(), Mark.OPEN);
        if (mark == Mark.OPEN) {
            throw new IllegalArgumentException("a cycle through " + job.id());
        } else if (mark == null) {
            for (String needed : job.after()) {
                visit(byId.get(needed));
            }
            marks.put(job.id(), Mark.CLOSED);
            sorted.add(job);
        }
    }
}
