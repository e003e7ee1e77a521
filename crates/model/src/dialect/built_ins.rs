//! The classes that each language has without any library.

use smol_str::format_smolstr;

use crate::ir::{
    Class, ClassKind, Function, Library, Modifiers, Name, Operator, Param, Passing, Ty, TypeParam,
    Variance,
};

/// The function that makes an array of its arguments.
pub const ARRAY_OF: Name = Name::new_inline("Array.of");

/// What a class without a qualified name is for.
#[derive(Clone, Copy, PartialEq)]
pub enum BuiltIn {
    /// Strings, numbers and their supertypes.
    Value,
    /// `Any` and `Nothing`, which come from libraries and from rules, and are never picked.
    Extreme,
    Array,
    Function,
    /// A function type whose first parameter is `this`.
    Receiver,
    /// A closure with parameters. The source can name only its result type.
    Closure,
}

impl BuiltIn {
    /// The class must be one of a dialect's.
    pub fn of(class: &Class) -> Self {
        match class.name.as_str() {
            "Any" | "Nothing" => Self::Extreme,
            "Array" => Self::Array,
            name if name.starts_with("Closure") => Self::Closure,
            name if name.starts_with("Extension") => Self::Receiver,
            _ if class.functional.is_some() => Self::Function,
            _ => Self::Value,
        }
    }
}

pub fn java() -> Library {
    let interface = |name: &str, method, arity, has_result| {
        let mut class = function_type(name.into(), method, arity, has_result, false);
        class.kind = ClassKind::Interface;
        class
    };
    let mut library = common(Variance::Invariant, true);
    library.classes.extend([
        interface("java.util.function.Supplier", "get", 0, true),
        interface("java.util.function.Function", "apply", 1, true),
        interface("java.util.function.BiFunction", "apply", 2, true),
        interface("java.util.function.Consumer", "accept", 1, false),
    ]);
    library
}

pub fn groovy() -> Library {
    let mut library = java();
    let closure = |arity| {
        function_type(
            format_smolstr!("Closure{arity}"),
            "call",
            arity,
            true,
            false,
        )
    };
    library.classes.extend((0..3).map(closure));
    library
}

pub fn scala() -> Library {
    with_function_types(common(Variance::Invariant, false))
}

pub fn kotlin() -> Library {
    let mut library = with_function_types(common(Variance::In, true));
    library.classes.extend([
        function_type("Extension0".into(), "invoke", 1, true, true),
        function_type("ExtensionAction0".into(), "invoke", 1, false, true),
    ]);
    library
}

fn with_function_types(mut library: Library) -> Library {
    for (stem, has_result) in [("Function", true), ("Action", false)] {
        let class = |arity| {
            function_type(
                format_smolstr!("{stem}{arity}"),
                "invoke",
                arity,
                has_result,
                true,
            )
        };
        library.classes.extend((0..3).map(class));
    }
    let extremes = ["Any", "Nothing"].map(|name| Class::new(name.into(), ClassKind::Abstract));
    library.classes.extend(extremes);
    library
}

/// One that is `native` is variant, and is called like a function.
fn function_type(name: Name, method: &str, arity: usize, has_result: bool, native: bool) -> Class {
    let param = |name: &str, variance| TypeParam {
        variance: if native {
            variance
        } else {
            Variance::Invariant
        },
        ..TypeParam::named(name)
    };
    let inputs: Vec<TypeParam> = ["T", "U"][..arity]
        .iter()
        .map(|name| param(name, Variance::In))
        .collect();
    let output = has_result.then(|| param("R", Variance::Out));
    let call = Function {
        name: method.into(),
        params: inputs
            .iter()
            .map(|input| Param::new("", input.ty()))
            .collect(),
        result: output.as_ref().map_or(Ty::Unit, TypeParam::ty),
        operator: native.then_some(Operator::Invoke),
        ..Function::default()
    };
    Class {
        type_params: inputs.into_iter().chain(output).collect(),
        methods: vec![call],
        functional: Some(method.into()),
        ..Class::new(name, ClassKind::Final)
    }
}

fn common(comparable_variance: Variance, boxes_are_objects: bool) -> Library {
    let comparable = Class {
        type_params: vec![TypeParam {
            variance: comparable_variance,
            ..TypeParam::named("T")
        }],
        ..Class::new("Comparable".into(), ClassKind::Interface)
    };
    let value = |name: &'static str, parent: Option<&'static str>| {
        let mut class = Class::new(Name::new_inline(name), ClassKind::Final);
        if name == "String" || boxes_are_objects {
            class.supertypes.extend(parent.map(Ty::built_in));
            class
                .supertypes
                .push(Ty::Class(comparable.name.clone(), vec![Ty::built_in(name)]));
        }
        class
    };
    let mut classes = vec![
        value("String", Some("CharSequence")),
        value("Boolean", None),
        value("Int", Some("Number")),
        value("Long", Some("Number")),
        value("Double", Some("Number")),
        Class::new("CharSequence".into(), ClassKind::Interface),
        Class::new("Number".into(), ClassKind::Abstract),
    ];
    classes.extend([comparable, array()]);
    let element = TypeParam::named("T");
    let array_of = Function {
        name: ARRAY_OF,
        params: vec![Param {
            passing: Passing::Varargs,
            ..Param::new("", element.ty())
        }],
        result: Ty::array(element.ty()),
        type_params: vec![element],
        modifiers: Modifiers::LITERAL,
        ..Function::default()
    };
    Library {
        classes,
        functions: vec![array_of],
    }
}

fn array() -> Class {
    let element = TypeParam::named("T");
    // An index is no target for inference (JLS 15.10.3), and nor is a primitive.
    let index = Ty::Primitive(Box::new(Ty::INT));
    let operator = |operator: Operator, params: &[Ty], result| Function {
        name: format_smolstr!("Array.{}", operator.name()),
        params: params.iter().map(|ty| Param::new("", ty.clone())).collect(),
        result,
        operator: Some(operator),
        ..Function::default()
    };
    Class {
        methods: vec![
            operator(Operator::Index, std::slice::from_ref(&index), element.ty()),
            operator(Operator::Store, &[index.clone(), element.ty()], Ty::Unit),
        ],
        type_params: vec![element],
        ..Class::new("Array".into(), ClassKind::Final)
    }
}
