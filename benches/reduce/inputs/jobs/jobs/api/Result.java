package jobs.api;

import java.util.function.Function;

public sealed interface Result<R> {
    record Done<R>(R value) implements Result<R> {}

    record Failed<R>(Exception cause, int attempts) implements Result<R> {}

    record Skipped<R>(String because) implements Result<R> {}

    default <S> Result<S> map(Function<? super R, ? extends S> change) {
        if (this instanceof Done<R> done) {
            return new Done<>(change.apply(done.value()));
        }
        if (this instanceof Failed<R> failed) {
            return new Failed<>(failed.cause(), failed.attempts());
        }
        return new Skipped<>(((Skipped<R>) this).because());
    }
}
