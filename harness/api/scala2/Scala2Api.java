package misjudge;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.internal.Symbols.Symbol;
import scala.reflect.internal.Types;
import scala.tools.nsc.Global;
import scala.tools.nsc.Settings;

/** Writes the model for Scala 2.13, from the compiler's own symbols. */
final class Scala2Api {
    private final Global global;
    /** The classes that types have named so far. */
    private final Map<String, Symbol> classes = new HashMap<>();

    private Scala2Api(ClassPath library) {
        Settings settings = new Settings();
        List<String> options = List.of("-classpath", String.join(File.pathSeparator, library.entries));
        settings.processArguments(CollectionConverters.asScala(options).toList(), true);
        global = new Global(settings);
        global.phase_$eq(global.new Run().typerPhase());
    }

    public static void main(String[] args) {
        Request.serve(args, request -> {
            Library library = ScalaLibrary.read(request, new Scala2Api(request.own())::read);
            library.typeArgumentsHideArity = true;
            return library;
        });
    }

    private ClassModel read(String name) {
        boolean isObject = name.endsWith("$");
        Symbol symbol = isObject
                ? global.rootMirror().getModuleIfDefined(name.replace("$", "")).initialize().moduleClass()
                : classes.computeIfAbsent(name, key -> global.rootMirror().getClassIfDefined(name));
        if (!symbol.isClass() || !symbol.exists()) {
            return null;
        }
        symbol.initialize();
        ClassModel model = new ClassModel(name);
        model.kind = kind(symbol);
        model.typeParams = list(symbol.typeParams()).stream().map(param -> typeParam(param, symbol)).toList();
        model.usable = !isObject && isAccessible(symbol);
        if (!isObject) {
            model.supertypes = ScalaLibrary.supertypes(list(symbol.baseClasses()).stream().skip(1).map(base -> {
                Type type = convert(symbol.tpe_$times().baseType(base), symbol);
                return type.equals(Type.UNKNOWN) ? Type.opaque(base.fullName()) : type;
            }));
        }
        model.memberReader = () -> isAccessible(symbol) ? members(symbol, model, isObject) : List.of();
        return model;
    }

    private static ClassModel.Kind kind(Symbol symbol) {
        if (symbol.isTrait()) {
            return ClassModel.Kind.INTERFACE;
        }
        if (symbol.isAbstractClass()) {
            return ClassModel.Kind.ABSTRACT;
        }
        return symbol.isFinal() ? ClassModel.Kind.FINAL : ClassModel.Kind.OPEN;
    }

    /** Whether a class is public, and nested in nothing but public objects. */
    private static boolean isAccessible(Symbol symbol) {
        Symbol outer = symbol.owner();
        return isPublic(symbol) && (!symbol.isModuleClass() || isPublic(symbol.sourceModule()))
                && (outer.isPackageClass() || outer.isModuleClass() && isAccessible(outer));
    }

    private static boolean isPublic(Symbol symbol) {
        return symbol.initialize().isPublic()
                && list(symbol.annotations()).stream()
                        .noneMatch(annotation -> ScalaLibrary.isDiscouraging(annotation.symbol().fullName()));
    }

    private List<Member> members(Symbol owner, ClassModel model, boolean isObject) {
        boolean isConcrete = !isObject && (model.kind == ClassModel.Kind.FINAL || model.kind == ClassModel.Kind.OPEN);
        List<Member> members = new ArrayList<>();
        for (Symbol symbol : list(owner.info().members().toList())) {
            if (!symbol.isConstructor() && symbol.isTerm() && !symbol.isPrivate()) {
                members.add(member(isObject ? Member.Form.STATIC : Member.Form.METHOD, symbol, owner));
            } else if (symbol.isConstructor() && isConcrete && symbol.owner() == owner) {
                Member constructor = member(Member.Form.CONSTRUCTOR, symbol, owner);
                constructor.typeParams = model.typeParams.stream().map(TypeParam::invariant).toList();
                members.add(constructor);
            }
        }
        return members;
    }

    private Member member(Member.Form form, Symbol symbol, Symbol from) {
        Member member = signature(form, symbol, from.thisType().memberType(symbol), from);
        member.origin = signature(form, symbol, symbol.info(), symbol.owner()).declared().origin;
        member.usable &= isPublic(symbol) && ScalaLibrary.offersMembersOf(member.owner)
                && !symbol.isMacro() && !symbol.isImplicit() && !symbol.isArtifact();
        return member;
    }

