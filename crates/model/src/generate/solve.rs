//! Finds type arguments that make a declared type fit a wanted one.

use super::pick::{Picker, Place};
use crate::choice::{Choice, Key};
use crate::dialect::Feature;
use crate::ir::{Modifiers, Ty, TypeParam, Variance};
use crate::types::Substitution;

impl Picker<'_> {
    /// Extends `known` with arguments for `params`, so that `declared` is a subtype of `wanted`.
    pub fn solve(
        &self,
        choice: Choice<'_>,
        params: &[TypeParam],
        mut known: Substitution,
        declared: &Ty,
        wanted: &Ty,
        place: Place,
    ) -> Option<Substitution> {
        let (declared, wanted) = (declared.boxed(), wanted.boxed());
        self.aim(choice, declared, wanted, &mut known, place)?;
        let solution = self.fill(choice, params, known, place)?;
        let fits = *wanted == Ty::Top
            || self
                .types
                .is_subtype(&self.types.read(declared, &solution), wanted);
        (fits && self.types.all_fit(params, &solution)).then_some(solution)
    }

    /// Binds the variables that `wanted` decides. Fails early where no binding can do.
    fn aim(
        &self,
        choice: Choice<'_>,
        declared: &Ty,
        wanted: &Ty,
        known: &mut Substitution,
        place: Place,
    ) -> Option<()> {
        match (declared, wanted) {
            (_, Ty::Top) => {}
            (Ty::Var(_), Ty::Nullable(inner)) if choice.at("not null").percent(50) => {
                unify(declared, inner, known)
            }
            (Ty::Var(_), _) | (Ty::Applied(..), Ty::Applied(..)) => unify(declared, wanted, known),
            (_, Ty::Nullable(inner)) => {
                self.aim(choice, declared.without_null(), inner, known, place)?
            }
            (_, Ty::Union(parts)) => self.aim(
                choice,
                declared,
                choice.at("part").one_of(parts)?,
                known,
                place,
            )?,
            (_, Ty::Intersection(parts)) => parts
                .iter()
                .try_for_each(|part| self.aim(choice, declared, part, known, place))?,
            _ if *wanted == Ty::ANY => {}
            (Ty::Applied(..), _) => self
                .constructor_of(wanted)
                .map(|_| unify(declared, wanted, known))?,
            _ => {
                let view = self.types.view_as(declared, wanted.class_name()?)?;
                if !view.args().is_empty() && choice.at("vary").percent(50) {
                    unify(
                        &view,
                        &self.vary(choice.at("variance"), wanted, Variance::Out, place),
                        known,
                    );
                } else {
                    unify(&view, wanted, known);
                }
            }
        }
        Some(())
    }

    /// Binds the variables of a parameter's type so that it may take `actual`. The caller tests that.
    pub fn receive(&self, declared: &Ty, actual: &Ty, known: &mut Substitution) {
        let upper = self.types.upper_class(actual);
        match declared
            .without_null()
            .class_name()
            .and_then(|class| self.types.view_as(upper, class))
        {
            Some(view) => unify(declared.without_null(), &view, known),
            None => unify(declared.boxed(), actual.boxed(), known),
        }
    }

    /// Picks an argument within bounds for each parameter that has none yet. Fails where a
    /// recursive bound has no instance.
    pub fn fill(
        &self,
        choice: Choice<'_>,
        params: &[TypeParam],
        mut known: Substitution,
        place: Place,
    ) -> Option<Substitution> {
        for param in params {
            if let Some(arg) = known.get(&param.name).cloned() {
                self.follow_bounds(param, &arg, &mut known);
            }
        }
        loop {
            let open = || {
                params
                    .iter()
                    .filter(|param| known.get(&param.name).is_none())
            };
            let mentions = |param: &TypeParam, other: &TypeParam| {
                param
                    .lower
                    .iter()
                    .chain([&param.bound])
                    .any(|ty| ty.mentions(&other.name))
            };
            let is_ready = |param: &&TypeParam| open().all(|other| !mentions(param, other));
            let (ready, first) = (open().find(is_ready), open().next());
            let Some(param) = ready.or(first) else {
                return Some(known);
            };
            let (choice, place) = (choice.at(&param.name), place.argument(param.variance));
            let with = |arg: &Ty| {
                let mut known = known.clone();
                known.bind(&param.name, arg.clone());
                self.follow_bounds(param, arg, &mut known);
                known
            };
            if ready.is_some() {
                let arg = self.argument(choice, param, &known, place)?;
                known.bind(&param.name, arg);
            } else {
                let fits = |arg: &Ty| self.types.all_fit(std::slice::from_ref(param), &with(arg));
                known = with(&self.such_that(choice, &Ty::Top, place, &fits)?);
            }
        }
    }

    fn follow_bounds(&self, param: &TypeParam, arg: &Ty, known: &mut Substitution) {
        if param.bound.depth() > 0 {
            self.receive(&param.bound, arg, known);
        }
        param
            .lower
            .iter()
            .for_each(|lower| unify(lower, arg, known));
    }

    /// `known` binds all that the parameter's bounds mention.
    fn argument(
        &self,
        choice: Choice<'_>,
        param: &TypeParam,
        known: &Substitution,
        place: Place,
    ) -> Option<Ty> {
        if param.higher {
            return self.constructor(choice, place);
        }
        match param
            .lower
            .as_ref()
            .map(|lower| self.types.read(lower, known))
        {
            Some(lower) if choice.at("wider").percent(40) => {
                Some(self.supertype(choice, &lower, place))
            }
            Some(lower) => Some(lower),
            None => self.subtype(choice, &self.types.write(&param.bound, known)?, place),
        }
    }

    /// An argument for a higher-kinded parameter.
    fn constructor(&self, choice: Choice<'_>, place: Place) -> Option<Ty> {
        let arities = 1..=1 + usize::from(self.has(Feature::TypeLambdas));
        let arrays = self
            .types
            .dialect
            .built_ins
            .classes
            .iter()
            .filter(|class| class.name == "Array");
        let classes = self
            .nameable
            .iter()
            .chain(&self.types.program.library.classes)
            .chain(arrays);
        let bodies = classes
            .filter(|class| arities.contains(&class.type_params.len()))
            .map(|class| {
                let mut args = vec![self.any(choice.at(&class.name), Place { depth: 0, ..place })];
                args.resize(class.type_params.len(), Ty::STRING);
                (
                    Ty::Class(class.name.clone(), args),
                    if class.name == "Array" { 1 } else { 6 },
                )
            });
        let variables = self
            .types
            .params
            .iter()
            .filter(|param| param.higher)
            .map(|param| (param.ty(), 12));
        let candidates = bodies
            .filter_map(|(body, weight)| Some((self.constructor_of(&body)?, weight)))
            .chain(variables);
        let mut ranked = choice
            .ranked(candidates, |(ty, weight)| (ty.key(), *weight))
            .map(|(ty, _)| ty);
        ranked.find(|ty| self.suits(ty, place))
    }

    /// The class type with a hole for its last argument, if that may be any type.
    fn constructor_of(&self, ty: &Ty) -> Option<Ty> {
        let class = self.types.class_of(ty)?;
        let is_free = class
            .type_params
            .iter()
            .all(|param| param.bound == Ty::Top && !param.higher)
            && !class.is(Modifiers::TYPE_MEMBERS)
            && class.idiom.is_none()
            && !self.types.is_function_type(ty)
            && !ty.has_wildcard_argument()
            && !ty.any(&|part| matches!(part, Ty::Constructor(_)))
            && (ty.args().len() == 1 || self.has(Feature::TypeLambdas));
        is_free.then(|| with_hole(ty)).flatten()
    }
}

