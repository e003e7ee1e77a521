//! Class headers, fields, constructors and variance positions.

use super::expressions::{Position, Target};
use super::faults::Proof;
use super::scope::{Frame, Local};
use super::{Checked, Checker, FaultKind, Judgement};
use crate::dialect::Feature;
use crate::ir::{
    Class, ClassKind, Field, Function, Modifiers, Name, Operator, Param, Passing, Storage, Ty,
    Variance, Visibility,
};

impl<'a> Checker<'a> {
    pub(super) fn class(&mut self, class: &'a Class) -> Checked {
        self.enter(&class.name);
        (self.class, self.frame) = (Some(class), Frame::default());
        self.outermost = Some(class.outer.as_ref().unwrap_or(&class.name));
        if class.is(Modifiers::JAVA) {
            self.frame.proof = Proof::Closed;
        }
        self.types.params.clear();
        self.declare_type_params(&class.type_params)?;
        for param in &class.type_params {
            let allowed = self.types.dialect.declaration_site_variance
                || param.variance == Variance::Invariant;
            self.require(allowed, || {
                "this language has no declaration-site variance".into()
            })?;
            self.in_position(&param.bound, Variance::Out, false)?;
            self.unsure_unless(
                param.lower.is_none(),
                "a class's lower bounds are not modelled",
            )?;
        }
        self.supertypes(class)?;
        self.modifiers(class)?;
        self.fields(class)?;
        self.super_call(class)?;
        self.frame.this = Some(class.own_type());
        for method in &class.methods {
            self.enter(&method.name);
            self.at(method, |this| {
                this.method_header(class, method)?;
                this.named_function(method, Some(class))
            })?;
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
            self.spelled(true, || self.well_formed(parent))?;
            self.in_position(parent, Variance::Out, true)?;
            let may_be_class = index == 0 && class.kind != ClassKind::Interface;
            match self.types.class_of(parent).map(|parent| parent.kind) {
                Some(ClassKind::Interface) => {}
                Some(ClassKind::Open | ClassKind::Abstract) if may_be_class => {}
                _ => {
                    let error = self.error(format!("cannot inherit from {parent} here"));
                    self.final_supertype(parent, may_be_class, error)?;
                }
            }
            self.unsure_unless(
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
                let error = self.error(format!("inherits both {other} and {one}"));
                // Scala 3 objects only once a class can be constructed.
                let is_checked =
                    class.kind.is_concrete() || !self.types.dialect.scala.implicit_views;
                // Groovy only warns of a trait, on purpose (GROOVY-11508).
                let is_trait = self.types.has_modifier(one, Modifiers::TRAIT);
                let is_certain = is_checked
                    && !is_trait
                    && self.types.differ(one, other)
                    && !self.types.is_variant(one);
                self.refute(
                    FaultKind::ConflictingSupertypes,
                    &[other, one],
                    is_certain,
                    error,
                )?;
            }
        }
        Ok(())
    }

    pub(super) fn final_supertype(
        &self,
        parent: &Ty,
        may_be_class: bool,
        error: Judgement,
    ) -> Checked {
        let is_final = self.types.own_class(parent).is_some_and(|parent| {
            parent.kind == ClassKind::Final
                && parent.is_at_most(Modifiers::RECORD | Modifiers::JAVA)
        });
        self.refute(
            FaultKind::FinalSupertype,
            &[parent],
            is_final && may_be_class,
            error,
        )
    }

    fn fields(&mut self, class: &'a Class) -> Checked {
        let has_state = class.kind != ClassKind::Interface;
        self.require(has_state || class.fields.is_empty(), || {
            "an interface has no fields".into()
        })?;
        let inherited = self.types.fields(&class.own_type());
        self.distinct(inherited.iter().map(|field| &field.declared.name))?;
        let mut fields = class.fields.iter();
        fields.try_for_each(|field| self.at(field, |this| this.declared_field(class, field)))
    }

    fn declared_field(&mut self, class: &Class, field: &'a Field) -> Checked {
        self.enter(&field.name);
        let is_shown = class.outer_instance() != Some(field);
        self.spelled(is_shown, || self.declared_type(&field.ty))?;
        self.field_modifiers(class, field)?;
        let variance = if field.mutable {
            Variance::Invariant
        } else {
            Variance::Out
        };
        self.in_position(&field.ty, variance, field.visibility != Visibility::Private)?;
        // Kotlin's lazy value is the result of a lambda.
        let position = if field.storage == Storage::Lazy {
            Position::Branch
        } else {
            Position::Assignment
        };
        let target = Target::direct(&field.ty, position, FaultKind::Assignment);
        field
            .initializer
            .iter()
            .try_for_each(|value| self.conform(value, target).map(drop))
    }

