//! A program's features, by the names in Chaliasos et al., "Well-Typed Programs Can Go Wrong"
//! (OOPSLA 2021).

use std::collections::BTreeSet;

use super::{Construct, constructs};
use crate::check::Typings;
use crate::dialect::{Dialect, Feature};
use crate::ir::{
    Arg, Expr, Function, Modifiers, Name, NodeMut, Operator, Pattern, Program, Stmt, Tree, Ty,
};
use crate::print::print;
use crate::types::{Reference, Types};
use subject::source::Language;

pub type StudyFeatures = BTreeSet<String>;

pub fn study_features(program: &Program, dialect: &Dialect) -> StudyFeatures {
    let mut written = program.clone();
    forget_omitted_types(&mut written);
    let of_types = constructs(&written, dialect)
        .into_iter()
        .filter_map(|it| of_written_types(it, dialect));
    let of_code = constructs(program, dialect)
        .into_iter()
        .filter_map(|it| of_construct(it, dialect));
    let mut features: BTreeSet<&str> = of_types.chain(of_code).collect();
    let (types, source) = (Types::new(dialect, program), print(program, dialect));
    features.extend(program.exprs().flat_map(|expr| of_expr(expr, &types)));
    features.extend(
        written
            .nested_types()
            .filter_map(|ty| of_library(ty.class_name()?)),
    );
    let is_scala = dialect.language == Language::Scala;

    let has_cases = |class| {
        types
            .direct_subclasses(class)
            .any(|case| case.is(Modifiers::RECORD | Modifiers::SINGLETON))
    };
    let methods = || program.classes.iter().flat_map(|class| &class.methods);
    let others = [
        ("Subtyping", Typings::of(program, dialect).uses_subtyping),
        (
            "Static method",
            dialect.unboxed_values
                && program
                    .functions
                    .iter()
                    .any(|it| !it.is(Modifiers::CONSTRUCTOR)),
        ),
        (
            "Import",
            source.lines().any(|line| line.starts_with("import ")),
        ),
        (
            "Type definition / member",
            program
                .aliases
                .iter()
                .any(|alias| source.matches(alias.name.as_str()).count() > 1),
        ),
        (
            "Algebraic data type",
            is_scala
                && program
                    .classes
                    .iter()
                    .any(|class| class.is(Modifiers::SEALED) && has_cases(class)),
        ),
        (
            "Special method overriding",
            is_scala && methods().any(|it| it.operator == Some(Operator::Invoke)),
        ),
    ];
    features.extend(
        others
            .into_iter()
            .filter_map(|(name, is_there)| is_there.then_some(name)),
    );
    let of_idioms = program
        .used_idioms()
        .flat_map(|it| it.study.iter().cloned());
    features
        .into_iter()
        .map(str::to_owned)
        .chain(of_idioms)
        .collect()
}

/// Where the library declares each function and method that the program calls.
pub fn library_calls(program: &Program, dialect: &Dialect) -> BTreeSet<Name> {
    let types = Types::new(dialect, program);
    program
        .exprs()
        .filter_map(|expr| library_callee(expr, &types)?.origin.clone())
        .collect()
}

fn library_callee<'a>(expr: &Expr, types: &Types<'a>) -> Option<&'a Function> {
    let Expr::Call { name, .. } = expr else {
        return None;
    };
    types.callee(name).filter(|callee| callee.origin.is_some())
}

/// Leaves only the types that the source shows.
fn forget_omitted_types(program: &mut Program) {
    program.walk_nodes(&mut |node| match node {
        NodeMut::Function(function) if function.infers_result => function.result = Ty::Top,
        NodeMut::Stmt(Stmt::Let { ty, .. } | Stmt::For { ty, .. }) if ty.omitted => {
            ty.intended = Ty::Top
        }
        NodeMut::Stmt(Stmt::Reassigned { ty, .. }) => *ty = Ty::Top,
        NodeMut::Expr(Expr::New { type_args, .. } | Expr::Call { type_args, .. })
            if type_args.omitted =>
        {
            type_args.intended.clear()
        }
        NodeMut::Arg(Arg::Given(given)) if given.omitted => given.intended = Expr::Null,
        NodeMut::Expr(Expr::Match(choice)) => choice.arms.iter_mut().for_each(|arm| {
            // Groovy and record patterns name only the class.
            if arm.pattern.ty().is_some() {
                arm.pattern = Pattern::NotNull;
            }
        }),
        NodeMut::Expr(Expr::Lambda(lambda)) => {
            if lambda.ty.omitted {
                lambda.ty.intended = Ty::Top;
            }
            if lambda.param_types.omitted {
                lambda.param_types.intended.clear();
            }
        }
        _ => {}
    });
}

fn of_written_types(construct: Construct, dialect: &Dialect) -> Option<&'static str> {
    use Construct::*;
    Some(match construct {
        ParameterizedType | WrittenConstructorArguments => "Parameterized type",
        UpperWildcard | LowerWildcard if dialect.language == Language::Scala => "Wildcard type",
        UpperWildcard | LowerWildcard => "Use-site variance",
        Star => "Wildcard type",
        FunctionType if dialect.function_types => "Function type",
        NullableType => "Nullable type",
        Primitive if dialect.has(Feature::Primitives) => "Primitive type",
        Array => "Array",
        Union => "Union type",
        Intersection if dialect.language != Language::Kotlin => "Intersection type",
        TypeLambda => "Type lambdas",
        _ => return None,
    })
}

