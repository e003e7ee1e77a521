//! Declarations that come with another: overloads, constructors, givens and delegates.

use smol_str::format_smolstr;

use super::bodies::{BodyOwner, Use};
use super::pick::Place;
use super::signatures::Declarer;
use crate::choice::Choice;
use crate::dialect::Feature;
use crate::ir::{
    Class, ClassKind, Field, Function, Modifiers, Name, Param, Passing, Storage, Tree, Ty,
    TypeParam, Variance,
};

impl<'a> Declarer<'_, 'a> {
    /// A second function of the same spelling, with one parameter changed, added or dropped.
    pub fn overload(&mut self, choice: Choice<'a>, home: BodyOwner, label: u8) {
        let original = home.function(self.program);
        let mut picker = self.picker(home.class());
        if !original.is_plain()
            || !original.has_plain_params()
            || !picker.uses(choice, Feature::Overloads, 65)
        {
            return;
        }
        picker.types.params.extend_from_slice(&original.type_params);
        let twin = (0..4usize).find_map(|attempt| {
            let (choice, place) = (choice.at(attempt), Place::at(Variance::In));
            let mut twin = Function {
                name: format_smolstr!("{}b", original.name),
                spelling: Some(original.name.clone()),
                ..original.clone()
            };
            match (
                choice.at("place").below(twin.params.len()),
                choice.at("change").among(&[0, 0, 1, 1, 1, 2, 3]),
            ) {
                (Some(index), 0) if home.class().is_none() && twin.type_params.is_empty() => {
                    twin.params[index].ty =
                        picker.supertype(choice, &original.params[index].ty, place)
                }
                (Some(index), 0 | 1) => {
                    // No call could be sure to mean the wider of two such types.
                    let own = &original.params[index].ty;
                    let is_apart = |ty: &Ty| {
                        [own, ty].iter().all(|ty| ty.class_name().is_some())
                            && !picker.types.is_subtype(own, ty)
                    };
                    twin.params[index].ty = picker.such_that(choice, &Ty::Top, place, &is_apart)?;
                }
                (Some(_), 2) => drop(twin.params.pop()),
                _ => twin.params.push(Param::new("w", picker.any(choice, place))),
            }
            let suits = twin
                .params
                .iter()
                .all(|param| picker.suits(&param.ty, place) || param.ty == Ty::Top);
            (suits
                && picker
                    .types
                    .erasures_differ(original, &twin, home.class().is_some()))
            .then_some(twin)
        });
        let Some(mut twin) = twin else {
            return;
        };
        // Another result shows which of the two a call chose.
        twin.result = picker.declared(choice.at("result"), Place::at(Variance::Out));
        twin.infers_result = false;
        let used = match home {
            BodyOwner::Function(_) => Use::Function(self.add_function(twin, Some(choice))),
            BodyOwner::Method(class, _) => {
                let result = twin.body.as_ref().map(|_| choice.at("result value"));
                Use::Method(class, self.add_method(class, twin, result))
            }
        };
        self.plan
            .add_use(used, format_smolstr!("v{label}x"), choice);
    }

    pub fn secondary_constructor(&mut self, choice: Choice<'a>, class: usize, prefix: &Name) {
        let (owner, mut picker) = (&self.program.classes[class], self.picker(Some(class)));
        if !(owner.kind.is_concrete()
            && owner.is_plain()
            && picker.uses(choice, Feature::Constructors, 50))
        {
            return;
        }
        picker.nameable = &picker.nameable[..class];
        let arity = (owner.constructor_fields().count() + choice.at("arity").among(&[1, 2])) % 3;
        let params = ["x", "y"][..arity]
            .iter()
            .map(|name| Param::new(*name, picker.any(choice.at(*name), Place::CODE)));
        let constructor = Function {
            name: format_smolstr!("new{}", owner.name),
            type_params: owner.type_params.iter().map(TypeParam::invariant).collect(),
            params: params.collect(),
            result: owner.own_type(),
            modifiers: Modifiers::CONSTRUCTOR,
            host: Some(owner.name.clone()),
            ..Function::default()
        };
        if arity != owner.constructor_fields().count() {
            self.program.functions.push(constructor);
            let index = self.program.functions.len() - 1;
            self.plan.add_constructor(index, choice);
            self.plan
                .add_use(Use::Function(index), format_smolstr!("{prefix}x"), choice);
        }
    }

    /// Gives the function a parameter for implicit search, and search something to find.
    pub fn given_param(&mut self, choice: Choice<'a>, function: &mut Function, label: u8) {
        let mut picker = self.picker(None);
        if !picker.uses(choice, Feature::Givens, 75) {
            return;
        }
        picker.types.params.clone_from(&function.type_params);
        let is_own = |ty: &Ty| picker.types.own_class(ty).is_some() && !ty.has_wildcard_argument();
        let is_type_class = |ty: &Ty| is_own(ty) && ty.mentions_any(&function.type_params);
        let pick =
            |accept: &dyn Fn(&Ty) -> bool| picker.such_that(choice, &Ty::Top, Place::CODE, accept);
        let Some(ty) = pick(&is_type_class).or_else(|| pick(&is_own)) else {
            return;
        };
        let mut given = Function {
            name: format_smolstr!("given{label}"),
            result: ty.clone(),
            modifiers: Modifiers::GIVEN,
            ..Function::default()
        };
        if ty.mentions_any(&function.type_params) {
            given.type_params.clone_from(&function.type_params);
            // Search cannot find an argument for a parameter that the type does not mention.
            while let [others @ .., last] = &given.type_params[..]
                && !ty.mentions(&last.name)
                && !others.iter().any(|other| other.bound.mentions(&last.name))
            {
                given.type_params.pop();
            }
        }
        let earlier = self
            .program
            .functions
            .iter()
            .find(|it| it.is(Modifiers::GIVEN) && it.type_params.is_empty());
        let as_given = |ty: &Ty| Param {
            passing: Passing::Given,
            ..Param::new("ev", ty.clone())
        };
        given
            .params
            .extend(earlier.map(|earlier| as_given(&earlier.result)));
        function.params.push(as_given(&ty));
        self.add_function(given, Some(choice));
    }

    pub fn delegate(&mut self, choice: Choice<'a>, class: usize, name: Name) {
        let (
            Class {
                kind,
                modifiers,
                supertypes,
                ..
            },
            picker,
        ) = (&self.program.classes[class], self.picker(Some(class)));
        let is_interface = |ty: &Ty| {
            picker
                .types
                .own_class(ty)
                .is_some_and(|it| it.kind == ClassKind::Interface && !it.is(Modifiers::TRAIT))
        };
        let is_extended = picker
            .types
            .direct_subclasses(&self.program.classes[class])
            .next()
            .is_some();
        if let [parent] = &supertypes[..]
            && kind.is_concrete()
            && modifiers.is_empty()
            && !is_extended
            && !picker
                .types
                .params
                .iter()
                .any(|param| matches!(param.bound, Ty::Intersection(_)))
            && is_interface(parent)
            && picker.uses(choice, Feature::Delegation, 90)
        {
            let field = Field {
                name,
                ty: parent.clone(),
                storage: Storage::Delegate,
                ..Field::default()
            };
            // It becomes final, which would leave an intersection with it empty.
            if self.is_intersected(class) {
                return;
            }
            let owner = &mut self.program.classes[class];
            owner.kind = ClassKind::Final;
            owner.fields.push(field);
        }
    }

    fn is_intersected(&self, class: usize) -> bool {
        let own = Some(&self.program.classes[class].name);
        self.program
            .nested_types()
            .any(|ty| matches!(ty, Ty::Intersection(parts) if parts[0].class_name() == own))
    }
}
