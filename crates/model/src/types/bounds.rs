//! Whether type arguments suit their parameters.

use super::{Answer, Substitution, Types};
use crate::dialect::BuiltIn;
use crate::ir::{ClassKind, Ty, TypeParam, Variance};

impl Types<'_> {
    /// `args` binds the parameter and everything that its bounds mention.
    pub fn fits(&self, param: &TypeParam, args: &Substitution) -> Answer {
        let Some(arg) = args.get(&param.name) else {
            return Answer::No;
        };
        if param.higher != matches!(arg, Ty::Constructor(_)) {
            return Answer::No;
        }
        if param.higher || arg.is_star() || (param.bound == Ty::Top && param.lower.is_none()) {
            return Answer::Yes;
        }
        // The languages differ on bounds that involve a wildcard.
        if args.captures_in(&param.bound) {
            return Answer::Unknown;
        }
        let within = |arg| self.subtype(arg, &args.apply(&param.bound));
        match (arg, &param.lower) {
            (Ty::Wildcard(_, bound), _) => within(bound).max(Answer::Unknown),
            (_, None) => within(arg),
            (_, Some(lower)) => within(arg).min(self.subtype(&self.read(lower, args), arg)),
        }
    }

    pub fn all_fit(&self, params: &[TypeParam], args: &Substitution) -> bool {
        params
            .iter()
            .all(|param| self.fits(param, args) == Answer::Yes)
    }

    /// Whether the source can put this wildcard on that parameter of the class type `ty`.
    pub fn takes_wildcard(&self, ty: &Ty, param: &TypeParam, wildcard: &Ty) -> bool {
        let is_native_function = self.dialect.function_types
            && self.built_in(ty).is_some_and(|_| self.is_functional(ty));
        let is_java_array = ty.is_array() && self.dialect.covariant_arrays;
        (param.variance == Variance::Invariant || wildcard.is_star())
            && !(param.higher || is_native_function || is_java_array)
            && self.class_idiom(ty).is_none()
    }

    /// Whether every language allows this upper bound. A nullable variable could close a cycle.
    pub fn can_be_bound(&self, ty: &Ty) -> bool {
        let is_special = matches!(
            self.built_in(ty.without_null()),
            Some(BuiltIn::Array | BuiltIn::Receiver | BuiltIn::Closure)
        );
        // An idiom may write a function type with a receiver or a context.
        !is_special
            && self.class_idiom(ty.without_null()).is_none()
            && !matches!((ty, ty.without_null()), (Ty::Nullable(_), Ty::Var(_)))
    }

    /// Whether two types can be bounds of one parameter: they share no ancestor whose
    /// arguments or methods might clash, and only the first is a class.
    pub fn can_intersect(&self, first: &Ty, second: &Ty) -> bool {
        let kind = |ty| self.own_class(ty).map(|class| class.kind);
        let ancestors = self.ancestry(first);
        let is_shared = |ty: &Ty| {
            ancestors
                .iter()
                .any(|other| other.class_name() == ty.class_name())
        };
        kind(first)
            .is_some_and(|it| it != ClassKind::Final || !self.dialect.kotlin.rejects_empty_bounds)
            && kind(second) == Some(ClassKind::Interface)
            && !first.has_wildcard_argument()
            && !second.has_wildcard_argument()
            && !self.ancestry(second).iter().any(is_shared)
    }
}
