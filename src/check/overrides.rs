//! Overriding, and the methods that a class inherits without declaring them.

use super::{Checked, Checker};
use crate::ir::{Class, ClassKind, Function, Passing, Storage, Ty, TypeParam, Visibility};
use crate::types::{Member, Substitution};

/// A method's types as the class being checked sees them.
struct Signature {
    type_params: Vec<TypeParam>,
    params: Vec<(Ty, Passing)>,
    result: Ty,
}

impl Signature {
    /// Renames the method's type parameters to `names`, so that two signatures can be compared.
    fn of(method: &Function, owner: &Substitution, names: &[TypeParam]) -> Self {
        let renamed: Vec<Ty> = names.iter().map(TypeParam::ty).collect();
        let substitution = owner.clone().and(&method.type_params, &renamed);
        let type_params = method
            .type_params
            .iter()
            .enumerate()
            .map(|(index, param)| TypeParam {
                name: names.get(index).unwrap_or(param).name.clone(),
                ..substitution.apply_to_bounds(param)
            });
        let params = method.params.iter();
        Self {
            type_params: type_params.collect(),
            params: params
                .map(|param| (substitution.apply(&param.ty), param.passing))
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
            let visible = self.types.visible_methods(&own, name);
            let chosen = &visible[0];
            let delegates = class
                .fields
                .iter()
                .any(|field| field.storage == Storage::Delegate);
            let implemented = chosen.declared.body.is_some() || delegates;
            self.require(implemented || !class.kind.is_concrete(), || {
                format!("does not implement {name}")
            })?;
            self.inherited_together(&visible)?;
            let others = declarations
                .iter()
                .filter(|other| other.declared.name == *name);
            for other in others.filter(|other| other.owner.name != chosen.owner.name) {
                self.stands_for(chosen.declared, &chosen.substitution, other)?;
            }
        }
        Ok(())
    }

    /// Declarations of one method, none of which overrides another.
    fn inherited_together(&self, visible: &[Member<'_, Function>]) -> Checked {
        let [chosen, others @ ..] = visible else {
            return Ok(());
        };
        let Function {
            name,
            type_params,
            body,
            ..
        } = chosen.declared;
        let is_default = |it: &Member<'_, Function>| {
            it.owner.kind == ClassKind::Interface && it.declared.body.is_some()
        };
        if !others.is_empty() && visible.iter().any(is_default) {
            return Err(self.doubt(&format!("{name} is inherited twice, once as a default")));
        }
        let result = |it: &Member<'_, Function>| {
            Signature::of(it.declared, &it.substitution, type_params).result
        };
        if body.is_none() && others.iter().any(|other| result(other) != result(chosen)) {
            return Err(self.doubt(&format!("{name} is inherited with different results")));
        }
        Ok(())
    }

    /// Requires that `chosen`, whose class's parameters `owner` binds, can answer every call of `other`.
    pub(super) fn stands_for(
        &self,
        chosen: &Function,
        owner: &Substitution,
        other: &Member<'_, Function>,
    ) -> Checked {
        let Function {
            name,
            type_params,
            body,
            ..
        } = chosen;
        let theirs = other.declared;
        let is_alike = theirs.visibility != Visibility::Private
            && (chosen.visibility, chosen.form, chosen.source_name())
                == (theirs.visibility, theirs.form, theirs.source_name());
        self.be_sure(is_alike, "an override has other modifiers")?;
        let (mine, theirs) = (
            Signature::of(chosen, owner, type_params),
            Signature::of(theirs, &other.substitution, type_params),
        );
        if mine.type_params != theirs.type_params || mine.params != theirs.params {
            return Err(self.doubt(&format!("{name} overloads an inherited method")));
        }
        if body.is_none() && other.declared.body.is_some() {
            return Err(self.doubt(&format!("{name} is made abstract again")));
        }
        let types = self.types.with(&mine.type_params);
        self.require(types.is_subtype(&mine.result, &theirs.result), || {
            format!(
                "{name} returns {}, but {} promises {}",
                mine.result, other.owner.name, theirs.result
            )
        })
    }
}