    private Member signature(Member.Form form, Symbol symbol, Types.Type info, Symbol from) {
        Member member = new Member(form, symbol.owner().fullName(), symbol.name().toString());
        Types.Type rest = info;
        if (rest instanceof Types.PolyType poly) {
            member.typeParams = list(poly.typeParams()).stream().map(param -> typeParam(param, from)).toList();
            rest = poly.resultType();
        }
        member.parenless = !(rest instanceof Types.MethodType);
        List<Param> params = new ArrayList<>();
        for (boolean isFirst = true; rest instanceof Types.MethodType method; isFirst = false) {
            // The format has no way to say an empty list among several.
            member.usable &= !method.isImplicit() && (isFirst || !params.isEmpty() && method.params().nonEmpty());
            boolean startsList = !isFirst;
            for (Symbol param : list(method.params())) {
                params.add(param(param, startsList, from));
                startsList = false;
            }
            rest = method.resultType();
        }
        member.params = params;
        Types.Type result = rest instanceof Types.NullaryMethodType ? rest.resultType() : rest;
        boolean isThis = result instanceof Types.ThisType self && self.sym() == from;
        member.result = convert(isThis ? from.tpe_$times() : result, from);
        return member;
    }

    private Param param(Symbol param, boolean startsList, Symbol from) {
        Types.Type type = param.info();
        Param.Passing passing = switch (type.typeSymbolDirect().name().toString()) {
            case "<repeated>", "<repeated...>" -> Param.Passing.VARARGS;
            case "<byname>" -> Param.Passing.BY_NAME;
            default -> Param.Passing.PLAIN;
        };
        Type value = convert(passing == Param.Passing.PLAIN ? type : type.typeArgs().head(), from);
        return new Param(value, passing, param.hasDefault() || param.isImplicit(), startsList);
    }

    private TypeParam typeParam(Symbol param, Symbol from) {
        Types.TypeBounds bounds = param.info().bounds();
        Type upper = param.typeParams().isEmpty() ? convert(bounds.hi(), from) : Type.UNKNOWN;
        int varianceSign = param.isCovariant() ? 1 : param.isContravariant() ? -1 : 0;
        return ScalaLibrary.typeParam(variableName(param), varianceSign, convert(bounds.lo(), from), upper);
    }

    private static String variableName(Symbol param) {
        String name = param.name().toString();
        return param.owner().isClass() && param.owner().typeParams().contains(param) ? name : TypeParam.ofMethod(name);
    }

    private Type convert(Types.Type aliased, Symbol from) {
        Types.Type type = aliased.withoutAnnotations().dealias();
        if (type instanceof Types.ExistentialType existential) {
            // Only those that stand for wildcards: each variable is one argument of the class.
            List<Types.Type> args = list(existential.underlying().dealias().typeArgs());
            boolean isWildcards = list(existential.quantified()).stream().allMatch(variable -> args.stream()
                    .filter(arg -> arg.contains(variable))
                    .map(Types.Type::typeSymbolDirect)
                    .toList()
                    .equals(List.of(variable)));
            return isWildcards ? convert(existential.underlying(), from) : Type.UNKNOWN;
        }
        if (!(type instanceof Types.TypeRef named)) {
            return Type.UNKNOWN;
        }
        Symbol symbol = named.sym();
        if (symbol.typeParams().size() != named.args().size() || symbol.isModuleClass()) {
            return Type.UNKNOWN;
        }
        if (symbol.isClass()) {
            classes.putIfAbsent(symbol.fullName(), symbol);
            return ScalaLibrary.applied(symbol.fullName(), list(named.args()).stream()
                    .map(arg -> convert(arg, from))
                    .toList());
        }
        if (symbol.isExistentiallyBound()) {
            return ScalaLibrary.wildcard(convert(symbol.info().bounds().lo(), from),
                    convert(symbol.info().bounds().hi(), from));
        }
        return symbol.isTypeParameter() && named.args().isEmpty() ? Type.variable(variableName(symbol)) : Type.UNKNOWN;
    }

    private static <T> List<T> list(scala.collection.Seq<T> items) {
        return new ArrayList<>(CollectionConverters.asJava(items));
    }
}
