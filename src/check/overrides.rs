//! Overriding, and the methods that a class inherits without declaring them.

use super::{Checked, Checker};
use crate::ir::{Class, Function, Ty, TypeParam};
use crate::types::{Member, Types};

/// A method's types as the class being checked sees them.
struct Signature {
    bounds: Vec<Ty>,
    params: Vec<Ty>,
    result: Ty,
}

impl Signature {
    /// Renames the method's type parameters to `names`, so that two signatures can be compared.
    fn of(member: &Member<'_, Function>, names: &[TypeParam]) -> Self {
        let method = member.declared;
        let names: Vec<Ty> = names.iter().map(TypeParam::ty).collect();
        let substitution = member.substitution.clone().and(&method.type_params, &names);
        Self {
            bounds: method
                .type_params
                .iter()
                .map(|param| substitution.apply(&param.bound))
                .collect(),
            params: method
                .params
                .iter()
                .map(|param| substitution.apply(&param.ty))
                .collect(),
            result: substitution.apply(&method.result),
        }
    }
}

impl Checker<'_> {
    pub(super) fn inherited_methods(&self, class: &Class) -> Checked {
        if class.supertypes.is_empty() {
            return Ok(());
        }
        let own = class.own_type();
        let declarations = self.types.method_declarations(&own);
        for (index, first) in declarations.iter().enumerate() {
            let name = &first.declared.name;
            if declarations[..index]
                .iter()
                .any(|earlier| earlier.declared.name == *name)
            {
                continue;
            }
            let chosen = self
                .types
                .method(&own, name)
                .expect("the method was just listed");
            let implemented = chosen.declared.body.is_some();
            self.require(implemented || !class.kind.is_concrete(), || {
                format!("does not implement {name}")
            })?;
            let others = declarations
                .iter()
                .filter(|other| other.declared.name == *name);
            for other in others.filter(|other| other.owner.name != chosen.owner.name) {
                self.stands_for(&chosen, other)?;
            }
        }
        Ok(())
    }

    /// Requires that `chosen` can answer every call of `other`.
    fn stands_for(&self, chosen: &Member<'_, Function>, other: &Member<'_, Function>) -> Checked {
        let Function {
            name,
            type_params,
            body,
            ..
        } = chosen.declared;
        let (mine, theirs) = (
            Signature::of(chosen, type_params),
            Signature::of(other, type_params),
        );
        if mine.bounds != theirs.bounds || mine.params != theirs.params {
            return Err(self.doubt(&format!("{name} overloads an inherited method")));
        }
        if body.is_none() && other.declared.body.is_some() {
            return Err(self.doubt(&format!("{name} is made abstract again")));
        }
        if body.is_none()
            && !self.types.inherits(chosen.owner, &other.owner.name)
            && mine.result != theirs.result
        {
            let visible = self
                .types
                .visible_methods(self.this.as_ref().unwrap_or(&Ty::Top), name);
            if visible
                .iter()
                .any(|member| member.owner.name == other.owner.name)
            {
                return Err(self.doubt(&format!("{name} is inherited with different results")));
            }
        }
        let bounded = type_params
            .iter()
            .zip(mine.bounds)
            .map(|(param, bound)| TypeParam {
                bound,
                ..param.clone()
            });
        let types: Types<'_> = self.types.with(&bounded.collect::<Vec<_>>());
        self.require(types.is_subtype(&mine.result, &theirs.result), || {
            format!(
                "{name} returns {}, but {} promises {}",
                mine.result, other.owner.name, theirs.result
            )
        })
    }
}
