package misjudge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Proves subtyping, solving for a rival's type parameters on the way. Each takes the first value
 * that it meets, so a "no" may be wrong, but a "yes" is not.
 */
final class Subtyping {
    private static final int DEEPEST = 12;

    private final Library library;
    private final Map<String, Type> bounds;
    private final List<TypeParam> unknowns;
    private final Map<String, Type> solution = new HashMap<>();
    private int depth;

    Subtyping(Library library, Map<String, Type> bounds, List<TypeParam> unknowns) {
        this.library = library;
        this.bounds = bounds;
        this.unknowns = unknowns;
    }

    /** Fixes every unknown at the top type, which suits those that are only used covariantly. */
    Subtyping widest() {
        unknowns.forEach(unknown -> solution.put(unknown.name(), Type.TOP));
        return this;
    }

    boolean solutionIsWithinBounds() {
        return unknowns.stream().allMatch(unknown ->
                !solution.containsKey(unknown.name()) || holds(solution.get(unknown.name()), unknown.bound()));
    }

    boolean holds(Type sub, Type sup) {
        depth++;
        boolean holds = depth < DEEPEST && compare(sub.substitute(solution), sup.substitute(solution));
        depth--;
        return holds;
    }

    private boolean compare(Type sub, Type sup) {
        if (sub.is(Type.Kind.OPAQUE) || sup.is(Type.Kind.OPAQUE)) {
            // In Java and Groovy, this is a raw type.
            return library.hasJavaTyping() && sub.is(Type.Kind.CLASS) && library.inherits(sub.name(), sup.name());
        }
        // A boxed argument reaches a reference parameter before a primitive one, and vice versa.
        if (sub.is(Type.Kind.PRIMITIVE) || sup.is(Type.Kind.PRIMITIVE)) {
            return sub.equals(sup);
        }
        if (sup.is(Type.Kind.TOP) || sub.equals(sup) || solve(sup, sub) || solve(sub, sup)) {
            return true;
        }
        if (sup.is(Type.Kind.INTERSECTION)) {
            return sup.args().stream().allMatch(part -> holds(sub, part));
        }
        if (sup.is(Type.Kind.NULLABLE)) {
            return holds(sub.is(Type.Kind.NULLABLE) ? sub.inner() : sub, sup.inner());
        }
        return switch (sub.kind()) {
            case VAR -> holds(bounds.getOrDefault(sub.name(), Type.TOP), sup);
            case INTERSECTION -> sub.args().stream().anyMatch(part -> holds(part, sup));
            case CLASS -> sup.is(Type.Kind.CLASS) && compareClasses(sub, sup);
            default -> false;
        };
    }

    private boolean compareClasses(Type sub, Type sup) {
        if ("Any".equals(library.builtIns.get(sup.name()))) {
            return true;
        }
        Type view = library.asAncestor(sub, sup.name());
        if (view == null || view.args().size() != sup.args().size()) {
            return false;
        }
        List<TypeParam> params = library.find(sup.name()).typeParams;
        for (int i = 0; i < sup.args().size(); i++) {
            TypeParam.Variance variance = i < params.size() ? params.get(i).variance() : TypeParam.Variance.INVARIANT;
            if (!contains(project(sup.args().get(i), variance), view.args().get(i))) {
                return false;
            }
        }
        return true;
    }

    private static Type project(Type arg, TypeParam.Variance variance) {
        if (arg.isWildcard() || variance == TypeParam.Variance.INVARIANT) {
            return arg;
        }
        return Type.wrap(variance == TypeParam.Variance.OUT ? Type.Kind.OUT : Type.Kind.IN, arg);
    }

    private boolean contains(Type outer, Type arg) {
        if (outer.equals(Type.STAR)) {
            return true;
        }
        if (!outer.isWildcard()) {
            return !arg.isWildcard() && same(arg, outer);
        }
        if (arg.isWildcard() && arg.kind() != outer.kind()) {
            return false;
        }
        Type value = arg.isWildcard() ? arg.inner() : arg;
        return outer.is(Type.Kind.OUT) ? holds(value, outer.inner()) : holds(outer.inner(), value);
    }

    private boolean same(Type known, Type pattern) {
        Type other = pattern.substitute(solution);
        if (!known.isWildcard() && solve(other, known)) {
            return true;
        }
        boolean same = known.kind() == other.kind() && !known.is(Type.Kind.OPAQUE)
                && known.name().equals(other.name()) && known.args().size() == other.args().size();
        for (int i = 0; same && i < known.args().size(); i++) {
            same = same(known.args().get(i), other.args().get(i));
        }
        return same;
    }

    private boolean solve(Type variable, Type value) {
        if (!isUnknown(variable) || value.contains(this::isUnknown)) {
            return false;
        }
        solution.put(variable.name(), value);
        return true;
    }

    private boolean isUnknown(Type type) {
        return type.is(Type.Kind.VAR) && unknowns.stream().anyMatch(unknown -> unknown.name().equals(type.name()));
    }
}
