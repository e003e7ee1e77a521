package misjudge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Java's types as Kotlin maps them. */
final class KotlinJavaTypes {
    /** Kotlin's class for each mapped class of Java: the mutable one where there are two. */
    static final Map<String, String> MAPPED = new HashMap<>();
    private static final Map<String, String> READ_ONLY = new HashMap<>();
    private static final Type OBJECT = Type.of("java.lang.Object");

    static {
        for (String name : List.of("String", "CharSequence", "Throwable", "Cloneable", "Number", "Comparable", "Enum",
                "Boolean", "Byte", "Short", "Long", "Float", "Double")) {
            MAPPED.put("java.lang." + name, "kotlin." + name);
        }
        MAPPED.put("java.lang.Integer", "kotlin.Int");
        MAPPED.put("java.lang.Character", "kotlin.Char");
        MAPPED.put("java.lang.annotation.Annotation", "kotlin.Annotation");
        for (String name : List.of("Iterable", "Iterator", "ListIterator", "Collection", "List", "Set", "Map",
                "Map.Entry")) {
            String java = (name.equals("Iterable") ? "java.lang." : "java.util.") + name;
            MAPPED.put(java, "kotlin.collections.Mutable" + name.replace(".", ".Mutable"));
            READ_ONLY.put(java, "kotlin.collections." + name);
        }
    }

    private final Library kotlin;

    KotlinJavaTypes(Library kotlin) {
        this.kotlin = kotlin;
    }

    /** The Java class behind one of Kotlin's, or null. */
    static String javaClass(String kotlinName) {
        return MAPPED.keySet().stream()
                .filter(java -> kotlinName.equals(MAPPED.get(java)) || kotlinName.equals(READ_ONLY.get(java)))
                .findFirst()
                .orElse(null);
    }

    TypeParam typeParam(TypeParam param) {
        return param.mapBounds(this::convert);
    }

    Type result(Type type) {
        return type.is(Type.Kind.TOP) ? type : convert(type);
    }

    /** A read-only collection is covariant, so it will do only where Java's type is covariant too. */
    Type parameter(Type type) {
        boolean isCovariant = type.args().stream().allMatch(arg -> arg.is(Type.Kind.OUT));
        boolean isReadOnly = READ_ONLY.containsKey(type.name()) && isCovariant;
        Type strict = withoutNullableStars(type);
        return isReadOnly ? named(READ_ONLY.get(type.name()), strict) : convert(strict);
    }

    /** Under JSpecify {@code ? extends Object} refuses null, and {@code out Any} suits it and {@code ?} alike. */
    private Type withoutNullableStars(Type type) {
        if (!type.args().contains(Type.STAR)) {
            return type;
        }
        // A star that has a bound of its own is not nullable.
        boolean isUnbounded = kotlin.find(MAPPED.getOrDefault(type.name(), type.name())).typeParams.stream()
                .allMatch(param -> param.bound().is(Type.Kind.TOP) || param.bound().name().equals(KotlinTypes.ANY));
        return type.mapArgs(arg -> isUnbounded && arg.equals(Type.STAR) ? Type.wrap(Type.Kind.OUT, OBJECT) : arg);
    }

    Type convert(Type type) {
        return switch (type.kind()) {
            case TOP -> Type.of(KotlinTypes.ANY);
            case PRIMITIVE -> convert(type.inner());
            case CLASS, OPAQUE -> type.equals(OBJECT)
                    ? Type.of(KotlinTypes.ANY)
                    : named(MAPPED.getOrDefault(type.name(), type.name()), type);
            default -> type.equals(Type.STAR) ? type : type.mapArgs(this::convert);
        };
    }

    private Type named(String name, Type java) {
        // Java's signatures do not show what a Kotlin class is really like.
        if (java.is(Type.Kind.OPAQUE) || java.name().startsWith("kotlin.")) {
            return java.equals(Type.ERASED) ? java : Type.opaque(name);
        }
        List<Type> args = new ArrayList<>(java.args().stream().map(this::convert).toList());
        for (int i = 0; i < args.size() && !name.equals(java.name()); i++) {
            TypeParam.Variance variance = kotlin.find(name).typeParams.get(i).variance();
            Type arg = args.get(i);
            if (arg.isWildcard() && !arg.equals(Type.STAR) && variance != TypeParam.Variance.INVARIANT) {
                boolean isRedundant = arg.is(Type.Kind.OUT) == (variance == TypeParam.Variance.OUT);
                args.set(i, isRedundant ? arg.inner() : Type.UNKNOWN);
            }
        }
        return Type.of(name, args);
    }
}
