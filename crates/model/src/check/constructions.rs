//! Finds the constructor that an expression names, and passes it its arguments.

use super::call::Callee;
use super::expressions::{Found, Target};
use super::faults::named;
use super::{Checked, Checker, FaultKind};
use crate::ir::{
    Annotation, Arg, Class, ClassKind, Expr, Field, Modifiers, Name, Param, Storage, Ty, Visibility,
};
use crate::types::Substitution;

impl<'a> Checker<'a> {
    fn constructible(&self, name: &Name, is_base: bool) -> Checked<&'a Class> {
        let error = || self.error(format!("cannot construct {name}"));
        let class = self.types.class(name).ok_or_else(error)?;
        let ty = class.own_type();
        match self.types.own_class(&ty) {
            _ if is_base && class.kind == ClassKind::Final => {
                self.final_supertype(&ty, true, error())?
            }
            Some(own) if is_base && !own.is(Modifiers::SEALED) => {}
            Some(own) if !is_base && own.kind.is_concrete() && !own.is(Modifiers::ENUM) => {}
            None if is_base && class.functional.is_some() && class.kind == ClassKind::Interface => {
            }
            Some(own) if !is_base && own.is_at_most(Modifiers::JAVA) => self.refute(
                FaultKind::AbstractInstance,
                &[&named(name.clone())],
                true,
                error(),
            )?,
            _ => return Err(error()),
        }
        Ok(class)
    }

    /// A `New`. That of an anonymous class `is_base`, and need not be concrete.
    pub(super) fn construction(
        &mut self,
        new: &'a Expr,
        is_base: bool,
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let Expr::New {
            class: name,
            type_args,
            args,
        } = new
        else {
            return Err(self.error("an object needs a supertype".into()));
        };
        let class = self.constructible(name, is_base)?;
        self.unsure_unless(
            !type_args.intended.iter().any(Ty::is_wildcard),
            "a wildcard cannot be constructed",
        )?;
        let is_initializing = class.is(Modifiers::SINGLETON) && self.initializing() == Some(name);
        self.unsure_unless(!is_initializing, "a singleton is used before it exists")?;
        let mut callee = Callee {
            type_params: &class.type_params,
            params: class
                .constructor_fields()
                .map(|field| Param::new(field.name.clone(), field.ty.clone()))
                .collect(),
            result: &class.own_type(),
            receiver: Substitution::default(),
            exact: true,
            is_receiver_known: true,
            declared: None,
            // Groovy gives a record a constructor that takes a map.
            has_unseen_overloads: self.types.dialect.groovy.map_constructors
                && class.is(Modifiers::RECORD),
            takes_names: !class.is(Modifiers::JAVA)
                && !is_base
                && !self.types.dialect.groovy.map_constructors,
        };
        if class.is(Modifiers::INNER) {
            return self.inner_construction(class, callee, type_args, args, target);
        }
        if self.types.dialect.groovy.map_constructors
            && matches!(args.first(), Some(Arg::Named(..)))
        {
            self.unsure_unless(
                !is_base && callee.params.is_empty(),
                "this constructor takes no map",
            )?;
            (callee.params, callee.takes_names) = (self.properties(class, args)?.into(), true);
            // The properties are set once the object has its type.
            if new.infers_type_args() {
                self.restore(&type_args.omitted);
            }
            // A value in a map has no target, so nothing tells a lambda its parameters.
            for arg in args {
                if let Arg::Named(_, value) = arg
                    && let Expr::Lambda(lambda) = value
                    && lambda.ty.omitted
                    && !self.has_written_params(lambda)
                {
                    self.restore(&lambda.ty.omitted);
                }
            }
        }
        self.apply(&callee, type_args, &type_args.intended, args, target)
    }

    /// The first argument is a receiver, and gives the outer class's type arguments.
    fn inner_construction(
        &mut self,
        class: &Class,
        mut callee: Callee<'_>,
        type_args: &Annotation<Vec<Ty>>,
        args: &'a [Arg],
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        self.arity(callee.params.len(), args.len())?;
        self.class_type(&Ty::Class(class.name.clone(), type_args.intended.clone()))?;
        let split = callee
            .type_params
            .split_at_checked(class.outer_params())
            .zip(args.first().and_then(Arg::positional));
        let ((outer_params, own_params), instance) =
            split.ok_or_else(|| self.doubt("an inner class needs its outer instance"))?;
        let (outer_args, own_args) = type_args.intended.split_at(outer_params.len());
        callee.receiver = Substitution::of(outer_params, outer_args);
        let outer = callee.receiver.apply(&callee.params.to_mut().remove(0).ty);
        let found = self.infer(instance, None)?;
        let is_that_outer = self.types.ancestry(&found.ty).contains(&outer)
            && (found.exact || !self.types.is_variant(&outer));
        self.unsure_unless(
            is_that_outer,
            "the outer instance may have other type arguments",
        )?;
        // Wherever there is an outer `this`, Groovy passes it, and takes no other.
        let is_outer = |around: &Class| {
            class
                .outer
                .as_ref()
                .is_some_and(|outer| self.types.inherits(around, outer))
        };
        let constructor = self.function.filter(|it| it.is(Modifiers::CONSTRUCTOR));
        let constructed = constructor.and_then(|it| self.types.class(it.host.as_ref()?));
        let has_outer_this = self.class.or(constructed).is_some_and(|around| {
            is_outer(around)
                || around
                    .outer_instance()
                    .and_then(|it| self.types.class_of(&it.ty))
                    .is_some_and(is_outer)
        });
        let is_own_this = matches!(instance, Expr::This { .. })
            && self.class.map(|around| &around.name) == class.outer.as_ref();
        self.unsure_unless(
            !self.types.dialect.groovy.passes_outer_instance || !has_outer_this || is_own_this,
            "another outer instance is passed",
        )?;
        callee.type_params = own_params;
        self.apply(&callee, type_args, own_args, &args[1..], target)
    }

    fn properties(&self, class: &Class, args: &[Arg]) -> Checked<Vec<Param>> {
        let has_more_constructors = self
            .types
            .secondary_constructors(&class.name)
            .next()
            .is_some();
        self.unsure_unless(
            class.is_plain() && !has_more_constructors,
            "this constructor takes no map",
        )?;
        let property = |arg: &Arg| {
            let is_named =
                |field: &&Field| matches!(arg, Arg::Named(name, _) if *name == field.name);
            let is_settable = |field: &&Field| {
                field.mutable
                    && (field.visibility, field.storage) == (Visibility::Public, Storage::Plain)
            };
            let field = class.fields.iter().find(is_named).filter(is_settable);
            field
                .map(|field| Param::new(field.name.clone(), field.ty.clone()))
                .ok_or_else(|| self.doubt("there is no such property to set"))
        };
        let params: Vec<Param> = args.iter().map(property).collect::<Checked<_>>()?;
        self.distinct(params.iter().map(|param| &param.name))
            .map(|()| params)
    }
}
