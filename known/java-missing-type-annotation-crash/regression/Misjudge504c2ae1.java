/*
 * @test
 * @summary javac crashes on invalid code, in code with annotations and a lambda
 * @comment Put the errors that the fixed compiler gives in Misjudge504c2ae1.out.
 * @compile/fail/ref=Misjudge504c2ae1.out -XDrawDiagnostics -XDdev Misjudge504c2ae1.java
 */

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.function.Consumer;

class Main {
    static void f(AtomicLongFieldUpdater<Object> x) {
        Object v = Same.<Long>of(((java.util.function.@Marked UnaryOperator<@Marked Long>) (final @Marked Long given_1) -> {
            @Marked Long held_1 = given_1;
            return held_1;
        }).apply(Same.<Long>of(x.incrementAndGet((Consumer<Object>) (Object w) -> {
            { // error
                java.util.function.Supplier<Object> make_2 = () -> {
                    java.util.List<@Missing(lost = @Gone) String> all_2 = new java.util.@Missing ArrayList<>() {};
                    return "a";
                };
            }
        }))));
    }
}

@Target({ElementType.TYPE_USE, ElementType.PARAMETER})
@Retention(RetentionPolicy.RUNTIME)
@Repeatable(Marks.class)
@interface Marked {
    int LIMIT = 3;
    int value() default 0;
}

@Target({ElementType.TYPE_USE, ElementType.PARAMETER})
@Retention(RetentionPolicy.RUNTIME)
@interface Marks { Marked[] value(); }

class Same {
    static <T> T of(T value) { return value; }
}
