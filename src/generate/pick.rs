//! Picks a type that meets some conditions.

use std::borrow::Cow;

use crate::choice::{Choice, Key};
use crate::ir::{Class, ClassKind, Ty, Variance};
use crate::types::{Substitution, Types};

/// Picks types from what is in scope.
#[derive(Clone)]
pub struct Picker<'a> {
    pub types: Types<'a>,
    /// The program's classes that may be named here.
    pub nameable: &'a [Class],
    /// Types that are picked often: those of the variables in scope, for which values are at hand.
    pub favoured: Vec<Ty>,
}

/// Where a type will stand.
#[derive(Clone, Copy)]
pub struct Place {
    /// `None` in code, where variance does not matter.
    pub position: Option<Variance>,
    /// How deeply new type arguments may nest.
    pub depth: u8,
}

impl Place {
    pub const CODE: Place = Place {
        position: None,
        depth: 2,
    };

    pub fn at(position: Variance) -> Self {
        Self {
            position: Some(position),
            depth: 2,
        }
    }

    /// The place of an argument for a parameter of this variance.
    pub fn argument(self, variance: Variance) -> Self {
        Self {
            position: self.position.map(|position| position.through(variance)),
            depth: self.depth.saturating_sub(1),
        }
    }
}

enum Head<'h> {
    Whole(Cow<'h, Ty>, u32),
    Class(&'h Class, u32),
}

impl<'a> Picker<'a> {
    pub fn new(types: Types<'a>) -> Self {
        Self {
            nameable: types.classes,
            types,
            favoured: Vec::new(),
        }
    }

    pub fn any(&self, choice: Choice<'_>, place: Place) -> Ty {
        self.subtype(choice, &Ty::Top, place).unwrap_or(Ty::Top)
    }

    pub fn subtype(&self, choice: Choice<'_>, upper: &Ty, place: Place) -> Option<Ty> {
        self.such_that(choice, upper, place, &|_| true)
    }

    /// A subtype of `upper` that suits the place and that `accept` takes.
    pub fn such_that(
        &self,
        choice: Choice<'_>,
        upper: &Ty,
        place: Place,
        accept: &dyn Fn(&Ty) -> bool,
    ) -> Option<Ty> {
        let describe = |head: &Head<'_>| match head {
            Head::Whole(ty, weight) => (ty.key(), *weight),
            Head::Class(class, weight) => (("class", &class.name).key(), *weight),
        };
        choice
            .ranked(self.heads(upper, place), describe)
            .find_map(|head| {
                let ty = match head {
                    Head::Whole(ty, _) => {
                        self.types.is_subtype(&ty, upper).then(|| ty.into_owned())?
                    }
                    Head::Class(class, _) => {
                        self.instance(choice.at(&class.name), class, upper, place)?
                    }
                };
                (self.suits(&ty, place) && accept(&ty)).then_some(ty)
            })
    }

    fn heads<'h>(&'h self, upper: &'h Ty, place: Place) -> impl Iterator<Item = Head<'h>> {
        let variables = self
            .types
            .params
            .iter()
            .map(|param| Head::Whole(Cow::Owned(param.ty()), 24));
        let favoured = self
            .favoured
            .iter()
            .filter(move |ty| ty.depth() <= usize::from(place.depth) + 1);
        let own = self
            .nameable
            .iter()
            .map(|class| Head::Class(class, if class.kind.is_concrete() { 10 } else { 5 }));
        let built_in = self.types.dialect.built_ins.iter();
        let classes =
            own.chain(built_in.map(|class| {
                Head::Class(class, if class.kind == ClassKind::Final { 2 } else { 1 })
            }));
        let fits = move |head: &Head<'_>| !matches!(head, Head::Class(class, _) if place.depth == 0 && !class.type_params.is_empty());
        variables
            .chain(favoured.map(|ty| Head::Whole(Cow::Borrowed(ty), 10)))
            .chain(classes.filter(fits))
            .chain([Head::Whole(
                Cow::Borrowed(upper),
                if *upper == Ty::Top { 3 } else { 6 },
            )])
    }

    /// An instance of `class` that is a subtype of `upper`.
    pub fn instance(
        &self,
        choice: Choice<'_>,
        class: &Class,
        upper: &Ty,
        place: Place,
    ) -> Option<Ty> {
        let solution = self.solve(
            choice,
            &class.type_params,
            Substitution::default(),
            &class.own_type(),
            upper,
            place,
        )?;
        Some(Ty::Class(
            class.name.clone(),
            solution.args(&class.type_params),
        ))
    }

    /// Whether each variant type parameter in `ty` lands in a position of its own variance.
    pub fn suits(&self, ty: &Ty, place: Place) -> bool {
        let Some(position) = place.position else {
            return true;
        };
        let mut suits = true;
        self.types
            .for_each_occurrence(ty, position, &mut |name, position| {
                let variance = self.types.param(name).map(|param| param.variance);
                suits &= variance == Some(Variance::Invariant) || variance == Some(position);
            });
        suits
    }

    /// A supertype of `ty`, by inheritance, a bound or variance; `ty` itself if it has none.
    pub fn supertype(&self, choice: Choice<'_>, ty: &Ty, place: Place) -> Ty {
        let mut candidates = self.types.ancestry(ty);
        candidates.push(Ty::Top);
        let describe = |ancestor: &Ty| (ancestor.key(), if *ancestor == Ty::Top { 1 } else { 4 });
        let ancestor = choice
            .ranked(candidates, describe)
            .next()
            .unwrap_or(Ty::Top);
        self.vary(choice.at("arguments"), &ancestor, Variance::In, place)
    }

    /// Moves the variant arguments of `ty`, giving a subtype (`Out`) or a supertype (`In`).
    pub fn vary(&self, choice: Choice<'_>, ty: &Ty, direction: Variance, place: Place) -> Ty {
        let Some(class) = self.types.class_of(ty) else {
            return ty.clone();
        };
        if place.depth == 0 || !self.types.is_variant(ty) {
            return ty.clone();
        }
        let moved = class.type_params.iter().zip(ty.args()).map(|(param, arg)| {
            let choice = choice.at(&param.name);
            match direction.through(param.variance) {
                Variance::Out => self
                    .subtype(choice, arg, place.argument(param.variance))
                    .unwrap_or_else(|| arg.clone()),
                Variance::In => self.supertype(choice, arg, place.argument(param.variance)),
                Variance::Invariant => arg.clone(),
            }
        });
        let args: Vec<Ty> = moved.collect();
        let within_bounds = self.within_bounds(
            &class.type_params,
            &Substitution::of(&class.type_params, &args),
        );
        if within_bounds {
            Ty::Class(class.name.clone(), args)
        } else {
            ty.clone()
        }
    }
}
