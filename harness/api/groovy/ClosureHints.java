package misjudge;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/** Types {@code Closure} parameters by their {@code @ClosureParams}, without running the hints. */
final class ClosureHints {
    static final int MOST_PARAMS = 2;

    private static final String HINTS = "groovy.transform.stc.";
    private static final List<String> ORDINALS = List.of("First", "Second", "Third");
    private static final Pattern PICK =
            Pattern.compile("(First|Second|Third)Param(?:\\.(Component|(\\w+)GenericType))?");
    private static final List<Type> UNCERTAIN = List.of(Type.UNKNOWN);

    private final JavaElements elements;

    ClosureHints(JavaElements elements) {
        this.elements = elements;
    }

    void apply(ExecutableElement method, Member member) {
        List<Type> declared = method.getParameters().stream().map(param -> JavaTypes.convert(param.asType())).toList();
        List<Param> params = new ArrayList<>(member.params);
        for (int i = 0; i < params.size(); i++) {
            for (AnnotationMirror annotation : method.getParameters().get(i).getAnnotationMirrors()) {
                String name = JavaElements.nameOf(annotation.getAnnotationType());
                if (name.equals(HINTS + "ClosureParams") && declared.get(i).name().equals(Arguments.CLOSURE)) {
                    params.set(i,
                            params.get(i).withType(closure(declared.get(i), hinted(annotation, declared, member))));
                } else if (name.startsWith("groovy.")) {
                    // Delegates, named parameters and class tags add rules of their own.
                    member.usable = false;
                }
            }
        }
        member.params = params;
    }

    private static Type closure(Type declared, List<Type> params) {
        Type result = declared.args().isEmpty() ? Type.TOP : upperBound(declared.args().get(0));
        List<Type> args = Stream.concat(params.stream(), Stream.of(result)).toList();
        if (params.size() > MOST_PARAMS || args.stream().anyMatch(arg -> arg.contains(Type.UNKNOWN::equals))) {
            return Type.opaque(Arguments.CLOSURE);
        }
        return Type.of("Closure" + params.size(), args);
    }

    private static Type upperBound(Type type) {
        return switch (type.kind()) {
            case OUT, PRIMITIVE -> type.inner();
            case IN -> Type.UNKNOWN;
            default -> type;
        };
    }

    private List<Type> hinted(AnnotationMirror annotation, List<Type> declared, Member member) {
        if (!(value(annotation, "value") instanceof DeclaredType hintClass)) {
            return UNCERTAIN;
        }
        String hint = JavaElements.nameOf(hintClass).replace(HINTS, "");
        List<String> options = value(annotation, "options") instanceof List<?> values
                ? values.stream().map(option -> ((AnnotationValue) option).getValue().toString()).toList()
                : List.of();
        Matcher pick = PICK.matcher(hint);
        if (pick.matches()) {
            Type param = at(declared, ORDINALS.indexOf(pick.group(1)));
            int argument = pick.group(3) == null ? 0 : ORDINALS.indexOf(pick.group(3));
            return List.of(upperBound(pick.group(2) == null ? param : at(param.args(), argument)));
        }
        return switch (hint) {
            case "SimpleType" -> options.stream().map(option -> parse(option, member)).toList();
            case "FromString" -> options.size() == 1 ? parseList(options.get(0), member) : UNCERTAIN;
            case "MapEntryOrKeyValue" -> options.isEmpty() && declared.get(0).args().size() == 2
                    ? declared.get(0).args().stream().map(ClosureHints::upperBound).toList()
                    : UNCERTAIN;
            default -> UNCERTAIN;
        };
    }

    private static Type at(List<Type> types, int index) {
        return index < types.size() ? types.get(index) : Type.UNKNOWN;
    }

    private static Object value(AnnotationMirror annotation, String name) {
        return annotation.getElementValues().entrySet().stream()
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
                .map(entry -> entry.getValue().getValue())
                .findFirst()
                .orElse(null);
    }

    private List<Type> parseList(String text, Member member) {
        List<Type> types = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i <= text.length() && !text.isBlank(); i++) {
            char next = i < text.length() ? text.charAt(i) : ',';
            depth += next == '<' ? 1 : next == '>' ? -1 : 0;
            if (next == ',' && depth == 0) {
                types.add(parse(text.substring(start, i).trim(), member));
                start = i + 1;
            }
        }
        return types;
    }

    private Type parse(String text, Member member) {
        int open = text.indexOf('<');
        if (open < 0 && member.typeParams.stream().anyMatch(param -> param.name().equals(TypeParam.ofMethod(text)))) {
            return Type.variable(TypeParam.ofMethod(text));
        }
        String name = open < 0 ? text : text.substring(0, open);
        List<Type> args = open < 0 ? List.of() : parseList(text.substring(open + 1, text.length() - 1), member);
        for (String imported : List.of("", "java.lang.", "java.util.")) {
            TypeElement found = elements.find(imported + name);
            if (found != null && found.getTypeParameters().size() == args.size()) {
                return args.isEmpty() ? JavaTypes.convert(found.asType()) : Type.of(imported + name, args);
            }
        }
        return Type.UNKNOWN;
    }
}
