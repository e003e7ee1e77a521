package misjudge;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jetbrains.kotlin.metadata.ProtoBuf;
import org.jetbrains.kotlin.metadata.deserialization.Flags;
import org.jetbrains.kotlin.metadata.deserialization.NameResolver;
import org.jetbrains.kotlin.metadata.deserialization.NameResolverImpl;
import org.jetbrains.kotlin.metadata.deserialization.ProtoTypeTableUtilKt;
import org.jetbrains.kotlin.metadata.deserialization.TypeTable;
import org.jetbrains.kotlin.metadata.jvm.deserialization.JvmMemberSignature;
import org.jetbrains.kotlin.metadata.jvm.deserialization.JvmProtoBufUtil;
import org.jetbrains.kotlin.protobuf.MessageLite;

/** The declarations of Kotlin's standard library, from its class files and its built-ins. */
final class KotlinMetadata {
    private static final String DEFAULT_IMPORTS =
            "kotlin(\\.(annotation|collections|comparisons|io|ranges|sequences|text|jvm))?";
    private static final String RESTRICTIVE =
            "kotlin\\.(Deprecated.*|OverloadResolution.*|BuilderInference|internal\\.(?!InlineOnly).*)";
    private static final Integer CLASS = 1;
    private static final Integer FILE = 2;
    private static final Integer PART_OF_FILE = 5;

    /** {@code file} is null for a built-in. */
    private record Scope(String owner, KotlinTypes types, ClassFile file) {}

    private record Declared(ProtoBuf.Class proto, Scope scope) {}

    /** The functions that every program imports. */
    final List<Member> functions = new ArrayList<>();
    private final Map<String, Declared> classes = new TreeMap<>();
    private final Map<String, Boolean> verdicts = new HashMap<>();
    private final ClassPath stdlib;

    KotlinMetadata(ClassPath stdlib) throws IOException {
        this.stdlib = stdlib;
        for (String name : stdlib.fileNames().filter(name -> name.startsWith("kotlin/")).toList()) {
            if (name.endsWith(".kotlin_builtins")) {
                readBuiltIns(name);
            } else if (name.endsWith(".class") && !name.matches(".*\\$\\d.*|.*/internal/.*")) {
                readClassFile(name);
            }
        }
    }

    Iterable<String> classNames() {
        return classes.keySet();
    }

    private static String packageOf(String file) {
        return file.substring(0, file.lastIndexOf('/')).replace('/', '.');
    }

    private void readBuiltIns(String name) throws IOException {
        DataInputStream input = new DataInputStream(new ByteArrayInputStream(stdlib.read(name)));
        int versionParts = input.readInt();
        input.skipBytes(versionParts * Integer.BYTES);
        ProtoBuf.PackageFragment fragment = ProtoBuf.PackageFragment.parseFrom(input);
        NameResolver names = new NameResolverImpl(fragment.getStrings(), fragment.getQualifiedNames());
        fragment.getClass_List().forEach(proto -> addClass(proto, names, null));
        addPackage(packageOf(name), fragment.getPackage(), names, null);
    }

    private void readClassFile(String name) {
        ClassFile file = new ClassFile(stdlib.read(name));
        Object kind = file.metadata.getOrDefault("k", List.of(CLASS)).get(0);
        if (!file.metadata.containsKey("d1")) {
            return;
        }
        if (kind.equals(CLASS)) {
            var data = JvmProtoBufUtil.readClassDataFrom(file.strings("d1"), file.strings("d2"));
            addClass(data.getSecond(), data.getFirst(), file);
        } else if (kind.equals(FILE) || kind.equals(PART_OF_FILE)) {
            var data = JvmProtoBufUtil.readPackageDataFrom(file.strings("d1"), file.strings("d2"));
            String owner = file.metadata.containsKey("pn") ? file.strings("pn")[0] : packageOf(name);
            addPackage(owner, data.getSecond(), data.getFirst(), file);
        }
    }