    fn field_modifiers(&self, class: &Class, field: &Field) -> Checked {
        let is_plain_value = !field.mutable && field.visibility == Visibility::Public;
        self.unsure_unless(
            field.visibility != Visibility::Protected || !class.is(Modifiers::SINGLETON),
            "a singleton has nothing protected",
        )?;
        match field.storage {
            Storage::Plain => Ok(()),
            Storage::Getter | Storage::Lazy => {
                self.needs(Feature::Properties)?;
                self.unsure_unless(
                    is_plain_value && field.initializer.is_some(),
                    "this property cannot be computed",
                )
            }
            Storage::Delegate => {
                self.needs(Feature::Delegation)?;
                let is_interface = self
                    .types
                    .own_class(&field.ty)
                    .is_some_and(|it| it.kind == ClassKind::Interface && !it.is(Modifiers::TRAIT));
                let is_the_one = class.supertypes == std::slice::from_ref(&field.ty)
                    && class
                        .fields
                        .iter()
                        .filter(|it| it.storage == Storage::Delegate)
                        .count()
                        == 1;
                let is_simple = class.kind == ClassKind::Final && class.is_plain() && field.initializer.is_none()
// Kotlin would read `where` as an infix call on the delegate.
 && !class.type_params.iter().any(|param| matches!(param.bound, Ty::Intersection(_)));
                self.unsure_unless(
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
                    Target::direct(ty, Position::Argument, FaultKind::Argument),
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
                class.kind != ClassKind::Interface && !class.is(Modifiers::SINGLETON)
            }
            Visibility::Private => class.kind != ClassKind::Interface && method.body.is_some(),
        };
        self.unsure_unless(is_hidden_well, "this method must be public")?;
        let may_be_final = method.body.is_some()
            && class.kind != ClassKind::Interface
            && method.visibility != Visibility::Private;
        self.unsure_unless(
            !method.is_final || may_be_final,
            "this method cannot be final",
        )?;
        let has_form = method.modifiers.is_empty()
            && method.operator.is_none_or(|operator| {
                self.types.dialect.operators.contains(&operator)
                    && (operator == Operator::Invoke || method.params.len() == 1)
            });
        let is_simple = |param: &Param| {
            param.default.is_none() && matches!(param.passing, Passing::Plain | Passing::ByName)
        };
        self.unsure_unless(
            has_form && method.host.is_none() && method.params.iter().all(is_simple),
            "a method cannot have this form",
        )?;
        self.signature_positions(method, method.visibility != Visibility::Private)
    }

    pub(super) fn signature_positions(&self, method: &Function, is_checked: bool) -> Checked {
        let lowers = method
            .type_params
            .iter()
            .filter_map(|param| param.lower.as_ref());
        let bounds = method.type_params.iter().map(|param| &param.bound);
        for ty in bounds.chain(method.params.iter().map(|param| &param.ty)) {
            self.in_position(ty, Variance::In, is_checked)?;
        }
        lowers
            .chain([&method.result])
            .try_for_each(|ty| self.in_position(ty, Variance::Out, is_checked))
    }

    /// A position `is_checked` if every language with variance checks it, and in this way.
    pub(super) fn in_position(&self, ty: &Ty, position: Variance, is_checked: bool) -> Checked {
        // Scala may simplify these first.
        let is_certain =
            is_checked && !ty.any(&|ty| matches!(ty, Ty::Union(_) | Ty::Intersection(_)));
        let mut outcome = Ok(());
        self.types
            .for_each_occurrence(ty, position, &mut |name, position| {
                let declared = self
                    .types
                    .param(name)
                    .map_or(Variance::Invariant, |param| param.variance);
                if declared != Variance::Invariant && declared != position && outcome.is_ok() {
                    let error = self.error(format!(
                        "{name} is {declared:?}, but its position is {position:?}"
                    ));
                    outcome = self.refute(
                        FaultKind::VariancePosition,
                        &[&Ty::Var(name.clone())],
                        is_certain,
                        error,
                    );
                }
            });
        outcome
    }
}
