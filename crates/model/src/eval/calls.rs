//! Arguments, dispatch and lambdas.

use super::value::{Env, Kind, Value};
use super::{Eval, Machine};
use crate::dialect::ARRAY_OF;
use crate::ir::{Arg, Class, Expr, Function, Lambda, Modifiers, Name, Param, Passing, Storage, Ty};
use crate::types::Reference;

impl<'a> Machine<'a> {
    pub(super) fn arguments(
        &mut self,
        params: &'a [Param],
        args: &'a [Arg],
        env: &Env<'a>,
    ) -> Eval<Vec<Value>> {
        let values = self.values(params, args, env)?;
        self.unless_gathered(params.last().map(|param| &param.ty), values)
    }

    pub(super) fn constructor_arguments(
        &mut self,
        class: &Class,
        args: &'a [Arg],
        env: &Env<'a>,
    ) -> Eval<Vec<Value>> {
        let values = self.values(&[], args, env)?;
        self.for_constructor(class, values)
    }

    pub(super) fn for_constructor(
        &mut self,
        class: &Class,
        values: Vec<Value>,
    ) -> Eval<Vec<Value>> {
        self.unless_gathered(
            class.constructor_fields().last().map(|field| &field.ty),
            values,
        )
    }

    pub(super) fn each(&mut self, values: &'a [Expr], env: &Env<'a>) -> Eval<Vec<Value>> {
        values.iter().map(|value| self.eval(value, env)).collect()
    }

    fn unless_gathered(&mut self, last: Option<&Ty>, values: Vec<Value>) -> Eval<Vec<Value>> {
        let may_gather =
            self.types.dialect.groovy.implicit_varargs && last.is_some_and(Ty::is_array);
        let is_open = may_gather && values.last() == Some(&Value::Null);
        self.require(!is_open, "null may be the array or its element")?;
        Ok(values)
    }

    /// In the order of the source, and then what it leaves out. `params` may be missing.
    pub(super) fn values(
        &mut self,
        params: &'a [Param],
        args: &'a [Arg],
        env: &Env<'a>,
    ) -> Eval<Vec<Value>> {
        let mut order: Vec<usize> = (0..args.len()).collect();
        order.sort_by_key(|&index| match args[index] {
            Arg::Named(..) => (1, args.len() - index),
            Arg::Default | Arg::Given(_) => (2, index),
            _ => (0, index),
        });
        let mut values = vec![Value::Null; args.len()];
        for index in order {
            values[index] = match (&args[index], params.get(index)) {
                (
                    Arg::Default,
                    Some(Param {
                        default: Some(default),
                        ..
                    }),
                ) => self.activate(default, |this| this.eval(default, &Env::default()))?,
                (Arg::Default, _) => return Err(self.undefined("a parameter has no default")),
                (Arg::Positional(value), Some(param)) if param.passing == Passing::ByName => {
                    self.allocate(&"Function0".into(), Kind::Thunk(value, env.clone()))?
                }
                // No body can read them.
                (Arg::Varargs(values), _) => self.each(values, env).map(|_| Value::Null)?,
                (arg, _) => self.eval(&arg.values()[0], env)?,
            };
        }
        Ok(values)
    }

    /// Gives a by-name parameter's value, and any other as it is.
    pub(super) fn force(&mut self, value: Value) -> Eval {
        if let Value::Object(address) = value
            && let Kind::Thunk(expr, env) = &self.heap[address].kind
        {
            let (expr, env) = (*expr, env.clone());
            return self.eval(expr, &env);
        }
        Ok(value)
    }

    pub(super) fn function_call(
        &mut self,
        name: &'a Name,
        type_args: &'a [Ty],
        args: &'a [Arg],
        env: &Env<'a>,
    ) -> Eval {
        if let (true, [element], [Arg::Varargs(items)]) = (*name == ARRAY_OF, type_args, args) {
            return self.array(element, items, env);
        }
        let function = self
            .types
            .function(name)
            .ok_or_else(|| self.undefined("a function is unknown"))?;
        let is_constant = function.type_params.is_empty() && function.params.is_empty();
        if function.is(Modifiers::GIVEN) && is_constant && self.types.dialect.scala.caches_givens {
            return self.once(name, |this| {
                this.invoke(function, Env::default(), Vec::new())
            });
        }
        let values = match args {
            [Arg::Positional(receiver @ Expr::Safe(_)), others @ ..] => {
                let Some(receiver) = self.receiver(receiver, env)? else {
                    return Ok(Value::Null);
                };
                [
                    vec![receiver],
                    self.arguments(&function.params[1..], others, env)?,
                ]
                .concat()
            }
            _ => self.arguments(&function.params, args, env)?,
        };
        self.invoke(function, Env::default(), values)
    }

