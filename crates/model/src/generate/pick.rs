//! Picks a type that meets some conditions.

use std::borrow::Cow;
use std::sync::Arc;

use super::setting::Setting;
use crate::choice::{Choice, Key, Site, Weights};
use crate::dialect::{BuiltIn, Feature, Features};
use crate::ir::{Class, ClassKind, Idiom, Modifiers, Program, Ty, TypeParam, Variance};
use crate::types::{Substitution, Types, projection};

/// Picks types from what is in scope.
#[derive(Clone)]
pub struct Picker<'a> {
    pub types: Types<'a>,
    pub features: Features,
    pub idioms: &'a [Arc<Idiom>],
    pub weights: &'a Weights,
    /// The program's classes that may be named here.
    pub nameable: &'a [Class],
    /// Types that are picked often: those of the variables in scope, for which values are at hand.
    pub favoured: Vec<Ty>,
    /// The type will stand in a Java file of a program in another language.
    pub is_in_java: bool,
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

/// The outermost part of a type.
enum Head<'h> {
    Whole(Cow<'h, Ty>),
    Class(&'h Class),
    Applied(&'h TypeParam),
    Nullable,
    Union,
    Intersection,
}

impl Key for Head<'_> {
    fn key(&self) -> u64 {
        match self {
            Head::Whole(ty) => ty.key(),
            Head::Class(class) => ("class", &class.name).key(),
            Head::Applied(param) => ("applied", &param.name).key(),
            Head::Nullable => "nullable".key(),
            Head::Union => "union".key(),
            Head::Intersection => "intersection".key(),
        }
    }
}

impl<'a> Picker<'a> {
    pub(super) fn new(setting: Setting<'a>, program: &'a Program) -> Self {
        Self {
            types: Types::new(setting.dialect, program),
            features: setting.features,
            idioms: setting.idioms,
            weights: setting.weights,
            nameable: &program.classes,
            favoured: Vec::new(),
            is_in_java: false,
        }
    }

    /// For the header or the members of `class`.
    pub(super) fn inside(setting: Setting<'a>, program: &'a Program, class: &Class) -> Self {
        let mut picker = Self::new(setting, program);
        picker.types.params.clone_from(&class.type_params);
        if class.is(Modifiers::JAVA) {
            let shared = [
                Feature::Wildcards,
                Feature::Overloads,
                Feature::DefaultMethods,
                Feature::SamConversion,
            ];
            picker.features = setting
                .features
                .within(shared.into_iter().collect())
                .union([Feature::Primitives].into_iter().collect());
            picker.is_in_java = true;
        }
        picker
    }

    fn without(&self, feature: Feature) -> Self {
        Self {
            features: self.features.iter().filter(|it| *it != feature).collect(),
            ..self.clone()
        }
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.has(feature)
    }

    /// Whether to use the feature here, if the program has it at all.
    pub fn uses(&self, choice: Choice<'_>, feature: Feature, chance: u64) -> bool {
        self.has(feature) && choice.at(feature.name()).percent(chance)
    }

    pub fn any(&self, choice: Choice<'_>, place: Place) -> Ty {
        self.subtype(choice, &Ty::Top, place).unwrap_or(Ty::STRING)
    }

    /// The whole type of a declaration, which alone can be primitive.
    pub fn declared(&self, choice: Choice<'_>, place: Place) -> Ty {
        if self.uses(choice, Feature::Primitives, 25) {
            return Ty::Primitive(Box::new(choice.at("primitive").among(&Ty::UNBOXABLE)));
        }
        self.any(choice, place)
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
        let choice = choice.at_site(Site::Type);
        let mut heads = choice.ranked(self.heads(upper, place), |(head, weight)| {
            (head.key(), *weight)
        });
        heads.find_map(|(head, _)| {
            let ty = self.complete(choice, head, upper, place)?;
            (self.types.is_subtype(&ty, upper) && self.suits(&ty, place) && accept(&ty))
                .then_some(ty)
        })
    }

    fn heads<'h>(&'h self, upper: &'h Ty, place: Place) -> impl Iterator<Item = (Head<'h>, u32)> {
        let nests = place.depth > 0;
        let variables = self
            .types
            .params
            .iter()
            .filter(move |param| nests || !param.higher)
            .map(|param| {
                (
                    if param.higher {
                        Head::Applied(param)
                    } else {
                        Head::Whole(Cow::Owned(param.ty()))
                    },
                    24,
                )
            });
        let favoured = self
            .favoured
            .iter()
            .filter(move |ty| ty.depth() <= usize::from(place.depth) + 1);
        let own = self.nameable.iter().map(|class| {
            (
                class,
                if class.kind.is_concrete() || class.functional.is_some() {
                    10
                } else {
                    5
                },
            )
        });
        // Those that are there for their methods, and not only because a signature names them.
        let library = self
            .types
            .program
            .library
            .classes
            .iter()
            .filter(|class| !class.methods.is_empty() || class.idiom.is_some())
            .map(|class| (class, if class.idiom.is_some() { 8 } else { 3 }));
        let built_in = self
            .types
            .dialect
            .built_ins
            .classes
            .iter()
            .map(|class| (class, self.weight_of_built_in(class)));
        let classes = own
            .chain(library)
            .chain(built_in)
            .filter(move |(class, _)| nests || class.type_params.is_empty());
        let compound = [
            (Head::Nullable, Feature::NullableTypes, 14),
            (Head::Union, Feature::Unions, 8),
            (Head::Intersection, Feature::Intersections, 6),
        ];
        let compound = compound
            .into_iter()
            .filter(move |(_, feature, _)| nests && self.has(*feature));
        let weight_of_upper = match upper {
            Ty::Top => 3,
            Ty::Intersection(_) if !self.types.dialect.has(Feature::Intersections) => 0,
            _ => 6,
        };
        variables
            .chain(favoured.map(|ty| (Head::Whole(Cow::Borrowed(ty)), 10)))
            .chain(classes.map(|(class, weight)| (Head::Class(class), weight)))
            .chain(compound.map(|(head, _, weight)| (head, weight)))
            .chain([(Head::Whole(Cow::Borrowed(upper)), weight_of_upper)])
            .filter(|(_, weight)| *weight > 0)
    }

    fn weight_of_built_in(&self, class: &Class) -> u32 {
        let given = |feature, weight| if self.has(feature) { weight } else { 0 };
        match BuiltIn::of(class) {
            BuiltIn::Value if class.kind == ClassKind::Final => 2,
            BuiltIn::Value => 1,
            BuiltIn::Array => given(Feature::Arrays, 12),
            BuiltIn::Function
                if class.type_params.len() == 2 && class.methods[0].result != Ty::Unit =>
            {
                given(Feature::Lambdas, 9)
            }
            BuiltIn::Function => given(Feature::Lambdas, 2),
            BuiltIn::Receiver => given(Feature::Receivers, 6),
            BuiltIn::Closure if class.type_params.len() == 1 => given(Feature::Closures, 5),
            BuiltIn::Closure | BuiltIn::Extreme => 0,
        }
    }

    fn complete(&self, choice: Choice<'_>, head: Head<'_>, upper: &Ty, place: Place) -> Option<Ty> {
        let inner = Place {
            depth: place.depth.saturating_sub(1),
            ..place
        };
        match head {
            Head::Whole(ty) => self.types.is_subtype(&ty, upper).then(|| ty.into_owned()),
            Head::Class(class) => {
                let choice = choice.at(&class.name);
                let instance = self.instance(choice, class, upper, place)?;
                Some(
                    self.with_wildcards(choice, &instance, place)
                        .filter(|ty| self.types.is_subtype(ty, upper))
                        .unwrap_or(instance),
                )
            }
            _ if !matches!(upper, Ty::Top | Ty::Nullable(_)) => None,
            Head::Nullable => {
                let is_plain = |ty: &Ty| matches!(ty, Ty::Class(..) | Ty::Var(_));
                let plain = self.without(Feature::NullableTypes);
                plain
                    .such_that(choice.at("nullable"), upper, place, &is_plain)
                    .map(Ty::or_null)
            }
            Head::Applied(param) => {
                let arg = self.any(choice.at(&param.name), place.argument(Variance::Invariant));
                Some(Ty::Applied(param.name.clone(), Box::new(arg)))
            }
            Head::Union => {
                let [one, other] = ["one", "other"].map(|side| self.any(choice.at(side), inner));
                let is_needless =
                    self.types.is_subtype(&one, &other) || self.types.is_subtype(&other, &one);
                (!is_needless).then(|| Ty::Union(vec![one, other]))
            }
            Head::Intersection => self.intersection(choice.at("intersection"), inner),
        }
    }

    /// Mostly of two types that some class has as its parents, so that it has instances.
    pub fn intersection(&self, choice: Choice<'_>, place: Place) -> Option<Ty> {
        let common = self
            .nameable
            .iter()
            .filter(|class| class.supertypes.len() > 1);
        let parents = choice
            .ranked(common, |class| (class.name.key(), 1))
            .find_map(|class| {
                let arguments =
                    self.fill(choice, &class.type_params, Substitution::default(), place)?;
                Some([
                    arguments.apply(&class.supertypes[0]),
                    arguments.apply(&class.supertypes[1]),
                ])
            });
        let fits = |first: &Ty, second: &Ty| self.types.can_intersect(first, second);
        let parts = parents
            .filter(|[first, second]| fits(first, second))
            .or_else(|| {
                let is_open = |ty: &Ty| {
                    self.nameable.iter().any(|class| {
                        Some(&class.name) == ty.class_name() && class.kind != ClassKind::Final
                    })
                };
                let (plain, place) = (
                    self.without(Feature::Intersections),
                    Place { depth: 1, ..place },
                );
                let first = plain.such_that(choice.at("first"), &Ty::Top, place, &is_open)?;
                let second = plain.such_that(choice.at("second"), &Ty::Top, place, &|second| {
                    is_open(second) && fits(&first, second)
                })?;
                Some([first, second])
            })?;
        Some(Ty::Intersection(parts.into())).filter(|ty| self.suits(ty, place))
    }

    /// An instance of `class` that is a subtype of `upper`, with no wildcard of its own.
    pub fn instance(
        &self,
        choice: Choice<'_>,
        class: &Class,
        upper: &Ty,
        place: Place,
    ) -> Option<Ty> {
        if let Some(name) = upper
            .without_null()
            .class_name()
            .filter(|name| *name != "Any")
            && !self.types.inherits(class, name)
        {
            return None;
        }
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

    /// A supertype of `ty` with wildcards for some arguments.
    fn with_wildcards(&self, choice: Choice<'_>, ty: &Ty, place: Place) -> Option<Ty> {
        let class = self
            .types
            .class_of(ty)
            .filter(|_| self.uses(choice, Feature::Wildcards, 45))?;
        let args = class.type_params.iter().zip(ty.args()).map(|(param, arg)| {
            let kind = choice.at((&param.name, "wildcard")).among(&[
                Some(Variance::Out),
                Some(Variance::Out),
                Some(Variance::In),
                Some(Variance::Invariant),
                None,
            ]);
            let wildcard = match kind {
                Some(Variance::Invariant) => Ty::star(),
                // A function's parameters are read with `super`, and its result with `extends`.
                Some(_) if class.functional.is_some() && param.name != "R" => {
                    Ty::Wildcard(Variance::In, Box::new(arg.clone()))
                }
                Some(variance) => Ty::Wildcard(variance, Box::new(arg.clone())),
                None => return arg.clone(),
            };
            if !arg.is_wildcard() && self.types.takes_wildcard(ty, param, &wildcard) {
                wildcard
            } else {
                arg.clone()
            }
        });
        let ty = Ty::Class(class.name.clone(), args.collect());
        (self.has_valid_arguments(&ty) && self.suits(&ty, place)).then_some(ty)
    }

    fn has_valid_arguments(&self, ty: &Ty) -> bool {
        let params = self
            .types
            .class_of(ty)
            .map_or(&[][..], |class| &class.type_params);
        self.types
            .all_fit(params, &Substitution::of(params, ty.args()))
    }

    /// Whether each variant type parameter in `ty` lands in a position of its own variance.
    pub fn suits(&self, ty: &Ty, place: Place) -> bool {
        let mut suits = !self.is_in_java || self.types.is_shared_with_java(ty);
        let Some(position) = place.position else {
            return suits;
        };
        self.types
            .for_each_occurrence(ty, position, &mut |name, position| {
                let variance = self
                    .types
                    .param(name)
                    .map_or(Variance::Invariant, |param| param.variance);
                suits &= variance == Variance::Invariant || variance == position;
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
        let wider = self.vary(choice.at("arguments"), &ancestor, Variance::In, place);
        let wider = self.with_wildcards(choice, &wider, place).unwrap_or(wider);
        if self.uses(choice, Feature::NullableTypes, 25) {
            wider.or_null()
        } else {
            wider
        }
    }

    /// Moves the variant arguments of `ty`, giving a subtype (`Out`) or a supertype (`In`).
    pub fn vary(&self, choice: Choice<'_>, ty: &Ty, direction: Variance, place: Place) -> Ty {
        let Some(class) = self
            .types
            .class_of(ty)
            .filter(|_| place.depth > 0 && self.types.is_variant(ty))
        else {
            return ty.clone();
        };
        let moved = class.type_params.iter().zip(ty.args()).map(|(param, arg)| {
            let (variance, bound) = projection(param, arg);
            let (choice, place) = (choice.at(&param.name), place.argument(variance));
            let moved = match direction.through(variance) {
                _ if arg.is_star() => return arg.clone(),
                Variance::Out => self
                    .subtype(choice, bound, place)
                    .unwrap_or_else(|| bound.clone()),
                Variance::In => self.supertype(choice, bound, place),
                Variance::Invariant => return arg.clone(),
            };
            if arg.is_wildcard() {
                Ty::Wildcard(variance, Box::new(moved))
            } else {
                moved
            }
        });
        let varied = Ty::Class(class.name.clone(), moved.collect());
        if self.has_valid_arguments(&varied) {
            varied
        } else {
            ty.clone()
        }
    }
}
