//! What each language can express, and its built-in types, as data.

use once_cell::sync::Lazy;

use crate::ir::{Class, ClassKind, Name, Ty, TypeParam, Variance};
use crate::source::Language;

pub struct Dialect {
    pub declaration_site_variance: bool,
    /// A local's type follows what is assigned to it, by smart casts or flow typing.
    pub narrows_locals: bool,
    /// A mutable local without a written type keeps the type of its initializer.
    pub infers_mutable_locals: bool,
    /// A call's type arguments must have a solution before its expected type is looked at.
    pub solves_without_target: bool,
    /// A conditional that is an argument has the least upper bound of its branches as its type,
    /// whatever is expected. That bound may forget how the branches conform by variance.
    pub joins_argument_branches: bool,
    /// A conditional unboxes numbers and booleans, and so forgets that they were type variables.
    pub unboxes_branches: bool,
    /// Fields are properties, with accessors behind them.
    pub fields_are_properties: bool,
    /// A class is final unless it says otherwise.
    pub final_by_default: bool,
    /// Without these, functions are static methods of one class.
    pub top_level_functions: bool,
    /// Programs use these classes, but neither extend nor construct them.
    pub built_ins: Vec<Class>,
}

static KOTLIN: Lazy<Dialect> = Lazy::new(|| Dialect {
    declaration_site_variance: true,
    narrows_locals: true,
    infers_mutable_locals: true,
    solves_without_target: false,
    joins_argument_branches: true,
    unboxes_branches: false,
    fields_are_properties: true,
    final_by_default: true,
    top_level_functions: true,
    built_ins: built_ins(Variance::In, Primitives::Boxed),
});

static GROOVY: Lazy<Dialect> = Lazy::new(|| Dialect {
    narrows_locals: true,
    infers_mutable_locals: false,
    fields_are_properties: true,
    ..java()
});

static JAVA: Lazy<Dialect> = Lazy::new(java);

static SCALA: Lazy<Dialect> = Lazy::new(|| Dialect {
    declaration_site_variance: true,
    narrows_locals: false,
    infers_mutable_locals: true,
    solves_without_target: false,
    joins_argument_branches: false,
    unboxes_branches: false,
    fields_are_properties: false,
    final_by_default: false,
    top_level_functions: true,
    built_ins: built_ins(Variance::Invariant, Primitives::Bare),
});

fn java() -> Dialect {
    Dialect {
        declaration_site_variance: false,
        narrows_locals: false,
        infers_mutable_locals: true,
        solves_without_target: true,
        joins_argument_branches: false,
        unboxes_branches: true,
        fields_are_properties: false,
        final_by_default: false,
        top_level_functions: false,
        built_ins: built_ins(Variance::Invariant, Primitives::Boxed),
    }
}

impl Dialect {
    pub fn of(language: Language) -> &'static Dialect {
        match language {
            Language::Kotlin => &KOTLIN,
            Language::Groovy => &GROOVY,
            Language::Java => &JAVA,
            Language::Scala => &SCALA,
        }
    }
}

/// Whether numbers and booleans have the supertypes of their `java.lang` boxes.
#[derive(Clone, Copy, PartialEq)]
enum Primitives {
    Boxed,
    Bare,
}

fn built_ins(comparable_variance: Variance, primitives: Primitives) -> Vec<Class> {
    let comparable = Class {
        type_params: vec![TypeParam {
            name: "T".into(),
            variance: comparable_variance,
            bound: Ty::Top,
        }],
        ..Class::new("Comparable".into(), ClassKind::Interface)
    };
    let value = |name: &'static str, parent: Option<&'static str>| {
        let mut class = Class::new(Name::new_inline(name), ClassKind::Final);
        if name == "String" || primitives == Primitives::Boxed {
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
    classes.push(comparable);
    classes
}
