package misjudge;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A type of any of the languages. Classes have their real names until the model is written. */
record Type(Kind kind, String name, List<Type> args) {
    /** {@code OPAQUE} is a type that the model cannot say; its name is its class, if known. */
    enum Kind { TOP, UNIT, VAR, CLASS, NULLABLE, OUT, IN, PRIMITIVE, INTERSECTION, OPAQUE }

    static final Type TOP = new Type(Kind.TOP, "", List.of());
    static final Type UNIT = new Type(Kind.UNIT, "", List.of());
    static final Type UNKNOWN = opaque("");
    /** What a raw type has in place of an argument. */
    static final Type ERASED = new Type(Kind.OPAQUE, "", List.of(TOP));
    static final Type STAR = wrap(Kind.OUT, TOP);
    static final String ARRAY = "Array";

    static Type variable(String name) {
        return new Type(Kind.VAR, name, List.of());
    }

    static Type of(String name, Type... args) {
        return of(name, List.of(args));
    }

    static Type of(String name, List<Type> args) {
        return new Type(Kind.CLASS, name, args);
    }

    static Type opaque(String name) {
        return new Type(Kind.OPAQUE, name, List.of());
    }

    static Type wrap(Kind kind, Type inner) {
        boolean isNullableAlready = inner.is(Kind.NULLABLE) || inner.is(Kind.TOP);
        if (kind == Kind.NULLABLE && isNullableAlready) {
            return inner;
        }
        return new Type(kind, "", List.of(inner));
    }

    static Type intersection(List<Type> parts) {
        if (parts.size() > 1) {
            return new Type(Kind.INTERSECTION, "", parts);
        }
        return parts.isEmpty() ? TOP : parts.get(0);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    boolean isWildcard() {
        return is(Kind.OUT) || is(Kind.IN);
    }

    /** What a wildcard, a nullable or a primitive type wraps. */
    Type inner() {
        return args.get(0);
    }

    Type mapArgs(UnaryOperator<Type> change) {
        if (is(Kind.NULLABLE)) {
            return wrap(kind, change.apply(inner()));
        }
        return args.isEmpty() ? this : new Type(kind, name, args.stream().map(change).toList());
    }

    Type substitute(Map<String, Type> values) {
        return is(Kind.VAR) ? values.getOrDefault(name, this) : mapArgs(arg -> arg.substitute(values));
    }

    boolean contains(Predicate<Type> test) {
        return test.test(this) || args.stream().anyMatch(arg -> arg.contains(test));
    }

    @Override
    public String toString() {
        return switch (kind) {
            case TOP -> "Top";
            case UNIT -> "Unit";
            case VAR -> TypeParam.plain(name);
            case CLASS -> args.isEmpty() ? name : name + "<" + join(",") + ">";
            case NULLABLE -> inner() + "?";
            case OUT -> "out " + inner();
            case IN -> "in " + inner();
            case PRIMITIVE -> "unboxed " + inner();
            case INTERSECTION -> join("&");
            case OPAQUE -> "opaque " + name;
        };
    }

    private String join(String separator) {
        return args.stream().map(Type::toString).collect(Collectors.joining(separator));
    }
}
