//! Anonymous and local classes.

use super::expressions::{Found, Target};
use super::scope::Frame;
use super::{Checked, Checker};
use crate::dialect::Feature;
use crate::ir::{ClassKind, Expr, Function, Modifiers, Object, Ty, Variance};
use crate::types::Substitution;

impl<'a> Checker<'a> {
    pub(super) fn object(
        &mut self,
        object: &'a Object,
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let Object {
            base,
            methods,
            is_local,
        } = object;
        if *is_local {
            self.needs(Feature::LocalClasses)?;
        }
        let is_in_trait = self
            .frame
            .this
            .as_ref()
            .is_some_and(|this| self.types.has_modifier(this, Modifiers::TRAIT));
        self.unsure_unless(!is_in_trait, "a trait cannot hold a class")?;
        self.unsure_unless(
            !(self.types.dialect.scala.weak_inference && self.initializing().is_some()),
            "Scala 2 may need the unfinished `this` here",
        )?;
        let found = self.inside_object(|this| this.construction(base, true, target))?;
        // The methods are written for the very type arguments that we intend.
        if let Expr::New { type_args, .. } = base
            && base.infers_type_args()
            && !(found.exact && !is_local && self.types.dialect.anonymous_diamond)
        {
            self.restore(&type_args.omitted);
        }
        let parent = found.ty;
        // Kotlin holds even an anonymous class to the variance of the class around it.
        let positions = methods
            .iter()
            .try_for_each(|method| self.signature_positions(method, false));
        self.unsure_unless(
            positions
                .and(self.in_position(&parent, Variance::Out, false))
                .is_ok(),
            "a variant parameter is out of position",
        )?;
        let is_hidden = self
            .locals
            .iter()
            .any(|local| self.types.field(&parent, &local.name).is_some());
        self.unsure_unless(!is_hidden, "an inherited field hides a variable")?;
        self.distinct(methods.iter().map(|method| &method.name))?;
        for name in self.types.abstract_methods(&parent) {
            if methods.iter().all(|method| method.name != *name) {
                self.unimplemented(&parent, name)?;
            }
        }
        methods
            .iter()
            .try_for_each(|method| self.at(method, |this| this.object_method(&parent, method)))?;
        Ok(Found::at_most(parent))
    }

    fn object_method(&mut self, parent: &Ty, method: &'a Function) -> Checked {
        self.depend_on(&method.name);
        let inherited = self.types.visible_methods(parent, &method.name);
        // Kotlin's other methods are final.
        let is_open = inherited
            .iter()
            .all(|it| it.declared.body.is_none() || it.owner.kind == ClassKind::Interface);
        self.unsure_unless(
            !inherited.is_empty() && is_open && !method.infers_result,
            "this method may override nothing",
        )?;
        let body = method
            .body
            .as_ref()
            .ok_or_else(|| self.error("abstract method in an object".into()))?;
        self.overrides_all(method, &Substitution::default(), &inherited, true)?;
        self.inside_object(|this| {
            this.header(method)?;
            this.body(body, &method.result)
        })
    }

    /// There are two objects that `this` could mean, so it means neither.
    pub(super) fn inside_object<T>(
        &mut self,
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<T> {
        self.scoped(|this| {
            let first = this.locals.len();
            this.frame = Frame {
                this: None,
                first_own: first,
                first_receiver: first,
                is_in_object: true,
                proof: this.frame.proof,
            };
            check(this)
        })
    }
}
