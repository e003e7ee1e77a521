package misjudge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jetbrains.kotlin.metadata.ProtoBuf;
import org.jetbrains.kotlin.metadata.deserialization.NameResolver;
import org.jetbrains.kotlin.metadata.deserialization.ProtoTypeTableUtilKt;
import org.jetbrains.kotlin.metadata.deserialization.TypeTable;
import org.jetbrains.kotlin.protobuf.CodedInputStream;
import org.jetbrains.kotlin.protobuf.MessageLite;

/** Turns the types in Kotlin's metadata into ours, within one declaration's scope. */
final class KotlinTypes {
    static final String ANY = "kotlin.Any";
    /** The fields that hold annotations, in class files and in built-ins. Their accessors vary by release. */
    private static final Set<Integer> ANNOTATION_FIELDS = Set.of(100, 150);
    private static final int TAG_BITS = 3;
    private static final int LENGTH_DELIMITED = 2;

    final NameResolver names;
    final TypeTable table;
    private final Map<Integer, String> variables = new HashMap<>();

    KotlinTypes(NameResolver names, TypeTable table) {
        this.names = names;
        this.table = table;
    }

    KotlinTypes with(List<ProtoBuf.TypeParameter> params, boolean ofMethod) {
        KotlinTypes inner = new KotlinTypes(names, table);
        inner.variables.putAll(variables);
        for (ProtoBuf.TypeParameter param : params) {
            String name = names.getString(param.getName());
            inner.variables.put(param.getId(), ofMethod ? TypeParam.ofMethod(name) : name);
        }
        return inner;
    }

    String className(int index) {
        return names.getQualifiedClassName(index).replace('/', '.');
    }

    List<TypeParam> typeParams(List<ProtoBuf.TypeParameter> params) {
        return params.stream().map(param -> {
            List<Type> bounds = ProtoTypeTableUtilKt.upperBounds(param, table).stream().map(this::convert).toList();
            TypeParam.Variance variance = switch (param.getVariance()) {
                case IN -> TypeParam.Variance.IN;
                case OUT -> TypeParam.Variance.OUT;
                case INV -> TypeParam.Variance.INVARIANT;
            };
            return new TypeParam(variables.get(param.getId()), variance, Type.intersection(bounds), null);
        }).toList();
    }

    Type convert(ProtoBuf.Type proto) {
        Type type = proto.hasClassName() ? classType(proto) : variable(proto);
        List<String> annotations = annotations(proto);
        // Flags mark suspend functions and `T & Any`; annotations such as @NoInfer change inference.
        boolean isSpecial = proto.getFlags() != 0 || proto.hasFlexibleTypeCapabilitiesId()
                || annotations.stream()
                        .anyMatch(name -> name.startsWith("kotlin.internal.") || name.contains("Context"));
        if (isSpecial) {
            type = Type.opaque(type.is(Type.Kind.CLASS) ? type.name() : ANY);
        } else if (type.name().matches("kotlin\\.Function\\d+")) {
            type = functionType(type, annotations.contains("kotlin.ExtensionFunctionType"));
        }
        return proto.getNullable() ? nullable(type) : type;
    }

    static Type nullable(Type type) {
        return type.equals(Type.of(ANY)) ? Type.TOP : Type.wrap(Type.Kind.NULLABLE, type);
    }

    private Type variable(ProtoBuf.Type proto) {
        String name = proto.hasTypeParameter() ? variables.get(proto.getTypeParameter()) : variables.values().stream()
                .filter(variable -> TypeParam.plain(variable).equals(names.getString(proto.getTypeParameterName())))
                .max(String::compareTo)
                .orElse(null);
        return name == null ? Type.opaque(ANY) : Type.variable(name);
    }

    private Type classType(ProtoBuf.Type proto) {
        String name = className(proto.getClassName());
        List<Type> args = proto.getArgumentList().stream().map(arg -> switch (arg.getProjection()) {
            case STAR -> Type.STAR;
            case INV -> convert(ProtoTypeTableUtilKt.type(arg, table));
            case OUT -> Type.wrap(Type.Kind.OUT, convert(ProtoTypeTableUtilKt.type(arg, table)));
            case IN -> Type.wrap(Type.Kind.IN, convert(ProtoTypeTableUtilKt.type(arg, table)));
        }).toList();
        return name.equals("kotlin.Unit") ? Type.UNIT : Type.of(name.equals("kotlin.Array") ? Type.ARRAY : name, args);
    }

    private static Type functionType(Type type, boolean hasReceiver) {
        int arity = type.args().size() - 1;
        if (arity > (hasReceiver ? 1 : 2) || type.args().stream().anyMatch(Type::isWildcard)) {
            return Type.opaque(type.name());
        }
        if (type.args().get(arity).is(Type.Kind.UNIT)) {
            return Type.of(hasReceiver ? "ExtensionAction0" : "Action" + arity, type.args().subList(0, arity));
        }
        return hasReceiver ? Type.of("Extension0", type.args()) : type;
    }

    /** The annotations that metadata holds: all of a built-in's, and those on types and type parameters. */
    List<String> annotations(MessageLite proto) {
        List<String> found = new ArrayList<>();
        try {
            CodedInputStream input = CodedInputStream.newInstance(proto.toByteArray());
            for (int tag = input.readTag(); tag != 0; tag = input.readTag()) {
                if (ANNOTATION_FIELDS.contains(tag >>> TAG_BITS) && tag % (1 << TAG_BITS) == LENGTH_DELIMITED) {
                    found.add(className(ProtoBuf.Annotation.PARSER.parseFrom(input.readBytes()).getId()));
                } else {
                    input.skipField(tag);
                }
            }
        } catch (IOException cause) {
            throw new UncheckedIOException("cannot read Kotlin's metadata", cause);
        }
        return found;
    }
}
