package misjudge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;

/** The unabridged library of one language. Classes are read when they are first asked for. */
final class Library {
    enum Language { JAVA, GROOVY, KOTLIN, SCALA }

    final Language language;
    /** The classes whose members the model offers. */
    final SortedSet<String> roots = new TreeSet<>();
    /** Extensions and top-level functions. */
    final List<Member> functions = new ArrayList<>();
    /** The generator's names for the classes that it has built in. */
    final Map<String, String> builtIns = new HashMap<>(Map.of(Type.ARRAY, Type.ARRAY));
    /** The class behind each function type that only the generator tells apart, such as Action1. */
    final Map<String, String> functionTypes = new HashMap<>();
    /** Classes that the generator has no values of, though they are public. */
    final Set<String> excluded = new HashSet<>();
    /** Classes between which a literal or a primitive value may convert. */
    final Set<String> numbers = new HashSet<>();
    /** In Scala 2, explicit type arguments keep overloads of any arity in the contest. */
    boolean typeArgumentsHideArity;

    private final Function<String, ClassModel> reader;
    private final Map<String, ClassModel> classes = new HashMap<>();
    private final Map<String, Set<String>> ancestors = new HashMap<>();

    /** The reader gives null for a class that does not exist. */
    Library(Language language, Function<String, ClassModel> reader) {
        this.language = language;
        this.reader = reader;
    }

    /** Whether the language has Java's raw types, and takes an array for varargs. */
    boolean hasJavaTyping() {
        return language == Language.JAVA || language == Language.GROOVY;
    }

    /** A missing class comes back as an unusable one. */
    ClassModel find(String name) {
        ClassModel found = classes.get(name);
        if (found == null) {
            found = name.equals(Type.ARRAY) ? array() : reader.apply(name);
            found = found == null ? new ClassModel(name) : found;
            classes.put(name, found);
        }
        return found;
    }

    /** Includes the class itself. */
    Set<String> ancestors(String name) {
        Set<String> found = ancestors.get(name);
        if (found == null) {
            found = new HashSet<>(Set.of(name));
            ancestors.put(name, found);
            for (Type supertype : find(name).supertypes) {
                found.addAll(ancestors(supertype.name()));
            }
        }
        return found;
    }

    boolean inherits(String name, String ancestor) {
        return ancestors(name).contains(ancestor);
    }

    List<Type> supertypes(Type type) {
        ClassModel model = find(type.name());
        Map<String, Type> values = TypeParam.bind(model.typeParams, type.args());
        return model.supertypes.stream().map(supertype -> supertype.substitute(values)).toList();
    }

    /** The type as an instance of an ancestor, or null. */
    Type asAncestor(Type type, String ancestor) {
        if (type.name().equals(ancestor)) {
            return type;
        }
        List<Type> paths = supertypes(type).stream().filter(path -> inherits(path.name(), ancestor)).toList();
        return paths.stream()
                .filter(path -> path.name().equals(ancestor))
                .findFirst()
                .orElseGet(() -> paths.isEmpty() ? null : asAncestor(paths.get(0), ancestor));
    }

    private static ClassModel array() {
        ClassModel array = new ClassModel(Type.ARRAY);
        array.typeParams = List.of(new TypeParam("T", TypeParam.Variance.INVARIANT, Type.TOP, null));
        array.supertypes = List.of(Type.of("java.io.Serializable"), Type.of("java.lang.Cloneable"));
        return array;
    }
}