fn of_construct(construct: Construct, dialect: &Dialect) -> Option<&'static str> {
    use Construct::*;
    let language = dialect.language;
    Some(match construct {
        GenericClass => "Parameterized class",
        GenericFunction => "Parameterized function",
        Covariance | Contravariance => "Declaration-site variance",
        Bound | LowerBound => "Bounded type parameters",
        FBound | MutualBounds => "F-bounds",
        MultipleBounds => "Multi-bounds",
        HigherKind => "Higher-kinded type",
        Inheritance => "Inheritance",
        MultipleInheritance => "Multiple implements",
        Override => "Overriding",
        Overload => "Overloading",
        SecondaryConstructor if language == Language::Kotlin => "Secondary constructor",
        SecondaryConstructor => "Overloading",
        InferredLocal => "Variable type inference",
        InferredConstructor | InferredCall => "Type argument inference",
        InferredParameters => "Parameter type inference",
        InferredResult => "Return type inference",
        This => "This",
        Switch | TypeTest if language == Language::Scala => "Pattern matching",
        Conditional | IfStatement | Switch | TypeTest => "Conditionals",
        FieldAccess | Getter if dialect.fields_are_properties => "Property",
        Lambda | Closure => "Lambda",
        SamConversion => "SAM type",
        NestedClass => "Nested class",
        AnonymousClass => "Anonymous class",
        Record if language == Language::Scala => "Case class",
        Record if language == Language::Kotlin => "Data class",
        Singleton if dialect.function_types => "Singleton object",
        Enum => "Enums",
        Sealed => "Sealed class",
        TypeMember => "Type definition / member",
        JavaClass => "Java interoperability",
        AccessModifier => "Access modifier",
        Delegation | LazyField if language == Language::Kotlin => "Delegation",
        Extension => "Extension function / property",
        OperatorMethod => "Operator overloading",
        Given => "Implicits",
        Inline => "Inline",
        ByName => "Call by name",
        Varargs => "Variable arguments",
        NamedArgument => "Named arguments",
        Cast => "Cast",
        Reassignment => "Flow typing",
        Loop => "Loops",
        Try => "Try / catch",
        Elvis => "Elvis operator",
        SafeCall => "Safe navigation operator",
        NotNullAssertion => "Null assertion",
        Arithmetic => "Arithmetic expression",
        CompoundAssignment => "Augmented assignment operator",
        Template => "Template string",
        _ => return None,
    })
}

fn of_expr(expr: &Expr, types: &Types<'_>) -> Vec<&'static str> {
    if let Some(callee) = library_callee(expr, types) {
        let api = [&callee.origin, &callee.host]
            .into_iter()
            .flatten()
            .find_map(of_library);
        let is_extension =
            callee.is(Modifiers::EXTENSION) && types.dialect.has(Feature::Extensions);
        return api
            .into_iter()
            .chain(is_extension.then_some("Extension function / property"))
            .collect();
    }
    match expr {
        Expr::Lambda(lambda) => match types.reference(lambda) {
            Some(Reference::Property(..)) => vec!["Property reference"],
            Some(Reference::Function(_) | Reference::Bound(..))
                if types.dialect.scala.eta_expansion =>
            {
                vec!["Function reference", "Eta expansion"]
            }
            Some(_) if types.dialect.scala.eta_expansion => vec!["Lambda"],
            Some(_) => vec!["Function reference"],
            None => Vec::new(),
        },
        Expr::Match(choice) if types.dialect.narrows_locals => {
            let binder = Expr::Var(choice.binder.clone());
            let is_used = choice
                .arms
                .iter()
                .flat_map(|arm| arm.value.exprs())
                .any(|it| *it == binder);
            Vec::from_iter(is_used.then_some("Flow typing"))
        }
        _ => Vec::new(),
    }
}

/// The API that a qualified name, or a method's origin, belongs to.
fn of_library(name: &Name) -> Option<&'static str> {
    const COLLECTIONS: [&str; 7] = [
        "List",
        "Set",
        "Map",
        "Queue",
        "Deque",
        "Collection",
        "Iterator",
    ];
    let path = name.split('(').next().unwrap_or(name);
    let is_in = |prefix: &str| {
        path.strip_prefix(prefix)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', ' ']))
    };
    let class = path
        .split(['.', ' '])
        .find(|part| part.starts_with(char::is_uppercase))
        .unwrap_or_default();
    Some(match () {
        () if is_in("java.util.function") => "Function API",
        () if is_in("java.util.stream") => "Stream API",
        () if is_in("java.lang.Class") => "Reflection API",
        () if is_in("scala.Option") || is_in("scala.Some") => "Option type",
        () if is_in("kotlin.collections") || is_in("scala.collection") => "Collection API",
        () if is_in("java.util") && COLLECTIONS.iter().any(|kind| class.contains(kind)) => {
            "Collection API"
        }
        () => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::parse::parse;

    fn features(text: &str) -> Vec<String> {
        study_features(&parse(text), Dialect::of(Language::Kotlin))
            .into_iter()
            .collect()
    }

    #[test]
    fn only_what_is_there_is_tagged() {
        assert_eq!(features("fun f(): Int = 1"), [""; 0]);
        assert_eq!(
            features("open class A; class B : A; fun f(b: B): A = b"),
            ["Inheritance", "Subtyping"]
        );
        assert_eq!(
            features("fun <X : Comparable<X>> f(x: X) { f~<X>(x) }"),
            [
                "Bounded type parameters",
                "F-bounds",
                "Parameterized function",
                "Parameterized type",
                "Type argument inference"
            ]
        );
    }
}
