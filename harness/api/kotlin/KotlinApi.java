package misjudge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Writes the model for kotlinc. */
final class KotlinApi {
    private static final String OFFERED_PACKAGES = "kotlin(\\.(collections|sequences|comparisons))?";

    private final Library library = new Library(Library.Language.KOTLIN, this::read);
    private final KotlinMetadata metadata;
    private final KotlinJavaView javaView;

    private KotlinApi(Request request) throws IOException {
        JavaClasses java = new JavaClasses(Library.Language.KOTLIN, request);
        metadata = new KotlinMetadata(request.own());
        javaView = new KotlinJavaView(java, library, request.given());
        describeBuiltIns();
        library.roots.addAll(java.library.roots);
        for (String name : metadata.classNames()) {
            if (name.matches(OFFERED_PACKAGES + "\\.[A-Z].*") && !library.find(name).typeParams.isEmpty()) {
                library.roots.add(name);
            }
        }
        for (Member function : metadata.functions) {
            library.functions.add(function.owner.matches(OFFERED_PACKAGES)
                    ? withinJavaBounds(function, List.of())
                    : function.asRival());
        }
    }

    public static void main(String[] args) {
        Request.serve(args, request -> new KotlinApi(request).library);
    }

    private void describeBuiltIns() {
        Stream.of("Int", "Long", "Double", "Boolean", "String", "CharSequence", "Number", "Comparable", "Any",
                "Nothing")
                .forEach(name -> library.builtIns.put("kotlin." + name, name));
        for (int arity = 0; arity <= 2; arity++) {
            String name = "kotlin.Function" + arity;
            library.builtIns.put(name, "Function" + arity);
            library.functionTypes.put("Action" + arity, name);
        }
        library.functionTypes.put("Extension0", "kotlin.Function1");
        library.functionTypes.put("ExtensionAction0", "kotlin.Function1");
        Stream.of("Byte", "Short", "Int", "Long").forEach(name -> library.numbers.add("kotlin." + name));
        Stream.of("Char", "Byte", "Short", "Float", "UByte", "UShort", "UInt", "ULong", "Array", "Function")
                .forEach(name -> library.excluded.add("kotlin." + name));
        for (String name : metadata.classNames()) {
            if (name.matches("kotlin\\.\\w+Array")) {
                library.excluded.add(name);
            }
        }
    }

    private ClassModel read(String name) {
        if (name.matches("kotlin\\.Function[0-2]")) {
            return functionClass(name);
        }
        ClassModel model = metadata.read(name);
        if (model == null) {
            return javaView.read(name);
        }
        Supplier<List<Member>> own = model.memberReader;
        model.memberReader = () -> {
            List<Member> declared = new ArrayList<>(own.get());
            declared.addAll(javaView.rivalsAddedTo(model, declared));
            return Inheritance.flatten(library, model, declared).stream()
                    .map(member -> withinJavaBounds(member, model.typeParams))
                    .toList();
        };
        // Java's classes take only non-null arguments in the model, which Kotlin's need not have.
        for (Type supertype : model.supertypes) {
            if (!supertype.args().isEmpty()) {
                library.ancestors(supertype.name()).stream()
                        .filter(ancestor -> ancestor.startsWith("java.")
                                && !library.find(ancestor).typeParams.isEmpty())
                        .forEach(model.unstatedAncestors::add);
            }
        }
        return model;
    }

    /** The compiler makes these up, so no metadata has them. */
    private static ClassModel functionClass(String name) {
        ClassModel model = new ClassModel(name);
        List<TypeParam> params = new ArrayList<>();
        for (char index = '0'; index < name.charAt(name.length() - 1); index++) {
            params.add(new TypeParam("P" + index, TypeParam.Variance.IN, Type.TOP, null));
        }
        params.add(new TypeParam("R", TypeParam.Variance.OUT, Type.TOP, null));
        model.typeParams = params;
        return model;
    }

    /** Bounds by {@code Any} those of a member's type parameters that it passes to Java's classes. */
    private Member withinJavaBounds(Member source, List<TypeParam> scope) {
        Set<Type> nonNull = new HashSet<>();
        source.types().forEach(type -> addArgumentsOfJavaClasses(type, nonNull));
        Member member = source.copy();
        member.typeParams = source.typeParams.stream()
                .map(param -> nonNull.contains(param.type()) && param.bound().is(Type.Kind.TOP)
                        && member.form != Member.Form.CONSTRUCTOR
                        ? param.withBound(Type.of(KotlinTypes.ANY))
                        : param)
                .toList();
        Map<String, Type> bounds = new HashMap<>();
        Stream.concat(scope.stream(), member.typeParams.stream())
                .forEach(param -> bounds.put(param.name(), param.bound()));
        member.usable &= nonNull.stream().noneMatch(type -> admitsNull(type, bounds));
        return member;
    }

    private static void addArgumentsOfJavaClasses(Type type, Set<Type> found) {
        for (Type arg : type.args()) {
            if (type.name().startsWith("java.") && !arg.equals(Type.STAR)) {
                found.add(arg.isWildcard() ? arg.inner() : arg);
            }
            addArgumentsOfJavaClasses(arg, found);
        }
    }

    private static boolean admitsNull(Type type, Map<String, Type> bounds) {
        return type.is(Type.Kind.VAR)
                ? admitsNull(bounds.getOrDefault(type.name(), Type.TOP), bounds)
                : type.is(Type.Kind.TOP) || type.is(Type.Kind.NULLABLE);
    }
}