    private void addClass(ProtoBuf.Class proto, NameResolver names, ClassFile file) {
        KotlinTypes types =
                new KotlinTypes(names, new TypeTable(proto.getTypeTable())).with(proto.getTypeParameterList(), false);
        String name = types.className(proto.getFqName());
        if (file != null || !classes.containsKey(name)) {
            classes.put(name, new Declared(proto, new Scope(name, types, file)));
        }
    }

    private void addPackage(String owner, ProtoBuf.Package proto, NameResolver names, ClassFile file) {
        if (owner.matches(DEFAULT_IMPORTS)) {
            Scope scope = new Scope(owner, new KotlinTypes(names, new TypeTable(proto.getTypeTable())), file);
            proto.getFunctionList().stream()
                    .filter(function -> isPublic(function.getFlags()))
                    .forEach(function -> functions.add(function(function, scope, Member.Form.TOP_LEVEL)));
        }
    }

    /** Null for a class that the standard library does not declare. Its members are its own only. */
    ClassModel read(String name) {
        Declared declared = classes.get(name);
        if (declared == null) {
            return null;
        }
        ProtoBuf.Class proto = declared.proto;
        KotlinTypes types = declared.scope.types;
        ClassModel model = new ClassModel(name);
        model.kind = kind(proto.getFlags());
        model.typeParams = types.typeParams(proto.getTypeParameterList());
        model.supertypes = ProtoTypeTableUtilKt.supertypes(proto, types.table).stream()
                .map(types::convert)
                .filter(supertype -> !supertype.name().equals(KotlinTypes.ANY))
                .toList();
        model.usable = isUsable(declared);
        model.invitesLambdas = Flags.IS_FUN_INTERFACE.get(proto.getFlags());
        model.memberReader = () -> members(declared, model);
        return model;
    }

    private boolean isUsable(Declared declared) {
        int flags = declared.proto.getFlags();
        Scope scope = declared.scope;
        Declared outer = classes.get(scope.owner.substring(0, scope.owner.lastIndexOf('.')));
        List<String> annotations = scope.file == null
                ? scope.types.annotations(declared.proto)
                : scope.file.annotations.direct;
        return isPublic(flags) && !Flags.IS_INNER.get(flags) && (outer == null || isUsable(outer))
                && Flags.CLASS_KIND.get(flags).name().matches("CLASS|INTERFACE|ENUM_CLASS")
                && annotations.stream().noneMatch(this::isRestrictive);
    }

    private static ClassModel.Kind kind(int flags) {
        if (Flags.CLASS_KIND.get(flags) == ProtoBuf.Class.Kind.INTERFACE) {
            return ClassModel.Kind.INTERFACE;
        }
        return switch (Flags.MODALITY.get(flags)) {
            case FINAL -> ClassModel.Kind.FINAL;
            case OPEN -> ClassModel.Kind.OPEN;
            case ABSTRACT, SEALED -> ClassModel.Kind.ABSTRACT;
        };
    }

    private List<Member> members(Declared declared, ClassModel model) {
        List<Member> members = new ArrayList<>();
        declared.proto.getFunctionList()
                .forEach(function -> members.add(function(function, declared.scope, Member.Form.METHOD)));
        declared.proto.getPropertyList().forEach(property -> members.add(property(property, declared.scope)));
        declared.proto.getConstructorList()
                .forEach(constructor -> members.add(constructor(constructor, declared.scope, model)));
        // A member extension needs its class as an implicit receiver.
        members.removeIf(member -> member.form == Member.Form.EXTENSION);
        return members;
    }

