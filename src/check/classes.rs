//! Class headers, fields, constructors and variance positions.

use super::expressions::{Sight, Target};
use super::{Checked, Checker, Local};
use crate::ir::{Class, ClassKind, Function, Ty, Variance};

impl<'a> Checker<'a> {
    pub(super) fn class(&mut self, class: &'a Class) -> Checked {
        self.enter(&class.name);
        self.this = None;
        self.types.params.clear();
        self.declare_type_params(&class.type_params)?;
        for param in &class.type_params {
            let allowed = self.types.dialect.declaration_site_variance
                || param.variance == Variance::Invariant;
            self.require(allowed, || {
                "this language has no declaration-site variance".into()
            })?;
            self.in_position(&param.bound, Variance::Out)?;
        }
        self.supertypes(class)?;
        self.fields(class)?;
        self.super_call(class)?;
        self.this = Some(class.own_type());
        for method in &class.methods {
            self.enter(&method.name);
            self.method_header(class, method)?;
            self.function(method)?;
        }
        self.enter(&class.name);
        self.inherited_methods(class)
    }

    fn supertypes(&self, class: &Class) -> Checked {
        for (index, parent) in class.supertypes.iter().enumerate() {
            self.well_formed(parent)?;
            self.in_position(parent, Variance::Out)?;
            let may_be_class = index == 0 && class.kind != ClassKind::Interface;
            let allowed = self
                .types
                .class_of(parent)
                .is_some_and(|parent| match parent.kind {
                    ClassKind::Final => false,
                    ClassKind::Open | ClassKind::Abstract => may_be_class,
                    ClassKind::Interface => true,
                });
            self.require(allowed, || format!("cannot inherit from {parent} here"))?;
            if !self
                .program
                .classes
                .iter()
                .any(|own| Some(&own.name) == parent.class_name())
            {
                return Err(self.doubt("a built-in class's members are not modelled"));
            }
        }
        let ancestry = self.types.ancestry(&class.own_type());
        for (index, one) in ancestry.iter().enumerate() {
            if let Some(other) = ancestry[..index]
                .iter()
                .find(|other| other.class_name() == one.class_name())
            {
                return Err(self.error(format!("inherits both {other} and {one}")));
            }
        }
        Ok(())
    }

    fn fields(&mut self, class: &'a Class) -> Checked {
        let has_state = class.kind != ClassKind::Interface;
        self.require(has_state || class.fields.is_empty(), || {
            "an interface has no fields".into()
        })?;
        let inherited = self.types.fields(&class.own_type());
        self.distinct(inherited.iter().map(|field| &field.declared.name))?;
        for field in &class.fields {
            self.enter(&field.name);
            self.well_formed(&field.ty)?;
            self.in_position(
                &field.ty,
                if field.mutable {
                    Variance::Invariant
                } else {
                    Variance::Out
                },
            )?;
            if let Some(initializer) = &field.initializer {
                self.expect(initializer, &field.ty)?;
            }
        }
        Ok(())
    }

    fn super_call(&mut self, class: &'a Class) -> Checked {
        self.enter(&class.name);
        self.locals
            .extend(class.constructor_fields().map(|field| Local {
                name: field.name.clone(),
                ty: field.ty.clone(),
                mutable: false,
                exact: true,
            }));
        let params = self
            .types
            .superclass(class)
            .map(|parent| self.types.constructor_params(parent));
        let params = params.unwrap_or_default();
        self.arity(params.len(), class.super_args.len())?;
        class
            .super_args
            .iter()
            .zip(&params)
            .try_for_each(|(arg, ty)| {
                self.conform(
                    arg,
                    Target {
                        ty,
                        sight: Sight::Direct,
                        is_argument: true,
                    },
                )
                .map(drop)
            })
    }

    fn method_header(&self, class: &Class, method: &Function) -> Checked {
        match (&method.body, class.kind) {
            (Some(_), ClassKind::Interface) => {
                return Err(self.doubt("default methods are not modelled"));
            }
            (None, kind) => self.require(!kind.is_concrete(), || {
                "abstract method in a concrete class".into()
            })?,
            (Some(_), _) => {}
        }
        let bounds = method.type_params.iter().map(|param| &param.bound);
        for ty in bounds.chain(method.params.iter().map(|param| &param.ty)) {
            self.in_position(ty, Variance::In)?;
        }
        self.in_position(&method.result, Variance::Out)
    }

    fn in_position(&self, ty: &Ty, position: Variance) -> Checked {
        let mut outcome = Ok(());
        self.types
            .for_each_occurrence(ty, position, &mut |name, position| {
                let declared = self
                    .types
                    .param(name)
                    .map_or(Variance::Invariant, |param| param.variance);
                if declared != Variance::Invariant && declared != position {
                    outcome = Err(self.error(format!(
                        "{name} is {declared:?}, but its position is {position:?}"
                    )));
                }
            });
        outcome
    }
}
