//! Finds the fields and methods of a type.

use super::{Substitution, Types};
use crate::ir::{Class, Field, Function, Modifiers, Name, Param, Program, Ty};

/// A member as some type inherits it.
pub struct Member<'a, D> {
    pub owner: &'a Class,
    pub declared: &'a D,
    /// Binds the owner's type parameters.
    pub substitution: Substitution,
}

impl<'a> Types<'a> {
    fn members<D: 'a>(
        &self,
        ty: &Ty,
        of_class: fn(&Class) -> &[D],
        wanted: impl Fn(&D) -> bool,
    ) -> Vec<Member<'a, D>> {
        let mut members = Vec::new();
        for ancestor in self.ancestry(ty) {
            let Some(owner) = self.class_of(&ancestor) else {
                continue;
            };
            for declared in of_class(owner).iter().filter(|declared| wanted(declared)) {
                let substitution = Substitution::of(&owner.type_params, ancestor.args());
                members.push(Member {
                    owner,
                    declared,
                    substitution,
                });
            }
        }
        members
    }

    /// Whether a wildcard of `ty` ends up inside a type argument of its ancestor `owner`. The
    /// wildcard that we then see there only covers that argument, which may have subtypes to name.
    pub fn approximates_ancestor(&self, ty: &Ty, owner: &Class) -> bool {
        let approximates_ancestor = |ancestor: &Ty| {
            let class = self.class_of(ancestor)?;
            let wildcards = Substitution::of(&class.type_params, ancestor.args());
            let is_approximate =
                |arg: &Ty| wildcards.captures_in(arg) && !self.pins(arg, &wildcards);
            let own = class.own_type();
            Some(
                self.view_as(&own, &owner.name)?
                    .args()
                    .iter()
                    .any(is_approximate),
            )
        };
        self.upper_class(ty).any(&Ty::is_wildcard)
            && self
                .ancestry(ty)
                .iter()
                .any(|it| approximates_ancestor(it) == Some(true))
    }

    /// Whether every subtype of `ty` must mention a capture.
    fn pins(&self, ty: &Ty, wildcards: &Substitution) -> bool {
        match ty {
            Ty::Var(_) => wildcards.captures_in(ty),
            Ty::Class(_, args) if !ty.is_array() && !self.is_variant(ty) => {
                args.iter().any(|arg| self.pins(arg, wildcards))
            }
            _ => false,
        }
    }

    pub fn fields(&self, ty: &Ty) -> Vec<Member<'a, Field>> {
        self.members(ty, |class| &class.fields, |_| true)
    }

    pub fn field(&self, ty: &Ty, name: &Name) -> Option<Member<'a, Field>> {
        self.members(ty, |class| &class.fields, |field| field.name == *name)
            .into_iter()
            .next()
    }

    /// Every declaration of a method in the type's ancestry, overridden ones too.
    pub fn method_declarations(&self, ty: &Ty) -> Vec<Member<'a, Function>> {
        self.members(ty, |class| &class.methods, |_| true)
    }

    /// The declarations of `name` that no other in the type's ancestry overrides.
    pub fn visible_methods(&self, ty: &Ty, name: &Name) -> Vec<Member<'a, Function>> {
        let mut found = self.members(ty, |class| &class.methods, |method| method.name == *name);
        let owners: Vec<&Class> = found.iter().map(|member| member.owner).collect();
        found.retain(|member| {
            let name = &member.owner.name;
            !owners
                .iter()
                .any(|other| other.name != *name && self.inherits(other, name))
        });
        found
    }

    /// The declaration that a call resolves to. In a well-typed program the first visible one
    /// has the most specific result: it is the implementation, or all have the same result.
    pub fn method(&self, ty: &Ty, name: &Name) -> Option<Member<'a, Function>> {
        self.visible_methods(ty, name).into_iter().next()
    }

    /// In Groovy the last trait that a class names wins, even with a method that an earlier
    /// supertype has overridden.
    pub fn brings_back(&self, class: &Class, name: &Name) -> bool {
        let owner_in = |ty: &Ty| {
            let method = self
                .method(ty, name)
                .filter(|it| it.declared.body.is_some());
            method.map(|it| &it.owner.name)
        };
        let traits = class.supertypes.iter().rev();
        let last = traits
            .filter(|it| self.has_modifier(it, Modifiers::TRAIT))
            .find_map(owner_in);
        last.is_some() && last != owner_in(&class.own_type())
    }

    /// The program's other functions or methods that the source spells like this one.
    pub fn overloads<'f>(
        &self,
        function: &'f Function,
    ) -> impl Iterator<Item = &'a Function> + use<'a, 'f> {
        let Program {
            classes, functions, ..
        } = self.program;
        let own = functions
            .iter()
            .chain(classes.iter().flat_map(|class| &class.methods));
        own.filter(move |other| {
            function.origin.is_none()
                && other.name != function.name
                && other.source_name() == function.source_name()
                && (function.is(Modifiers::CONSTRUCTOR)) == (other.is(Modifiers::CONSTRUCTOR))
        })
    }

    /// Whether an ancestor of `class` declares a method of this name.
    pub fn overrides(&self, class: &Class, name: &Name) -> bool {
        let mut parents = self
            .parents(class)
            .filter_map(|parent| self.class_of(parent));
        parents.any(|parent| {
            parent.methods.iter().any(|method| method.name == *name) || self.overrides(parent, name)
        })
    }
}

pub fn as_inherited(method: &Function, substitution: &Substitution) -> Function {
    let params = method.params.iter().map(|param| Param {
        ty: substitution.apply(&param.ty),
        ..param.clone()
    });
    Function {
        type_params: method
            .type_params
            .iter()
            .map(|param| substitution.apply_to_bounds(param))
            .collect(),
        params: params.collect(),
        result: substitution.apply(&method.result),
        infers_result: false,
        origin: None,
        ..method.clone()
    }
}
