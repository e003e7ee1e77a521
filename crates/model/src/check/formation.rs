//! Which types may be written, and where.

use super::faults::Proof;
use super::{Checked, Checker, FaultKind};
use crate::dialect::Feature;
use crate::ir::{Alias, Modifiers, Name, Ty, TypeParam};
use crate::types::{Answer, Substitution};

impl Checker<'_> {
    /// The whole type of a variable, a field, a parameter or a result.
    pub(super) fn declared_type(&self, ty: &Ty) -> Checked {
        let Ty::Primitive(inner) = ty else {
            return self.well_formed(ty);
        };
        // Other languages meet them in the Java methods that they override.
        self.needs(Feature::Primitives)
            .or_else(|_| self.needs(Feature::JavaFiles))?;
        self.require(Ty::UNBOXABLE.contains(inner), || {
            format!("{inner} has no primitive")
        })
    }

    /// Requires a type that values can have, with known names and arguments within bounds.
    pub(super) fn well_formed(&self, ty: &Ty) -> Checked {
        let parts = || {
            ty.parts()
                .iter()
                .try_for_each(|part| self.well_formed(part))
        };
        match ty {
            Ty::Top => Ok(()),
            Ty::Unit => Err(self.doubt("Unit is used as a value's type")),
            Ty::Var(name) | Ty::Applied(name, _) => {
                let param = self.types.param(name);
                let param = param.ok_or_else(|| self.error(format!("unknown type {name}")))?;
                self.require(param.higher == matches!(ty, Ty::Applied(..)), || {
                    format!("{ty} has the wrong kind")
                })?;
                parts()
            }
            Ty::Class(..) => {
                self.unsure_unless(
                    self.types.is_nameable(ty),
                    "the source cannot name a closure's parameter types",
                )?;
                self.class_type(ty)
            }
            Ty::Nullable(inner) => {
                self.needs(Feature::NullableTypes)?;
                self.unsure_unless(
                    (**inner).clone().or_null() == *ty,
                    "this type is nullable already",
                )?;
                parts()
            }
            Ty::Intersection(_) => self
                .needs(Feature::Intersections)
                .and_then(|()| self.intersection(ty)),
            Ty::Union(_) => self.needs(Feature::Unions).and_then(|()| parts()),
            Ty::Wildcard(..) | Ty::Primitive(_) | Ty::Constructor(_) => {
                Err(self.doubt(&format!("{ty} is no value's type")))
            }
        }
    }

    pub(super) fn intersection(&self, ty: &Ty) -> Checked {
        ty.parts()
            .iter()
            .try_for_each(|part| self.well_formed(part))?;
        let is_simple =
            matches!(ty.parts(), [first, second] if self.types.can_intersect(first, second));
        self.unsure_unless(is_simple, "the parts of this intersection may clash")
    }

    pub(super) fn class_type(&self, ty: &Ty) -> Checked {
        let class = self.types.class_of(ty);
        let class = class.ok_or_else(|| {
            self.error(format!(
                "unknown class {}",
                ty.class_name().map_or("", |name| name)
            ))
        })?;
        for (param, arg) in class.type_params.iter().zip(ty.args()) {
            self.unsure_unless(
                !arg.is_wildcard() || self.types.takes_wildcard(ty, param, arg),
                "no wildcard can stand here",
            )?;
        }
        self.type_arguments(&class.type_params, ty.args(), Substitution::default())
            .map(drop)
    }

    /// Requires `args` to suit `params`, and returns `outer` extended by them.
    pub(super) fn type_arguments(
        &self,
        params: &[TypeParam],
        args: &[Ty],
        outer: Substitution,
    ) -> Checked<Substitution> {
        self.require(params.len() == args.len(), || {
            format!(
                "expected {} type arguments, found {}",
                params.len(),
                args.len()
            )
        })?;
        let substitution = outer.and(params, args);
        for (param, arg) in params.iter().zip(args) {
            match arg {
                Ty::Wildcard(_, bound) => self.well_formed(bound)?,
                Ty::Constructor(body) => self.constructor(body)?,
                _ => self.well_formed(arg)?,
            }
            match self.types.fits(param, &substitution) {
                Answer::Yes => {}
                Answer::No => {
                    let bound = substitution.apply(&param.bound);
                    let error = self.error(format!("{arg} is not within the bound {bound}"));
                    let lower = param.lower.as_ref().map(|lower| substitution.apply(lower));
                    let is_outside = self.types.excludes(arg, &bound)
                        || lower
                            .as_ref()
                            .is_some_and(|lower| self.types.excludes(lower, arg));
                    let is_certain = self.is_spelled.get()
                        && is_outside
                        && !substitution.captures_in(lower.as_ref().unwrap_or(&Ty::Top));
                    self.refute(
                        FaultKind::Bound,
                        &[arg, lower.as_ref().unwrap_or(&bound)],
                        is_certain,
                        error,
                    )?;
                }
                Answer::Unknown => {
                    return Err(self.doubt("a type argument may not be within its bound"));
                }
            }
        }
        Ok(substitution)
    }

    /// The hole must be one whole argument, for a parameter that takes any type.
    fn constructor(&self, body: &Ty) -> Checked {
        fn has_hole(ty: &Ty) -> bool {
            *ty == Ty::HOLE
                || (!matches!(ty, Ty::Constructor(_)) && ty.parts().iter().any(has_hole))
        }
        let holes = body.parts().iter().filter(|part| has_hole(part));
        self.unsure_unless(
            holes.eq([&Ty::HOLE]) && !body.has_wildcard_argument(),
            "this type constructor is not modelled",
        )?;
        if let Some(class) = self.types.class_of(body) {
            let is_free = class.type_params.iter().all(|param| param.bound == Ty::Top);
            let has_name = class.idiom.is_none()
                && !class.is(Modifiers::TYPE_MEMBERS)
                && !self.types.is_function_type(body);
            self.unsure_unless(is_free && has_name, "this class is no type constructor")?;
        }
        if body.parts().len() > 1 {
            self.needs(Feature::TypeLambdas)?;
        }
        let mut filled = Substitution::default();
        filled.bind(&"_".into(), Ty::STRING);
        self.well_formed(&filled.apply(body))
    }

    /// `later` is the parameter and those after it.
    pub(super) fn bounds(&self, param: &TypeParam, later: &[TypeParam]) -> Checked {
        if param.higher {
            self.needs(Feature::HigherKinds)?;
            let is_plain =
                param.bound == Ty::Top && param.lower.is_none() && *param == param.invariant();
            return self.unsure_unless(
                is_plain,
                "a higher-kinded parameter's bounds are not modelled",
            );
        }
        if let Some(lower) = &param.lower {
            self.needs(Feature::LowerBounds)?;
            // Scala allows no cycle through a lower bound, even within type arguments.
            let in_scope = &self.types.params;
            let may_lead_back = lower.mentions_any(in_scope)
                && in_scope.iter().any(|it| it.bound.mentions(&param.name));
            self.unsure_unless(
                param.bound == Ty::Top && !lower.mentions_any(later) && !may_lead_back,
                "these bounds may be cyclic",
            )?;
            self.well_formed(lower)?;
        }
        self.unsure_unless(
            self.types.can_be_bound(&param.bound),
            "not every language allows this bound",
        )?;
        self.spelled(true, || match &param.bound {
            Ty::Intersection(_) => self.intersection(&param.bound),
            bound => self.well_formed(bound),
        })
    }

    fn expands_to(&self, body: &Ty, name: &Name, steps: usize) -> bool {
        let leads_on = |ty: &Ty| {
            let mut aliases = self.program.aliases.iter();
            aliases.any(|it| {
                Some(&it.name) == ty.class_name()
                    && (it.name == *name || self.expands_to(&it.body, name, steps - 1))
            })
        };
        steps > 0 && body.any(&leads_on)
    }

    pub(super) fn alias(&mut self, alias: &Alias) -> Checked {
        self.enter(&alias.name);
        self.needs(Feature::Aliases)?;
        if self.expands_to(&alias.body, &alias.name, self.program.aliases.len()) {
            let error = self.error("the alias expands to itself".into());
            return self.refute(FaultKind::AliasCycle, &[], true, error);
        }
        self.scoped(|this| {
            this.frame.proof = Proof::Closed;
            this.declare_type_params(&alias.type_params)?;
            let is_used = |param: &TypeParam| {
                alias.body.mentions(&param.name) && *param == param.invariant() && !param.higher
            };
            let is_plain = alias.body.without_null().class_name().is_some()
                && alias.type_params.iter().all(is_used);
            this.unsure_unless(is_plain, "this alias is not modelled")?;
            this.well_formed(&alias.body)
        })
    }
}
