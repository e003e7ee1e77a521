//! Class headers, fields, constructors and variance positions.

use super::expressions::{Position, Sight, Target};
use super::scope::{Frame, Local};
use super::{Checked, Checker};
use crate::dialect::Feature;
use crate::ir::{
    Class, ClassKind, Field, Flavor, Form, Function, Name, Operator, Param, Passing, Storage, Ty,
    Variance, Visibility,
};

impl<'a> Checker<'a> {
    pub(super) fn class(&mut self, class: &'a Class) -> Checked {
        self.enter(&class.name);
        (self.class, self.frame) = (Some(class), Frame::default());
        self.types.params.clear();
        self.declare_type_params(&class.type_params)?;
        for param in &class.type_params {
            let allowed = self.types.dialect.declaration_site_variance
                || param.variance == Variance::Invariant;
            self.require(allowed, || {
                "this language has no declaration-site variance".into()
            })?;
            self.in_position(&param.bound, Variance::Out)?;
            self.be_sure(
                param.lower.is_none(),
                "a class's lower bounds are not modelled",
            )?;
        }
        self.supertypes(class)?;
        self.flavor(class)?;
        self.fields(class)?;
        self.super_call(class)?;
        self.frame.this = Some(class.own_type());
        for method in &class.methods {
            self.enter(&method.name);
            self.method_header(class, method)?;
            self.named_function(method, Some(class))?;
        }
        self.enter(&class.name);
        self.inherited_methods(class)?;
        self.functional(class)
    }

    /// The class whose fields or superclass the code initializes.
    pub(super) fn initializing(&self) -> Option<&'a Name> {
        self.class
            .filter(|_| self.function.is_none())
            .map(|class| &class.name)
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
            self.be_sure(
                self.types.own_class(parent).is_some(),
                "a built-in class's members are not modelled",
            )?;
            self.require(!parent.has_wildcard_argument(), || {
                format!("{parent} is no one type to inherit")
            })?;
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
            self.declared_type(&field.ty)?;
            self.field_modifiers(class, field)?;
            self.in_position(
                &field.ty,
                if field.mutable {
                    Variance::Invariant
                } else {
                    Variance::Out
                },
            )?;
            if let Some(initializer) = &field.initializer {
                // Kotlin's lazy value is the result of a lambda.
                let position = if field.storage == Storage::Lazy {
                    Position::Branch
                } else {
                    Position::Assignment
                };
                self.conform(
                    initializer,
                    Target {
                        ty: &field.ty,
                        sight: Sight::Direct,
                        position,
                    },
                )?;
            }
        }
        Ok(())
    }

    fn field_modifiers(&self, class: &Class, field: &Field) -> Checked {
        let is_plain_value = !field.mutable && field.visibility == Visibility::Public;
        self.be_sure(
            field.visibility != Visibility::Protected || class.flavor != Flavor::Singleton,
            "a singleton has nothing protected",
        )?;
        match field.storage {
            Storage::Plain => Ok(()),
            Storage::Getter | Storage::Lazy => {
                self.needs(Feature::Properties)?;
                self.be_sure(
                    is_plain_value && field.initializer.is_some(),
                    "this property cannot be computed",
                )
            }
            Storage::Delegate => {
                self.needs(Feature::Delegation)?;
                let is_interface = self.types.own_class(&field.ty).is_some_and(|it| {
                    it.kind == ClassKind::Interface && it.flavor != Flavor::Trait
                });
                let is_the_one = class.supertypes == std::slice::from_ref(&field.ty)
                    && class
                        .fields
                        .iter()
                        .filter(|it| it.storage == Storage::Delegate)
                        .count()
                        == 1;
                let is_simple = (class.kind, class.flavor) == (ClassKind::Final, Flavor::Plain) && field.initializer.is_none()
// Kotlin would read `where` as an infix call on the delegate.
 && !class.type_params.iter().any(|param| matches!(param.bound, Ty::Intersection(_)));
                self.be_sure(
                    is_plain_value && is_interface && is_the_one && is_simple,
                    "this delegation is not modelled",
                )
            }
        }
    }

    fn super_call(&mut self, class: &'a Class) -> Checked {
        self.enter(&class.name);
        let params = class.declared_parameters();
        self.locals
            .extend(params.map(|field| Local::value(&field.name, &field.ty, true)));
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
                        position: Position::Argument,
                    },
                )
                .map(drop)
            })
    }

    fn method_header(&self, class: &Class, method: &Function) -> Checked {
        match (&method.body, class.kind) {
            (Some(_), ClassKind::Interface) => self.needs(Feature::DefaultMethods)?,
            (None, kind) => self.require(!kind.is_concrete(), || {
                "abstract method in a concrete class".into()
            })?,
            (Some(_), _) => {}
        }
        let is_hidden_well = match method.visibility {
            Visibility::Public => true,
            Visibility::Protected => {
                class.kind != ClassKind::Interface && class.flavor != Flavor::Singleton
            }
            Visibility::Private => class.kind != ClassKind::Interface && method.body.is_some(),
        };
        self.be_sure(is_hidden_well, "this method must be public")?;
        let has_form = match method.form {
            Form::Plain => true,
            Form::Operator(operator) => {
                self.types.dialect.operators.contains(&operator)
                    && (operator == Operator::Invoke || method.params.len() == 1)
            }
            _ => false,
        };
        let is_simple = |param: &Param| {
            param.default.is_none() && matches!(param.passing, Passing::Plain | Passing::ByName)
        };
        self.be_sure(
            has_form && method.host.is_none() && method.params.iter().all(is_simple),
            "a method cannot have this form",
        )?;
        self.signature_positions(method)
    }

    pub(super) fn signature_positions(&self, method: &Function) -> Checked {
        for lower in method
            .type_params
            .iter()
            .filter_map(|param| param.lower.as_ref())
        {
            self.in_position(lower, Variance::Out)?;
        }
        let bounds = method.type_params.iter().map(|param| &param.bound);
        for ty in bounds.chain(method.params.iter().map(|param| &param.ty)) {
            self.in_position(ty, Variance::In)?;
        }
        self.in_position(&method.result, Variance::Out)
    }

    pub(super) fn in_position(&self, ty: &Ty, position: Variance) -> Checked {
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
