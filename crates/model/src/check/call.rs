//! A callee, and what is known so far of one call's type arguments.

use std::borrow::Cow;

use super::evidence::Bound;
use crate::dialect::ARRAY_OF;
use crate::ir::{Annotation, Expr, Function, Param, Ty, TypeParam, Variance};
use crate::types::Substitution;

/// A function or constructor, with its types as declared.
pub(super) struct Callee<'c> {
    pub type_params: &'c [TypeParam],
    pub params: Cow<'c, [Param]>,
    pub result: &'c Ty,
    /// Binds the type parameters of a method's class.
    pub receiver: Substitution,
    /// The compiler sees the receiver's type exactly, and so this very signature.
    pub exact: bool,
    /// So it does but for the capture of the receiver's wildcards.
    pub is_receiver_known: bool,
    /// None for a primary constructor.
    pub declared: Option<&'c Function>,
    pub takes_names: bool,
    /// They are harmless only for arguments that have a class of their own.
    pub has_unseen_overloads: bool,
}

impl Callee<'_> {
    /// Its element type must be known at run time, so only the intended one will do. An expected
    /// type does not pin that down, because Java's arrays are covariant.
    pub fn makes_array(&self) -> bool {
        self.declared
            .is_some_and(|function| function.name == ARRAY_OF)
    }

    /// Kotlin may take a collection from Java for a read-only one, which is covariant.
    pub fn has_flexible_result(&self) -> bool {
        let class = self.result.without_null().class_name();
        self.is_from_java() && class.is_some_and(|name| name.starts_with("kotlin.collections."))
    }

    pub fn is_from_java(&self) -> bool {
        let origin = self.declared.and_then(|function| function.origin.as_ref());
        origin.is_some_and(|origin| !origin.starts_with("kotlin.") && !origin.starts_with("scala."))
    }
}

/// One call being checked.
pub(super) struct Call<'a, 'c> {
    pub callee: &'c Callee<'c>,
    pub passed: &'c [Passed<'a, 'c>],
    pub intended: &'c Substitution,
    /// Empty if the type arguments are written.
    pub inferred: &'c [TypeParam],
    /// Those of `inferred` that the expected type does not settle.
    pub open: Vec<&'c TypeParam>,
    /// No argument can lean on the expected type.
    pub stands_alone: bool,
    pub is_overloaded: bool,
    pub bounds: Vec<Bound>,
    pub is_clear: bool,
}

impl Call<'_, '_> {
    pub fn is_open_in(&self, ty: &Ty) -> bool {
        self.open.iter().any(|param| ty.mentions(&param.name))
    }

    /// The first `count` bounds leave the parameter nothing but its intended type.
    pub fn is_settled(&self, param: &TypeParam, count: usize) -> bool {
        self.is_settled_by(param, &|index| index < count)
    }

    pub fn is_settled_by(&self, param: &TypeParam, is_seen: &dyn Fn(usize) -> bool) -> bool {
        let own = || {
            let seen = self
                .bounds
                .iter()
                .enumerate()
                .filter(|(index, _)| is_seen(*index));
            seen.map(|(_, bound)| bound)
                .filter(|bound| bound.name == param.name && bound.kind != Variance::In)
        };
        let is_intended =
            |bound: &Bound| !bound.is_captured && Some(&bound.ty) == self.intended.get(&param.name);
        // The least upper bound of several types need not keep the wildcards of the widest.
        let is_joined = |bound: &Bound| {
            bound.kind == Variance::Out && bound.ty.any(&Ty::is_wildcard) && own().count() > 1
        };
        own().any(|bound| is_intended(bound) && !is_joined(bound))
    }

    pub fn is_in_lambda(&self, param: &TypeParam) -> bool {
        let mut passed = self.passed.iter();
        passed.any(|it| matches!(it.value, Expr::Lambda(_)) && it.ty.mentions(&param.name))
    }

    pub fn is_below_another(&self, param: &TypeParam) -> bool {
        let mut lowers = self.inferred.iter().filter_map(|it| it.lower.as_ref());
        lowers.any(|it| it.mentions(&param.name))
    }

    /// A variable is solved together with those that its bounds tie it to (JLS 18.4).
    pub fn is_tied_to(&self, param: &TypeParam, ty: &Ty) -> bool {
        let mut tied: Vec<&TypeParam> = self
            .inferred
            .iter()
            .filter(|it| ty.mentions(&it.name))
            .collect();
        for _ in self.inferred {
            let is_next = |it: &&TypeParam| {
                !tied.contains(it)
                    && tied.iter().any(|other| {
                        other.bound.mentions(&it.name) || it.bound.mentions(&other.name)
                    })
            };
            let next: Vec<_> = self.inferred.iter().filter(is_next).collect();
            tied.extend(next);
        }
        tied.contains(&param)
    }

    pub fn is_settled_in(&self, ty: &Ty, count: usize) -> bool {
        self.open
            .iter()
            .all(|param| !ty.mentions(&param.name) || self.is_settled(param, count))
    }
}

/// One value on its way to a parameter.
pub(super) struct Passed<'a, 'c> {
    pub value: &'a Expr,
    /// The parameter's type, as declared.
    pub ty: &'c Ty,
    /// Parameter lists are inferred in turn. An extension's receiver is a list of its own.
    pub list: usize,
    pub way: Way<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Way<'a> {
    Plain,
    /// It is typed before the parameter is known.
    Receiver,
    /// Java would also take an array for all the arguments.
    SoleVararg,
    Given(&'a Annotation<Expr>),
}
