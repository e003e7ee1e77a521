package misjudge;

import java.util.Map;
import javax.lang.model.element.TypeElement;

/** Java's classes as Scala sees them. */
final class ScalaJavaView {
    private static final Map<String, String> PRIMITIVES = Map.of("java.lang.Integer", "scala.Int",
            "java.lang.Long", "scala.Long", "java.lang.Double", "scala.Double", "java.lang.Boolean", "scala.Boolean");

    private final JavaClasses java;
    private final ClassPath given;

    ScalaJavaView(JavaClasses java, ClassPath given) {
        this.java = java;
        this.given = given;
    }

    ClassModel read(String name) {
        ClassModel source = java.library.find(name);
        boolean isPlainJava = java.library.ancestors(name).stream().noneMatch(this::isWrittenInScala);
        ClassModel model = new ClassModel(name);
        model.kind = source.kind;
        model.typeParams = source.typeParams.stream().map(param -> param.mapBounds(ScalaJavaView::convert)).toList();
        model.supertypes = source.supertypes.stream().map(ScalaJavaView::convert).toList();
        model.unstatedAncestors = source.unstatedAncestors;
        model.given = source.given;
        model.usable = source.usable && isPlainJava;
        model.invitesLambdas = source.invitesLambdas && hasPlainParameters(source.soleAbstractMethod());
        model.memberReader = () -> source.members().stream()
                .map(member -> convert(isPlainJava ? member : member.asRival()))
                .toList();
        return model;
    }

    /** Scala 2 cannot type a lambda's parameter that has a wildcard's variable as a type argument. */
    private static boolean hasPlainParameters(Member method) {
        return method != null && method.params.stream()
                .flatMap(param -> param.type().args().stream())
                .noneMatch(arg -> arg.contains(part -> part.is(Type.Kind.VAR)));
    }

    /** Java's signatures do not show what such a class is really like. */
    private boolean isWrittenInScala(String name) {
        TypeElement element = java.elements.find(name);
        if (element == null) {
            return false;
        }
        TypeElement top = JavaClasses.outermost(element);
        return name.startsWith("scala.") || given.read(java.elements.internalName(top) + ".tasty") != null
                || JavaElements.hasAnnotation(top, "scala.reflect.ScalaSignature")
                || JavaElements.hasAnnotation(top, "scala.reflect.ScalaLongSignature");
    }

    private static Member convert(Member source) {
        Member member = source.copy();
        member.typeParams = source.typeParams.stream().map(param -> param.mapBounds(ScalaJavaView::convert)).toList();
        member.params = source.params.stream().map(param -> param.withType(convert(param.type()))).toList();
        member.result = convert(source.result);
        return member;
    }

    private static Type convert(Type type) {
        if (type.is(Type.Kind.PRIMITIVE)) {
            String box = type.inner().name();
            return PRIMITIVES.containsKey(box) ? Type.of(PRIMITIVES.get(box)) : Type.opaque(box);
        }
        // Java's `T[]` is `Array[T & Object]`.
        boolean isGenericArray = type.name().equals(Type.ARRAY) && !type.inner().is(Type.Kind.CLASS);
        return isGenericArray || type.name().startsWith("scala.")
                ? Type.opaque(type.name())
                : type.mapArgs(ScalaJavaView::convert);
    }
}