    pub(super) fn method_call(
        &mut self,
        receiver: &'a Expr,
        name: &'a Name,
        args: &'a [Arg],
        env: &Env<'a>,
    ) -> Eval {
        if name.starts_with("Array.") {
            return self.element_access(receiver, args, env);
        }
        let params = self
            .types
            .callee(name)
            .map_or(&[][..], |callee| &callee.params);
        let Some(receiver) = self.receiver(receiver, env)? else {
            if self.types.dialect.groovy.loose_order {
                self.quietly(|this| this.arguments(params, args, env))?;
            }
            return Ok(Value::Null);
        };
        self.address(&receiver)?;
        let values = self.arguments(params, args, env)?;
        self.dispatch(receiver, name, values)
    }

    fn dispatch(&mut self, receiver: Value, name: &Name, values: Vec<Value>) -> Eval {
        let instance = &self.heap[self.address(&receiver)?];
        let class = instance.class;
        match instance.kind.clone() {
            Kind::Lambda(lambda, mut env) if class.functional.as_ref() == Some(name) => {
                for (param, value) in lambda.params.iter().zip(values) {
                    self.declare(&mut env, param, value);
                }
                self.activate(&lambda.body.statements, |this| {
                    this.block(&lambda.body, env)
                })
            }
            Kind::Anonymous(methods, env) if methods.iter().any(|method| method.name == *name) => {
                let mut own = methods.iter().filter(|method| method.name == *name);
                own.next()
                    .map_or(Ok(Value::Null), |method| self.invoke(method, env, values))
            }
            _ => match self.delegate_for(class, name) {
                Some(field) => {
                    let delegate = self.read_field(&receiver, field)?;
                    self.dispatch(delegate, name, values)
                }
                None => self.invoke(
                    self.implementation(class, name)?,
                    Env::of_instance(receiver),
                    values,
                ),
            },
        }
    }

    /// The field that the method is forwarded to, unless a class overrides it first.
    fn delegate_for(&self, class: &'a Class, name: &Name) -> Option<&'a Name> {
        if class.methods.iter().any(|method| method.name == *name) {
            return None;
        }
        let mut fields = class.fields.iter();
        let own = fields.find(|it| {
            it.storage == Storage::Delegate && self.types.method(&it.ty, name).is_some()
        });
        own.map(|field| &field.name).or_else(|| {
            self.delegate_for(self.types.class_of(self.types.superclass(class)?)?, name)
        })
    }

    fn implementation(&self, class: &Class, name: &Name) -> Eval<&'a Function> {
        let mut visible = self.types.visible_methods(&class.own_type(), name);
        visible.retain(|method| method.declared.body.is_some());
        match &visible[..] {
            [only] => Ok(only.declared),
            _ => Err(self.undefined("a method has not exactly one body")),
        }
    }

    pub(super) fn invoke(
        &mut self,
        function: &'a Function,
        mut env: Env<'a>,
        values: Vec<Value>,
    ) -> Eval {
        let body = function
            .body
            .as_ref()
            .ok_or_else(|| self.undefined("a library is called"))?;
        for (param, value) in function.params.iter().zip(values) {
            // A bridge may unbox what the body never reads.
            let may_unbox =
                Ty::UNBOXABLE.contains(param.ty.boxed()) && param.passing != Passing::Varargs;
            self.require(!may_unbox || value != Value::Null, "null may be unboxed")?;
            self.declare(&mut env, &param.name, value);
        }
        self.activate(function, |this| this.block(body, env))
    }

    /// A bound reference reads its variable now, where a lambda would do so at each call.
    pub(super) fn close_over(&mut self, lambda: &'a Lambda, env: &Env<'a>) -> Eval {
        let mut env = env.clone();
        if let Some(Reference::Bound(receiver @ Expr::Var(name), _)) = self.types.reference(lambda)
        {
            let value = self.quietly(|this| this.eval(receiver, &env))?;
            self.address(&value)?;
            self.declare(&mut env, name, value);
        }
        let class = lambda
            .ty
            .intended
            .class_name()
            .ok_or_else(|| self.undefined("a lambda has no class"))?;
        self.allocate(class, Kind::Lambda(lambda, env))
    }
}
