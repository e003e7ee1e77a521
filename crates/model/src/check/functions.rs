//! Functions' headers and bodies.

use super::scope::{Binding, Local};
use super::{Checked, Checker, FaultKind};
use crate::dialect::Feature;
use crate::ir::{
    Block, Class, ClassKind, Expr, Function, Modifiers, Param, Passing, Ty, TypeParam, Variance,
    Visibility,
};

impl<'a> Checker<'a> {
    pub(super) fn top_level_function(&mut self, function: &'a Function) -> Checked {
        self.enter(&function.name);
        self.require(function.body.is_some(), || {
            "a top-level function needs a body".into()
        })?;
        self.unsure_unless(
            function.visibility == Visibility::Public,
            "a function must be public",
        )?;
        let host = function.host.as_ref().map(|name| {
            let host = self.program.classes.iter().find(|class| {
                class.name == *name && (class.can_host() || function.is(Modifiers::CONSTRUCTOR))
            });
            host.ok_or_else(|| self.doubt("this class cannot hold a function"))
        });
        let params = &function.params;
        let host = host.transpose()?;
        self.outermost = host.map(|host| host.outer.as_ref().unwrap_or(&host.name));
        self.unsure_unless(
            function.operator.is_none(),
            "only a method can be an operator",
        )?;
        match (function.modifiers, host) {
            _ if function.is_plain() => {}
            (Modifiers::CONSTRUCTOR, Some(host)) => {
                return self.secondary_constructor(function, host);
            }
            (Modifiers::INLINE, None) => self.needs(Feature::Inline)?,
            (Modifiers::GIVEN, None) => {
                self.needs(Feature::Givens)?;
                let is_simple = params.iter().all(|param| param.passing == Passing::Given)
                    && self.types.own_class(&function.result).is_some();
                self.unsure_unless(is_simple, "this given is not modelled")?;
            }
            (Modifiers::EXTENSION, None) => {
                self.needs(Feature::Extensions)?;
                let has_receiver = params
                    .first()
                    .is_some_and(|it| it.passing == Passing::Plain && it.default.is_none());
                self.unsure_unless(has_receiver, "an extension needs a receiver")?;
            }
            _ => return Err(self.doubt("a function cannot have this form")),
        }
        self.named_function(function, None)
    }

    /// Constructors differ in their numbers of parameters, so no call is ambiguous.
    fn secondary_constructor(&mut self, function: &'a Function, host: &'a Class) -> Checked {
        let mut others = self
            .types
            .secondary_constructors(&host.name)
            .filter(|other| other.name != function.name);
        let arity = function.params.len();
        let is_sound = host.kind.is_concrete()
            && host.is_plain()
            && function
                .type_params
                .iter()
                .cloned()
                .eq(host.type_params.iter().map(TypeParam::invariant))
            && function.result == host.own_type()
            && function.has_plain_params()
            && !function.infers_result
            && arity != host.constructor_fields().count()
            && others.all(|other| other.params.len() != arity);
        self.unsure_unless(is_sound, "this constructor is not modelled")?;
        let Some(Block {
            statements,
            result:
                Some(
                    call @ Expr::New {
                        class,
                        type_args,
                        args,
                    },
                ),
        }) = &function.body
        else {
            return Err(self.doubt("a constructor must call the primary one"));
        };
        let is_plain = statements.is_empty()
            && *class == host.name
            && type_args.intended == function.result.args();
        self.unsure_unless(
            is_plain && args.iter().all(|it| it.positional().is_some()),
            "a constructor must call the primary one",
        )?;
        // `this(...)` has no type arguments to infer.
        if call.infers_type_args() {
            self.restore(&type_args.omitted);
        }
        self.function = Some(function);
        self.scoped(|this| {
            this.header(function)?;
            // Its code is inside the class, and so is held to the class's variance.
            this.types.params.clone_from(&host.type_params);
            this.infer(call, None).map(drop)
        })
    }

