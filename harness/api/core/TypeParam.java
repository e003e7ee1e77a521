package misjudge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** {@code lower} is null without a lower bound. */
record TypeParam(String name, Variance variance, Type bound, Type lower) {
    enum Variance {
        INVARIANT, OUT, IN;

        Variance through(Variance inner) {
            if (this == INVARIANT || inner == INVARIANT) {
                return INVARIANT;
            }
            return this == inner ? OUT : IN;
        }
    }

    /** Marks a method's own variable, so that substituting for a class's never captures it. */
    static String ofMethod(String name) {
        return name + "'";
    }

    static String plain(String name) {
        return name.replace("'", "");
    }

    /** A raw type has no arguments, and so erases every variable. */
    static Map<String, Type> bind(List<TypeParam> params, List<Type> args) {
        Map<String, Type> values = new HashMap<>();
        for (int i = 0; i < params.size(); i++) {
            values.put(params.get(i).name, i < args.size() ? args.get(i) : Type.ERASED);
        }
        return values;
    }

    Type type() {
        return Type.variable(name);
    }

    TypeParam invariant() {
        return new TypeParam(name, Variance.INVARIANT, bound, lower);
    }

    TypeParam withBound(Type other) {
        return new TypeParam(name, variance, other, lower);
    }

    TypeParam mapBounds(UnaryOperator<Type> change) {
        return new TypeParam(name, variance, change.apply(bound), lower == null ? null : change.apply(lower));
    }

    TypeParam substitute(Map<String, Type> values) {
        TypeParam changed = mapBounds(type -> type.substitute(values));
        return new TypeParam(type().substitute(values).name(), variance, changed.bound, changed.lower);
    }

    List<Type> bounds() {
        return lower == null ? List.of(bound) : List.of(bound, lower);
    }
}
