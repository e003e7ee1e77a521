package misjudge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import misjudge.Library.Language;

/** Knows the values that programs can pass, and so which parameters can receive the same one. */
final class Arguments {
    /** The erasure of a type that takes any value. */
    static final String ANYTHING = "";
    static final String CLOSURE = "groovy.lang.Closure";
    private static final int NO_LAMBDA = -1;

    private final Library library;
    private final Map<String, List<ClassModel>> descendants = new HashMap<>();

    /** The classes are all that a program can have values of. */
    Arguments(Library library, Collection<String> classes) {
        this.library = library;
        for (String name : classes) {
            List<String> ancestors = new ArrayList<>(library.ancestors(name));
            ancestors.add(ANYTHING);
            for (String ancestor : ancestors) {
                descendants.computeIfAbsent(ancestor, key -> new ArrayList<>()).add(library.find(name));
            }
        }
    }

    /** Includes the class itself. */
    List<ClassModel> descendants(String name) {
        return descendants.getOrDefault(name, List.of());
    }

    String erasure(Type type, Map<String, Type> bounds) {
        return switch (type.kind()) {
            case TOP, UNIT, IN -> ANYTHING;
            case VAR -> erasure(bounds.getOrDefault(type.name(), Type.TOP), bounds);
            case NULLABLE, OUT, PRIMITIVE, INTERSECTION -> erasure(type.inner(), bounds);
            case CLASS, OPAQUE -> "Any".equals(library.builtIns.get(type.name()))
                    ? ANYTHING
                    : library.functionTypes.getOrDefault(type.name(), type.name());
        };
    }

    boolean inherits(String name, String ancestor) {
        return ancestor.equals(ANYTHING) || !name.equals(ANYTHING) && library.inherits(name, ancestor);
    }

    /** Whether one value can be of both classes. */
    boolean unite(String ours, String theirs) {
        return inherits(ours, theirs) || descendants(ours).stream().anyMatch(model -> inherits(model.name, theirs));
    }

    /** Whether an argument that is meant for our parameter could also suit theirs. */
    boolean overlap(String ours, String theirs) {
        if (unite(ours, theirs)) {
            return true;
        }
        if (library.numbers.contains(theirs)
                && descendants(ours).stream().anyMatch(model -> library.numbers.contains(model.name))) {
            return true;
        }
        boolean holdsFunctions = ours.equals(ANYTHING) && library.language != Language.JAVA;
        int theirArity = lambdaArity(theirs);
        if (theirArity == NO_LAMBDA || !holdsFunctions && !receivesLambdas(ours)) {
            return false;
        }
        return holdsFunctions || switch (library.language) {
            case JAVA, SCALA -> lambdaArity(ours) == theirArity;
            // A lambda that names no parameter has none, or `it`.
            case KOTLIN -> Math.max(lambdaArity(ours), 1) == Math.max(theirArity, 1);
            case GROOVY -> true;
        };
    }

    boolean isFunctionType(String name) {
        return library.functionTypes.containsValue(name);
    }

    /** Whether programs pass lambdas for it. */
    boolean receivesLambdas(String name) {
        return isFunctionType(name) || library.find(name).invitesLambdas && lambdaArity(name) != NO_LAMBDA;
    }

    /** Whether the compiler would take a lambda for it. */
    boolean acceptsLambdas(String name) {
        return lambdaArity(name) != NO_LAMBDA;
    }

    private int lambdaArity(String name) {
        if (isFunctionType(name)) {
            return name.equals(CLOSURE) ? 1 : name.charAt(name.length() - 1) - '0';
        }
        ClassModel model = library.find(name);
        boolean converts = switch (library.language) {
            case JAVA -> model.kind == ClassModel.Kind.INTERFACE;
            case KOTLIN -> model.invitesLambdas;
            case GROOVY, SCALA -> true;
        };
        Member method = converts ? model.soleAbstractMethod() : null;
        return method == null ? NO_LAMBDA : method.params.size();
    }
}