    pub(super) fn named_function(
        &mut self,
        function: &'a Function,
        owner: Option<&Class>,
    ) -> Checked {
        self.function = Some(function);
        self.overloads_differ(function, owner.is_some())?;
        self.scoped(|this| {
            this.header(function)?;
            this.start_apart_from_java(function);
            match &function.body {
                Some(body) if function.infers_result => this.inferred_body(function, body, owner),
                Some(body) => this.body(body, &function.result),
                None => this.unsure_unless(
                    !function.infers_result,
                    "there is no body to infer a result from",
                ),
            }
        })
    }

    /// Declares the function's parameters.
    pub(super) fn header(&mut self, function: &'a Function) -> Checked {
        let mut type_params = function.type_params.iter();
        self.require(
            type_params.all(|param| param.variance == Variance::Invariant),
            || "a function's type parameter has no variance".into(),
        )?;
        self.declare_type_params(&function.type_params)?;
        for (index, param) in function.params.iter().enumerate() {
            self.spelled(true, || self.declared_type(&param.ty))?;
            self.passing(function, param, &function.params[index + 1..])?;
        }
        // Each language has another type for the gathered arguments, so bodies leave them alone.
        for param in function
            .params
            .iter()
            .filter(|param| param.passing != Passing::Varargs)
        {
            let binding = if param.passing == Passing::Given {
                Binding::Given
            } else {
                Binding::Value
            };
            self.declare(Local {
                binding,
                ..Local::value(&param.name, &param.ty, true)
            })?;
        }
        if function.result != Ty::Unit {
            let is_shown = !function.infers_result && !function.is(Modifiers::CONSTRUCTOR);
            self.spelled(is_shown, || self.declared_type(&function.result))?;
        }
        Ok(())
    }

    fn passing(&mut self, function: &Function, param: &'a Param, later: &[Param]) -> Checked {
        let is_sound = match param.passing {
            Passing::Plain => true,
            Passing::ByName => self.needs(Feature::ByName).is_ok(),
            Passing::Given => {
                self.needs(Feature::Givens).is_ok()
                    && later.is_empty()
                    && self.types.own_class(&param.ty).is_some()
            }
            Passing::Varargs => later.is_empty() && self.types.allows_varargs_of(&param.ty),
        };
        self.unsure_unless(
            is_sound && !param.starts_list,
            "a parameter cannot be passed so here",
        )?;
        let Some(default) = &param.default else {
            return Ok(());
        };
        self.needs(Feature::DefaultArguments)?;
        // Scala infers type arguments from a default, and Kotlin does not.
        let is_simple = param.passing == Passing::Plain
            && !param.ty.mentions_any(&function.type_params)
            && later.iter().all(|it| it.default.is_some());
        let is_in_interface = function
            .host
            .as_ref()
            .and_then(|host| self.types.class(host))
            .is_some_and(|host| host.kind == ClassKind::Interface);
        self.unsure_unless(
            is_simple && !is_in_interface,
            "this default is not modelled",
        )?;
        self.is_in_default = true;
        let checked = self.expect(default, &param.ty, FaultKind::Assignment);
        self.is_in_default = false;
        checked.map(drop)
    }

    pub(super) fn body(&mut self, body: &'a Block, result: &Ty) -> Checked {
        self.statements(&body.statements)?;
        match self.returned(body, result)? {
            Some(value) => self.expect(value, result, FaultKind::Result).map(drop),
            None => Ok(()),
        }
    }

    pub(super) fn returned(&self, body: &'a Block, result: &Ty) -> Checked<Option<&'a Expr>> {
        match (&body.result, result) {
            (None, Ty::Unit) => Ok(None),
            (Some(_), Ty::Unit) => Err(self.doubt("a value is returned as Unit")),
            (None, _) => Err(self.error("returns nothing".into())),
            (Some(value), _) => Ok(Some(value)),
        }
    }
}
