//! When a type is certainly no subtype of another.
//!
//! `subtype` says no wherever it finds no way, but it sees only a slice of each library, and a
//! language may have two spellings for one type. Only these answers prove a program ill typed.

use super::capture::{lower_bound, projection, upper_bound};
use super::{Answer, Types};
use crate::dialect::{BuiltIn, Feature};
use crate::ir::{Class, ClassKind, Modifiers, Name, Ty, TypeParam, Variance};

const DEEPEST_PROOF: usize = 8;

impl Types<'_> {
    /// Holds whatever types the [unknowns](Ty::unknown) in them stand for.
    pub fn excludes(&self, sub: &Ty, sup: &Ty) -> bool {
        self.excludes_within(sub, sup, DEEPEST_PROOF)
    }

    pub fn differ(&self, one: &Ty, other: &Ty) -> bool {
        self.excludes(one, other) || self.excludes(other, one)
    }

    /// Whether `null` is certainly no value of this type.
    pub fn rejects_null(&self, ty: &Ty) -> bool {
        self.dialect.has(Feature::NullableTypes)
            && !self.has_flexible_types()
            && !ty.is_unknown()
            && matches!(ty, Ty::Class(..) | Ty::Var(_))
    }

    /// Kotlin and Scala read a Java declaration as any of several of their own types: nullable or
    /// not, mutable or not, `Any` or `AnyRef`.
    pub fn has_flexible_types(&self) -> bool {
        self.dialect.function_types && !self.is_apart_from_java
    }

    /// Whether a value of this type may have members or supertypes that Java declares.
    pub fn touches_java(&self, ty: &Ty) -> bool {
        let is_foreign = |ty: &Ty| {
            self.class_of(ty)
                .is_some_and(|it| it.is_library() || it.is(Modifiers::JAVA))
        };
        ty.any(&|part| part.is_array() || self.ancestry(part).iter().any(|it| it.any(&is_foreign)))
    }

    /// Whether it is an array or a mutable collection that a Java declaration may have made flexible.
    pub fn may_be_covariant(&self, ty: &Ty) -> bool {
        let has_twin = |class| self.read_only_twin(class).is_some();
        (ty.is_array() && self.has_flexible_types()) || self.class_of(ty).is_some_and(has_twin)
    }

    /// The covariant collection that a Java declaration of this mutable one also stands for.
    fn read_only_twin(&self, class: &Class) -> Option<Name> {
        let is_mutable = class.name.starts_with("kotlin.collections.Mutable");
        (is_mutable && self.has_flexible_types()).then(|| class.name.replace("Mutable", "").into())
    }

    fn excludes_within(&self, sub: &Ty, sup: &Ty, depth: usize) -> bool {
        if depth == 0
            || sub.is_unknown()
            || sup.is_unknown()
            || self.subtype(sub, sup) != Answer::No
        {
            return false;
        }
        let excludes = |sub: &Ty, sup: &Ty| self.excludes_within(sub, sup, depth - 1);
        match (sub, sup) {
            (Ty::Union(parts), _) => parts.iter().any(|part| excludes(part, sup)),
            (_, Ty::Intersection(parts)) => parts.iter().any(|part| excludes(sub, part)),
            (Ty::Nullable(inner), _) => self.rejects_null(sup) || excludes(inner, sup),
            (Ty::Var(_), Ty::Nullable(inner)) if inner.is_unknown() => false,
            (Ty::Var(_), Ty::Nullable(inner)) if **inner == *sub => false,
            (Ty::Var(name), Ty::Class(..) | Ty::Var(_) | Ty::Nullable(_) | Ty::Applied(..)) => {
                excludes(self.param(name).map_or(&Ty::Top, |it| &it.bound), sup)
            }
            (Ty::Top | Ty::Class(..) | Ty::Applied(..), Ty::Var(name)) => {
                let lower = self.param(name).and_then(|param| param.lower.as_ref());
                lower.is_none_or(|lower| excludes(sub, lower))
            }
            (Ty::Top | Ty::Class(..), Ty::Nullable(inner)) => excludes(sub, inner),
            (Ty::Class(..), Ty::Union(parts)) => parts.iter().all(|part| excludes(sub, part)),
            // Scala merges the arguments of parts that share a class.
            (Ty::Intersection(parts), Ty::Class(..)) if sup.args().is_empty() => {
                parts.iter().all(|part| excludes(part, sup))
            }
            (Ty::Top, Ty::Class(..)) => *sup != Ty::ANY || !self.has_flexible_types(),
            (Ty::Class(..), Ty::Class(..)) => self.class_excludes(sub, sup, &excludes),
            (Ty::Applied(one, have), Ty::Applied(other, want)) => {
                one != other || excludes(have, want) || excludes(want, have)
            }
            (Ty::Applied(..), Ty::Class(..)) => *sup != Ty::ANY,
            (Ty::Top | Ty::Class(..), Ty::Applied(..)) => true,
            _ => false,
        }
    }

    fn class_excludes(&self, sub: &Ty, sup: &Ty, excludes: &dyn Fn(&Ty, &Ty) -> bool) -> bool {
        let (Some(lower), Some(upper)) = (self.class_of(sub), self.class_of(sup)) else {
            return false;
        };
        let twin = self.read_only_twin(upper);
        if !self.inherits(lower, &upper.name) {
            return self.cannot_inherit(lower, upper)
                && twin.is_none_or(|twin| !self.inherits(lower, &twin));
        }
        // An ancestor of a type with wildcards is only approximate.
        let is_view_exact = lower.name == upper.name || !sub.has_wildcard_argument();
        let is_loose = self.built_in(sup) == Some(BuiltIn::Closure)
            || (sup.is_array() && self.has_flexible_types());
        let view = self.view_as(sub, &upper.name);
        let Some(view) = view.filter(|_| is_view_exact && !is_loose) else {
            return false;
        };
        let mut args = view.args().iter().zip(sup.args()).zip(&upper.type_params);
        args.any(|((have, want), param)| {
            if sup.is_array() && self.dialect.covariant_arrays {
                return excludes(have, want);
            }
            let covariant = || TypeParam {
                variance: Variance::Out,
                ..param.clone()
            };
            match (&twin, want) {
                (None, _) => argument_excludes(param, have, want, excludes),
                (Some(_), Ty::Wildcard(Variance::In, _)) => false,
                (Some(_), _) => argument_excludes(&covariant(), have, want, excludes),
            }
        })
    }

    /// For classes between which we see no inheritance.
    fn cannot_inherit(&self, lower: &Class, upper: &Class) -> bool {
        let kind = |class: &Class| self.built_in(&class.own_type());
        let is_own = |class: &Class| !class.is_library() && kind(class).is_none();
        let is_value = |class: &Class| kind(class) == Some(BuiltIn::Value);
        match upper.name.as_str() {
            "Any" => false,
            "Nothing" => true,
            _ if is_own(upper) || lower.name == "Any" => true,
            _ if is_value(upper) && (upper.kind == ClassKind::Final || is_value(lower)) => true,
            // Compilers add parents of their own, such as `Serializable`, but generic ones only
            // to enums.
            _ if is_own(lower) => {
                let may_be_added = upper.is_library() && upper.type_params.is_empty();
                !lower.is(Modifiers::ENUM) && !may_be_added
            }
            _ => self.inherits(upper, &lower.name) && !self.has_flexible_types(),
        }
    }
}

fn argument_excludes(
    param: &TypeParam,
    have: &Ty,
    want: &Ty,
    excludes: &dyn Fn(&Ty, &Ty) -> bool,
) -> bool {
    // A wildcard also has its parameter's bound.
    if want.is_star() || (have.is_wildcard() && param.bound != Ty::Top) {
        return false;
    }
    match (projection(param, want), have) {
        ((Variance::Out, bound), _) => excludes(upper_bound(have), bound),
        ((Variance::In, bound), _) => excludes(bound, lower_bound(have).unwrap_or(&Ty::NOTHING)),
        // `? super Object` and `out Nothing` each stand for one type, and inference may make either.
        (_, Ty::Wildcard(_, bound)) => {
            let is_single = bound.is_unknown()
                || [Ty::Top, Ty::ANY, Ty::NOTHING].contains(bound.without_null());
            !want.is_unknown() && (have.is_star() || !is_single)
        }
        ((_, Ty::Constructor(want)), Ty::Constructor(have)) => {
            excludes(have, want) || excludes(want, have)
        }
        _ => excludes(have, want) || excludes(want, have),
    }
}
