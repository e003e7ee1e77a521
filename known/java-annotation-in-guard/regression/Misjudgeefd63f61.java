/*
 * @test
 * @summary javac rejects valid code with annotations and record-patterns
 * @compile Misjudgeefd63f61.java
 */

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

class Main {
    static void f() {
        Object v = Same.<Object>of(switch (Same.<Maybe<Object>>of(new Just<Object>("a"))) {
            case Just(Object y1n) when Same.<Boolean>of((Same.<@Marked Boolean>of((@Marked(Marked.LIMIT + 1) Boolean) Same.<Boolean>of(false)))) -> throw new RuntimeException();
            case Just<Object>(Object x1n) -> "a";
            case Empty() -> "a";
        });
    }
}

class Same {
    static <T> T of(T value) { return value; }
}

sealed interface Maybe<T> {}

record Just<T>(T item) implements Maybe<T> {}

record Empty<T>() implements Maybe<T> {}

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
