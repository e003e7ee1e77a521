package jobs;

import java.io.IOException;
import java.io.StringWriter;
import java.util.Set;
import java.util.function.ToIntFunction;
import jobs.api.Context;
import jobs.api.Job;
import jobs.core.Scheduler;
import jobs.store.Journal;

public class Nightly {
    record Step(String id, Set<String> after, ToIntFunction<Context> work) implements Job<Integer> {
        @Override
        public Integer run(Context context) {
            return work.applyAsInt(context);
        }
    }

    public static void main(String[] arguments) throws IOException {
        try (Journal journal = new Journal("", new StringWriter())) {
            new Scheduler<Integer>(journal, 3)
                    .add(new Step("report", Set.of("count"), context -> context.resultOf("count", Integer.class) * 2))
                    .add(new Step("count", Set.of(), context -> 21))
                    .runAll(true)
                    .forEach((id, result) -> System.out.println(id + ": " + result.map(String::valueOf)));
        }
    }
}