    private Member function(ProtoBuf.Function proto, Scope scope, Member.Form form) {
        KotlinTypes types = scope.types.with(proto.getTypeParameterList(), true);
        ProtoBuf.Type receiver = ProtoTypeTableUtilKt.receiverType(proto, types.table);
        String name = types.names.getString(proto.getName());
        Member member = new Member(receiver == null ? form : Member.Form.EXTENSION, scope.owner, name);
        member.typeParams = types.typeParams(proto.getTypeParameterList());
        member.receiver = receiver == null ? null : types.convert(receiver);
        member.params = params(proto.getValueParameterList(), types);
        member.result = types.convert(ProtoTypeTableUtilKt.returnType(proto, types.table));
        member.isAbstract = Flags.MODALITY.get(proto.getFlags()) == ProtoBuf.Modality.ABSTRACT;
        // A contract with a conclusion smart-casts the arguments, behind the generator's back.
        member.usable = isPublic(proto.getFlags()) && !Flags.IS_SUSPEND.get(proto.getFlags())
                // The compiler has a check of its own for this one's lock.
                && !types.names.getString(proto.getName()).equals("synchronized")
                && proto.getContextReceiverTypeCount() + proto.getContextReceiverTypeIdCount() == 0
                && proto.getContract().getEffectList().stream()
                        .noneMatch(ProtoBuf.Effect::hasConclusionOfConditionalEffect)
                && proto.getTypeParameterList().stream()
                        .allMatch(param -> !param.getReified() && types.annotations(param).isEmpty())
                && isUnrestricted(proto, scope, () ->
                        JvmProtoBufUtil.INSTANCE.getJvmMethodSignature(proto, types.names, types.table));
        return member.declared();
    }

    private static Member property(ProtoBuf.Property proto, Scope scope) {
        KotlinTypes types = scope.types.with(proto.getTypeParameterList(), true);
        Member.Form form = ProtoTypeTableUtilKt.hasReceiver(proto) ? Member.Form.EXTENSION : Member.Form.METHOD;
        Member member = new Member(form, scope.owner, types.names.getString(proto.getName()));
        member.parenless = true;
        member.result = types.convert(ProtoTypeTableUtilKt.returnType(proto, types.table));
        member.isAbstract = Flags.MODALITY.get(proto.getFlags()) == ProtoBuf.Modality.ABSTRACT;
        member.usable = isPublic(proto.getFlags()) && !Flags.HAS_ANNOTATIONS.get(proto.getFlags());
        return member.declared();
    }

    private Member constructor(ProtoBuf.Constructor proto, Scope scope, ClassModel model) {
        KotlinTypes types = scope.types;
        Member member = new Member(Member.Form.CONSTRUCTOR, scope.owner, Member.CONSTRUCTOR);
        member.typeParams = model.typeParams.stream().map(TypeParam::invariant).toList();
        member.params = params(proto.getValueParameterList(), types);
        member.result = model.type();
        member.usable = isPublic(proto.getFlags()) && model.kind != ClassModel.Kind.ABSTRACT
                && isUnrestricted(proto, scope, () ->
                        JvmProtoBufUtil.INSTANCE.getJvmConstructorSignature(proto, types.names, types.table));
        return member.declared();
    }

    private static List<Param> params(List<ProtoBuf.ValueParameter> params, KotlinTypes types) {
        return params.stream().map(param -> {
            ProtoBuf.Type element = ProtoTypeTableUtilKt.varargElementType(param, types.table);
            Type type = types.convert(element == null ? ProtoTypeTableUtilKt.type(param, types.table) : element);
            Param.Passing passing = element == null ? Param.Passing.PLAIN : Param.Passing.VARARGS;
            return new Param(type, passing, Flags.DECLARES_DEFAULT_VALUE.get(param.getFlags()), false);
        }).toList();
    }

    private static boolean isPublic(int flags) {
        return Flags.VISIBILITY.get(flags) == ProtoBuf.Visibility.PUBLIC;
    }

    private boolean isUnrestricted(MessageLite proto, Scope scope, Supplier<JvmMemberSignature.Method> signature) {
        if (scope.file == null) {
            return scope.types.annotations(proto).stream().noneMatch(this::isRestrictive);
        }
        JvmMemberSignature.Method method = signature.get();
        return method != null && scope.file.method(method.asString()).direct.stream().noneMatch(this::isRestrictive);
    }

    /** Whether an annotation deprecates, asks for an opt-in, or changes resolution. */
    private boolean isRestrictive(String annotation) {
        return verdicts.computeIfAbsent(annotation, name -> {
            ClassFile file = new ClassFile(stdlib.read(name.replace('.', '/') + ".class"));
            return name.matches(RESTRICTIVE) || file.annotations.direct.contains("kotlin.RequiresOptIn");
        });
    }
}
