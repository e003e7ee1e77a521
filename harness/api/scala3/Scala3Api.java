package misjudge;

import dotty.tools.dotc.core.Contexts.Context;
import dotty.tools.dotc.core.Flags;
import dotty.tools.dotc.core.SymDenotations.SymDenotation;
import dotty.tools.dotc.core.Symbols;
import dotty.tools.dotc.core.Symbols.Symbol;
import dotty.tools.dotc.core.Types;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scala.jdk.javaapi.CollectionConverters;

/** Writes the model for Scala 3, from the compiler's own symbols. */
final class Scala3Api {
    private final Context context;
    /** The classes that types have named so far. */
    private final Map<String, Symbol> classes = new HashMap<>();

    private Scala3Api(ClassPath library) {
        context = new EmptyRun().start("-classpath", String.join(File.pathSeparator, library.entries));
    }

    public static void main(String[] args) {
        Request.serve(args, request -> ScalaLibrary.read(request, new Scala3Api(request.own())::read));
    }

    private ClassModel read(String name) {
        boolean isObject = name.endsWith("$");
        Symbol symbol = isObject
                ? Symbols.getModuleIfDefined(name.replace("$", ""), context).denot(context).moduleClass(context)
                : classes.computeIfAbsent(name, key -> Symbols.getClassIfDefined(name, context));
        SymDenotation owner = symbol.denot(context);
        if (!symbol.isClass() || owner.isAbsent(true, context)) {
            return null;
        }
        ClassModel model = new ClassModel(name);
        model.kind = kind(owner);
        model.typeParams = list(owner.typeParams(context)).stream()
                .map(param -> typeParam(nameOf(param), param.paramVarianceSign(context),
                        param.denot(context).info(context), symbol))
                .toList();
        model.usable = !isObject && isAccessible(symbol);
        if (!isObject) {
            Types.Type self = owner.appliedRef(context);
            model.supertypes = ScalaLibrary.supertypes(list(self.baseClasses(context)).stream().skip(1).map(base -> {
                Type type = convert(self.baseType(base, context), symbol);
                return type.equals(Type.UNKNOWN) ? Type.opaque(qualifiedName(base)) : type;
            }));
        }
        model.memberReader = () -> isAccessible(symbol) ? members(symbol, model, isObject) : List.of();
        return model;
    }

    private ClassModel.Kind kind(SymDenotation owner) {
        if (owner.is(Flags.Trait(), context)) {
            return ClassModel.Kind.INTERFACE;
        }
        if (owner.is(Flags.Abstract(), context)) {
            return ClassModel.Kind.ABSTRACT;
        }
        return owner.is(Flags.Final(), context) ? ClassModel.Kind.FINAL : ClassModel.Kind.OPEN;
    }

    /** Whether a class is public, and nested in nothing but public objects. */
    private boolean isAccessible(Symbol symbol) {
        SymDenotation denotation = symbol.denot(context);
        SymDenotation outer = denotation.owner().denot(context);
        boolean isObject = denotation.is(Flags.Module(), context);
        return isPublic(symbol) && (!isObject || isPublic(denotation.sourceModule(context)))
                && (outer.is(Flags.Package(), context)
                        || outer.is(Flags.Module(), context) && isAccessible(denotation.owner()));
    }

    private boolean isPublic(Symbol symbol) {
        SymDenotation denotation = symbol.denot(context);
        return list(denotation.annotations(context)).stream()
                        .noneMatch(annotation -> ScalaLibrary.isDiscouraging(qualifiedName(annotation.symbol(context))))
                && !denotation.is(Flags.Private(), context) && !denotation.is(Flags.Protected(), context)
                && !denotation.privateWithin(context).denot(context).exists();
    }

    private List<Member> members(Symbol owner, ClassModel model, boolean isObject) {
        List<Member> members = new ArrayList<>();
        for (var denotation : list(owner.denot(context).thisType(context).allMembers(context))) {
            Symbol symbol = denotation.symbol();
            if (symbol.isTerm(context) && !symbol.denot(context).isConstructor()
                    && !symbol.denot(context).is(Flags.Private(), context)) {
                Member.Form form = isObject ? Member.Form.STATIC : Member.Form.METHOD;
                members.add(member(form, symbol, denotation.info(context), owner));
            }
        }
        if (model.kind == ClassModel.Kind.FINAL && !isObject || model.kind == ClassModel.Kind.OPEN) {
            for (Symbol symbol : list(owner.denot(context).info(context).decls(context).toList(context))) {
                if (symbol.denot(context).isConstructor()) {
                    members.add(member(Member.Form.CONSTRUCTOR, symbol, symbol.denot(context).info(context), owner));
                }
            }
        }
        return members;
    }

