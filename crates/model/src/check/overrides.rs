//! Overriding, and the methods that a class inherits without declaring them.

use super::faults::named;
use super::{Checked, Checker, FaultKind};
use crate::ir::{Class, ClassKind, Function, Name, Passing, Storage, Ty, TypeParam, Visibility};
use crate::types::{Member, Substitution, Types};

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

    fn cannot_override(&self, other: &Signature, types: &Types<'_>) -> bool {
        let mut params = self.params.iter().zip(&other.params);
        self.type_params == other.type_params
            && params.any(|((mine, _), (theirs, _))| {
                types.differ(mine, theirs) && !may_be_erasure(mine, theirs)
            })
    }
}

/// Java lets a method override with the erasure of the signature (JLS 8.4.2).
fn may_be_erasure(mine: &Ty, theirs: &Ty) -> bool {
    match (mine.args(), theirs.args()) {
        ([element], [their_element]) if mine.is_array() => may_be_erasure(element, their_element),
        _ => matches!(theirs, Ty::Var(_)) && !matches!(mine, Ty::Var(_)) && mine.args().is_empty(),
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
            if !implemented && class.kind.is_concrete() {
                self.unimplemented(&own, name)?;
            }
            self.inherited_together(&visible)?;
            let mut others = self.types.method_declarations(&own);
            others.retain(|other| {
                other.declared.name == *name && other.owner.name != chosen.owner.name
            });
            let is_own = chosen.owner.name == class.name;
            self.unsure_unless(
                is_own || !self.types.brings_back(class, name),
                "a trait brings back an overridden method",
            )?;
            self.overrides_all(chosen.declared, &chosen.substitution, &others, is_own)?;
        }
        Ok(())
    }

    /// For a concrete class or an object of this type, which lacks an abstract method.
    pub(super) fn unimplemented(&self, ty: &Ty, name: &Name) -> Checked {
        // Scala lets a trait's method implement a class's.
        let visible = self.types.visible_methods(ty, name);
        let is_certain = visible.iter().all(|it| it.declared.body.is_none());
        let subject = named(
            visible
                .first()
                .map_or(name.as_str(), |it| it.declared.source_name()),
        );
        let error = self.error(format!("does not implement {name}"));
        self.refute(
            FaultKind::MissingImplementation,
            &[&subject],
            is_certain,
            error,
        )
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

    /// Requires that `chosen`, whose class's parameters `owner` binds, can answer every call of
    /// `others`. It `is_own` if the class being checked declares it.
    pub(super) fn overrides_all(
        &self,
        chosen: &Function,
        owner: &Substitution,
        others: &[Member<'_, Function>],
        is_own: bool,
    ) -> Checked {
        let Function {
            name,
            type_params,
            body,
            ..
        } = chosen;
        let mut places = [self.ids.of(chosen), self.anchor()];
        places.rotate_left(usize::from(!is_own));
        let refute = |kind, subjects: &[&Ty], is_certain, otherwise| {
            self.refute_at(&places, kind, subjects, is_certain, otherwise)
        };
        let subject = &named(chosen.source_name());
        let mine = Signature::of(chosen, owner, type_params);
        let types = self.types.with(&mine.type_params);
        let signature = |other: &Member<'_, Function>| {
            Signature::of(other.declared, &other.substitution, type_params)
        };
        for other in others {
            let (declared, theirs) = (other.declared, signature(other));
            let is_alike = declared.visibility != Visibility::Private
                && chosen.has_form_of(declared)
                && chosen.source_name() == declared.source_name();
            let doubt = || self.doubt("an override has other modifiers");
            self.unsure_unless(is_alike, "an override has other modifiers")?;
            if mine.type_params != theirs.type_params || mine.params != theirs.params {
                let is_certain = is_own
                    && self.types.overloads(chosen).next().is_none()
                    && others
                        .iter()
                        .all(|other| mine.cannot_override(&signature(other), &types));
                let doubt = self.doubt(&format!("{name} overloads an inherited method"));
                return refute(FaultKind::OverrideParameter, &[subject], is_certain, doubt);
            }
            if chosen.visibility != declared.visibility {
                let is_weaker = chosen.visibility != Visibility::Public;
                refute(
                    FaultKind::OverrideVisibility,
                    &[subject],
                    is_own && is_weaker,
                    doubt(),
                )?;
            }
            if declared.is_final {
                let error = self.error(format!("{name} overrides a final method"));
                refute(FaultKind::OverrideFinal, &[subject], is_own, error)?;
            }
            if body.is_none() && declared.body.is_some() {
                return Err(self.doubt(&format!("{name} is made abstract again")));
            }
            let (have, expected) = (&mine.result, &theirs.result);
            if !types.is_subtype(have, expected) {
                let error = self.error(format!(
                    "{name} returns {have}, but {} promises {expected}",
                    other.owner.name
                ));
                // Of two inherited abstract methods, the narrower stands for both.
                let is_certain = (is_own || body.is_some())
                    && !chosen.infers_result
                    && types.excludes(have, expected);
                refute(
                    FaultKind::OverrideResult,
                    &[have, expected],
                    is_certain,
                    error,
                )?;
            }
        }
        Ok(())
    }
}
