import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

class Main {
    static void f() {
        Object v = new Marking<Object>().pass("a");
    }
    static void start() {
        Main.f();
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

class Marking<T> {
    class Part<Own> { <@Marked N> Part(@Marked Marking<T> Marking.this) {} }
    static final java.util.function.IntFunction<Object> MAKE = @Marked(1) int @Marked(2) [] @Marked [] ::new;
    T pass(T value) {
        java.util.function.Supplier<@Marked Marking<T>.@Marked(1) Part<? extends @Marked Number>> make = @Marked Part<@Marked Integer>::<@Marked String>new;
        Object part = this.new <@Marked String> @Marked Part<@Marked int @Marked []>() {};
        java.util.function.UnaryOperator<T> same = (java.util.function.@Marked(4) UnaryOperator<T> & @Marked Cloneable) java.util.Objects::<@Marked T>requireNonNull;
        return value;
    }
}

class Run {
    public static void main(String[] args) { Main.start(); }
}