    private Member member(Member.Form form, Symbol symbol, Types.Type seen, Symbol from) {
        SymDenotation declared = symbol.denot(context);
        Member member = signature(form, symbol, seen, from);
        member.origin = signature(form, symbol, declared.info(context), declared.owner()).declared().origin;
        member.usable &= isPublic(symbol) && ScalaLibrary.offersMembersOf(member.owner)
                && !declared.isOneOf(
                        Flags.Inline() | Flags.Macro() | Flags.Implicit() | Flags.Given() | Flags.Artifact(), context);
        return member;
    }

    private Member signature(Member.Form form, Symbol symbol, Types.Type info, Symbol from) {
        Member member = new Member(form, qualifiedName(symbol.denot(context).owner()), nameOf(symbol));
        Types.Type rest = info;
        if (rest instanceof Types.PolyType poly) {
            List<TypeParam> typeParams = new ArrayList<>();
            for (int i = 0; i < poly.paramNames().size(); i++) {
                String name = TypeParam.ofMethod(poly.paramNames().apply(i).toString());
                typeParams.add(typeParam(name, 0, poly.paramInfos().apply(i), from));
            }
            member.typeParams = typeParams;
            rest = poly.resType();
        }
        member.parenless = !(rest instanceof Types.MethodType);
        List<Param> params = new ArrayList<>();
        for (boolean isFirst = true; rest instanceof Types.MethodType method; isFirst = false) {
            boolean isImplicit = method.isImplicitMethod();
            boolean isOptional = isImplicit || symbol.denot(context).hasDefaultParams(context);
            // The format has no way to say an empty list among several.
            member.usable &= !isImplicit && (isFirst || !params.isEmpty() && method.paramInfos().nonEmpty());
            boolean startsList = !isFirst;
            for (Types.Type type : list(method.paramInfos())) {
                params.add(param(type, isOptional, startsList, from));
                startsList = false;
            }
            rest = method.resType();
        }
        member.params = params;
        Types.Type result = rest.widenExpr();
        boolean isThis = result.dealias(context) instanceof Types.ThisType self && self.cls(context) == from;
        member.result = convert(isThis ? from.denot(context).appliedRef(context) : result, from);
        return member;
    }

    private Param param(Types.Type type, boolean hasDefault, boolean startsList, Symbol from) {
        if (type.isRepeatedParam(context) && type.dealias(context) instanceof Types.AppliedType repeated) {
            return new Param(convert(repeated.args().head(), from), Param.Passing.VARARGS, hasDefault, startsList);
        }
        Param.Passing passing = type instanceof Types.ExprType ? Param.Passing.BY_NAME : Param.Passing.PLAIN;
        return new Param(convert(type.widenExpr(), from), passing, hasDefault, startsList);
    }

    private TypeParam typeParam(String name, int varianceSign, Types.Type info, Symbol from) {
        Types.TypeBounds bounds = info.bounds(context);
        return ScalaLibrary.typeParam(name, varianceSign, convert(bounds.lo(), from), convert(bounds.hi(), from));
    }

    private Type convert(Types.Type aliased, Symbol from) {
        Types.Type type = aliased.dealias(context);
        if (type instanceof Types.TypeBounds bounds) {
            return ScalaLibrary.wildcard(convert(bounds.lo(), from), convert(bounds.hi(), from));
        }
        if (type instanceof Types.TypeParamRef param) {
            return Type.variable(TypeParam.ofMethod(param.paramName().toString()));
        }
        if (type instanceof Types.AppliedType applied
                && applied.tycon().dealias(context) instanceof Types.TypeRef named) {
            List<Type> args = list(applied.args()).stream().map(arg -> convert(arg, from)).toList();
            return classType(named.symbol(context), args);
        }
        if (type instanceof Types.TypeRef named) {
            Symbol symbol = named.symbol(context);
            return from.denot(context).typeParams(context).contains(symbol)
                    ? Type.variable(nameOf(symbol))
                    : classType(symbol, List.of());
        }
        return Type.UNKNOWN;
    }

    private Type classType(Symbol symbol, List<Type> args) {
        SymDenotation denotation = symbol.denot(context);
        if (!symbol.isClass() || denotation.is(Flags.Module(), context)
                || denotation.typeParams(context).size() != args.size()) {
            return Type.UNKNOWN;
        }
        String name = qualifiedName(symbol);
        classes.putIfAbsent(name, symbol);
        return ScalaLibrary.applied(name, args);
    }

    private String nameOf(Symbol symbol) {
        return symbol.name(context).toString();
    }

    private String qualifiedName(Symbol symbol) {
        return symbol.denot(context).fullName(context).toString().replaceAll("\\$(?=\\.|$)", "");
    }

    private static <T> List<T> list(scala.collection.Seq<T> items) {
        return new ArrayList<>(CollectionConverters.asJava(items));
    }

    private static final class EmptyRun extends dotty.tools.dotc.Driver {
        Context start(String... options) {
            Context root = setup(options, initCtx()).get()._2();
            return newCompiler(root).newRun(root).runContext();
        }

        @Override
        public boolean sourcesRequired() {
            return false;
        }
    }
}
