package misjudge;

import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Turns javac's types into ours. */
final class JavaTypes {
    static final Map<TypeKind, String> BOXES = Map.of(
            TypeKind.BOOLEAN, "java.lang.Boolean", TypeKind.CHAR, "java.lang.Character",
            TypeKind.BYTE, "java.lang.Byte", TypeKind.SHORT, "java.lang.Short",
            TypeKind.INT, "java.lang.Integer", TypeKind.LONG, "java.lang.Long",
            TypeKind.FLOAT, "java.lang.Float", TypeKind.DOUBLE, "java.lang.Double");
    private static final Type PRIMITIVE_ARRAY = Type.opaque("primitive array");

    private JavaTypes() {}

    static Type convert(TypeMirror type) {
        if (type.getKind().isPrimitive()) {
            return Type.wrap(Type.Kind.PRIMITIVE, Type.of(BOXES.get(type.getKind())));
        }
        return switch (type.getKind()) {
            case VOID -> Type.UNIT;
            case TYPEVAR -> Type.variable(nameOf((TypeParameterElement) ((TypeVariable) type).asElement()));
            case DECLARED -> declared((DeclaredType) type);
            case WILDCARD -> wildcard((WildcardType) type);
            case ARRAY -> {
                TypeMirror element = ((ArrayType) type).getComponentType();
                yield element.getKind().isPrimitive() ? PRIMITIVE_ARRAY : Type.of(Type.ARRAY, convert(element));
            }
            default -> Type.UNKNOWN;
        };
    }

    static List<TypeParam> typeParams(List<? extends TypeParameterElement> params) {
        return params.stream().map(param -> {
            List<Type> bounds = param.getBounds().stream()
                    .map(JavaTypes::convert)
                    .filter(bound -> !bound.is(Type.Kind.TOP))
                    .toList();
            return new TypeParam(nameOf(param), TypeParam.Variance.INVARIANT, Type.intersection(bounds), null);
        }).toList();
    }

    private static String nameOf(TypeParameterElement param) {
        String name = param.getSimpleName().toString();
        return param.getGenericElement() instanceof TypeElement ? name : TypeParam.ofMethod(name);
    }

    private static Type declared(DeclaredType type) {
        String name = JavaElements.nameOf(type);
        if (name.equals("java.lang.Object")) {
            return Type.TOP;
        }
        // Only completing a class shows that its file is missing.
        int arity = ((TypeElement) type.asElement()).getTypeParameters().size();
        if (type.asElement().asType().getKind() == TypeKind.ERROR) {
            return Type.UNKNOWN;
        }
        List<Type> args = type.getTypeArguments().stream().map(JavaTypes::convert).toList();
        return args.size() == arity ? Type.of(name, args) : Type.opaque(name);
    }

    private static Type wildcard(WildcardType type) {
        if (type.getSuperBound() != null) {
            return Type.wrap(Type.Kind.IN, convert(type.getSuperBound()));
        }
        return type.getExtendsBound() == null ? Type.STAR : Type.wrap(Type.Kind.OUT, convert(type.getExtendsBound()));
    }
}
