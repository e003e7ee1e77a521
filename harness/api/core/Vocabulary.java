package misjudge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Decides which types, classes and signatures the model's format can say. */
final class Vocabulary {
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final Pattern CLASS_NAME = Pattern.compile(IDENTIFIER + "(\\." + IDENTIFIER + ")+");

    private final Library library;
    private final Map<String, Boolean> verdicts = new HashMap<>();
    private final Map<String, List<Type>> supertypes = new HashMap<>();

    Vocabulary(Library library) {
        this.library = library;
    }

    boolean isBuiltIn(String name) {
        return library.builtIns.containsKey(name) || library.functionTypes.containsKey(name);
    }

    boolean hasClass(String name) {
        Boolean verdict = verdicts.get(name);
        if (verdict == null) {
            verdict = hasHeader(name, new TreeSet<>());
            verdicts.put(name, verdict);
        }
        return verdict;
    }

    /** Bounds may be cyclic, so a class under examination is taken to be fine. */
    private boolean hasHeader(String name, Set<String> examined) {
        if (isBuiltIn(name) || !examined.add(name)) {
            return true;
        }
        ClassModel model = library.find(name);
        return model.usable && !library.excluded.contains(name) && CLASS_NAME.matcher(name).matches()
                && model.typeParams.stream().flatMap(param -> param.bounds().stream()).noneMatch(bound ->
                        bound.contains(part -> isUnsayable(part)
                                || part.is(Type.Kind.CLASS) && !hasHeader(part.name(), examined)));
    }

    private static boolean isUnsayable(Type part) {
        return part.is(Type.Kind.OPAQUE) || part.is(Type.Kind.UNIT);
    }

    boolean hasType(Type type) {
        return !type.contains(part -> isUnsayable(part) || part.is(Type.Kind.CLASS) && !hasClass(part.name()));
    }

    boolean hasSignature(Member member) {
        boolean isNamed = member.form == Member.Form.CONSTRUCTOR || IDENTIFIER.matcher(member.spelling).matches();
        boolean hasEarlyVarargs = member.params.stream()
                .limit(Math.max(0, member.params.size() - 1))
                .anyMatch(Param::isVarargs);
        return member.usable && isNamed && !hasEarlyVarargs && !member.isMethodOfObject()
                && member.typeParams.stream().map(TypeParam::bound).allMatch(Vocabulary::isDeclarableBound)
                && member.types().stream().skip(member.result.is(Type.Kind.UNIT) ? 1 : 0).allMatch(this::hasType);
    }

    /** Kotlin's own library has bounds that no program could declare. */
    private static boolean isDeclarableBound(Type bound) {
        List<Type> parts = bound.is(Type.Kind.INTERSECTION) ? bound.args() : List.of(bound);
        return parts.stream()
                .noneMatch(part -> part.name().equals(Type.ARRAY) || part.is(Type.Kind.VAR) && parts.size() > 1);
    }

    /** The nearest ancestors that can be said, without those that another one implies. */
    List<Type> supertypes(ClassModel model) {
        if (!supertypes.containsKey(model.name)) {
            List<Type> nearest = new ArrayList<>();
            addSupertypes(model, model.type(), nearest);
            supertypes.put(model.name, nearest.stream()
                    .filter(type -> nearest.stream().noneMatch(other -> other != type && states(other, type.name())))
                    .toList());
        }
        return supertypes.get(model.name);
    }

    private boolean states(Type type, String ancestor) {
        return !isBuiltIn(type.name()) && library.inherits(type.name(), ancestor)
                && supertypes(library.find(type.name())).stream()
                        .anyMatch(supertype -> supertype.name().equals(ancestor) || states(supertype, ancestor));
    }

    private void addSupertypes(ClassModel model, Type type, List<Type> found) {
        for (Type supertype : library.supertypes(type)) {
            if (!hasType(supertype) || model.unstatedAncestors.contains(supertype.name())) {
                addSupertypes(model, supertype, found);
            } else if (found.stream().noneMatch(other -> other.name().equals(supertype.name()))) {
                found.add(supertype);
            }
        }
    }

    /** The classes in these types, and all that their headers name in turn. */
    SortedSet<String> closure(List<Type> types) {
        SortedSet<String> names = new TreeSet<>();
        types.forEach(type -> addClasses(type, names));
        return names;
    }

    private void addClasses(Type type, Set<String> names) {
        type.args().forEach(arg -> addClasses(arg, names));
        if (type.is(Type.Kind.CLASS) && !isBuiltIn(type.name()) && names.add(type.name())) {
            ClassModel model = library.find(type.name());
            supertypes(model).forEach(supertype -> addClasses(supertype, names));
            model.typeParams.forEach(param -> param.bounds().forEach(bound -> addClasses(bound, names)));
        }
    }
}