fn with_hole(ty: &Ty) -> Option<Ty> {
    let mut body = ty.clone();
    *body.parts_mut().last_mut()? = Ty::HOLE;
    Some(Ty::Constructor(Box::new(body)))
}

/// Binds the free variables of `declared` to their counterparts. The caller tests the result.
fn unify(declared: &Ty, wanted: &Ty, known: &mut Substitution) {
    let mut bind = |name, ty: Option<Ty>| {
        if let Some(ty) = ty.filter(|_| known.get(name).is_none()) {
            known.bind(name, ty);
        }
    };
    match (declared, wanted) {
        _ if wanted.is_star() => {}
        (_, Ty::Wildcard(_, bound)) => unify(declared, bound, known),
        (Ty::Wildcard(_, bound), _) => unify(bound, wanted, known),
        (Ty::Var(name), _) => bind(name, Some(wanted.clone())),
        (Ty::Nullable(inner), _) => unify(inner, wanted.without_null(), known),
        (Ty::Constructor(body), Ty::Constructor(_)) => {
            if let Ty::Applied(name, _) = &**body {
                bind(name, Some(wanted.clone()));
            }
        }
        (Ty::Applied(name, arg), Ty::Applied(..) | Ty::Class(..))
            if wanted.parts().len() == 1 && !wanted.has_wildcard_argument() =>
        {
            bind(name, with_hole(wanted));
            unify(arg, &wanted.parts()[0], known);
        }
        (Ty::Class(name, args), Ty::Class(other, wanted)) if name == other => {
            args.iter()
                .zip(wanted)
                .for_each(|(declared, wanted)| unify(declared, wanted, known));
        }
        _ => {}
    }
}
