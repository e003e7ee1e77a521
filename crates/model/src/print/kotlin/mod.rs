//! Kotlin.

mod code;
mod declarations;

use super::names::TypeSyntax;
use super::state::State;
use crate::dialect::BuiltIn;
use crate::ir::{Ty, TypeParam, Variance};

const DEFAULT_IMPORTS: [&str; 7] = [
    "kotlin",
    "kotlin.collections",
    "kotlin.comparisons",
    "kotlin.io",
    "kotlin.ranges",
    "kotlin.sequences",
    "kotlin.text",
];

pub struct Kotlin<'a> {
    pub state: State<'a>,
}

fn variance(variance: Variance) -> &'static str {
    match variance {
        Variance::Invariant => "",
        Variance::Out => "out ",
        Variance::In => "in ",
    }
}

impl<'a> TypeSyntax<'a> for Kotlin<'a> {
    const TYPE_BRACKETS: [&'static str; 2] = ["<", ">"];
    const KEYWORDS: &'static [&'static str] = &[
        "as", "fun", "in", "is", "object", "typeof", "val", "var", "when",
    ];

    fn state(&mut self) -> &mut State<'a> {
        &mut self.state
    }

    fn is_imported_by_default(&self, package: &str) -> bool {
        DEFAULT_IMPORTS.contains(&package)
    }

    fn expanded_type(&mut self, ty: &Ty) {
        let types = &self.state.types;
        match (
            ty,
            types
                .is_function_type(ty)
                .then(|| types.shape(ty))
                .flatten(),
        ) {
            (_, Some(shape)) => {
                let receivers = usize::from(types.built_in(ty) == Some(BuiltIn::Receiver));
                for receiver in &shape.params[..receivers] {
                    self.atomic_type(receiver);
                    self.put(".");
                }
                self.parenthesized(&shape.params[receivers..], Self::ty);
                self.put(" -> ");
                self.ty(&shape.result);
            }
            (Ty::Top, _) => self.put("Any?"),
            (Ty::Unit, _) => self.put("Unit"),
            (Ty::Var(name), _) => self.put(name),
            (Ty::Class(name, args), _) => self.class_type(name, args),
            (Ty::Nullable(inner), _) => {
                self.atomic_type(inner);
                self.put("?");
            }
            _ if ty.is_star() => self.put("*"),
            (Ty::Wildcard(kind, bound), _) => {
                self.put(variance(*kind));
                self.ty(bound);
            }
            // A primitive is its box. The checker lets none of the others through.
            _ => self.separated(" & ", ty.parts(), Self::ty),
        }
    }

    /// Several bounds go in a `where` clause.
    fn type_param(&mut self, param: &TypeParam) {
        self.out().put_all(&[variance(param.variance), &param.name]);
        if !matches!(param.bound, Ty::Top | Ty::Intersection(_)) {
            self.put(" : ");
            self.ty(&param.bound);
        }
    }
}
