//! Construction, fields and arrays.

use super::value::{Env, Kind, Value};
use super::{Eval, Machine, Reason};
use crate::ir::{Arg, Class, Expr, Modifiers, Name, Storage, Ty};

impl<'a> Machine<'a> {
    /// One with code that has yet to run. Scala tests for its type by comparing with it.
    pub(super) fn is_pending_singleton(&self, ty: &Ty) -> bool {
        let has_code = |ty: &Ty| {
            let class = self.types.own_class(ty);
            class.is_some_and(|it| !it.fields.is_empty() || !it.super_args.is_empty())
        };
        self.types.own_class(ty).is_some_and(|class| {
            class.is(Modifiers::SINGLETON)
                && !self.cached.contains_key(&class.name)
                && self.types.ancestry(ty).iter().any(has_code)
        })
    }

    pub(super) fn construct(
        &mut self,
        name: &'a Name,
        args: &'a [Arg],
        env: &Env<'a>,
        kind: Kind<'a>,
    ) -> Eval {
        let class = self
            .types
            .class(name)
            .ok_or_else(|| self.undefined("a class is unknown"))?;
        let create = |this: &mut Self, values| {
            let object = this.allocate(name, kind)?;
            this.initialize(class, &object, values)
        };
        match args {
            _ if class.is(Modifiers::SINGLETON) => self.once(name, |this| create(this, Vec::new())),
            [Arg::Positional(outer), others @ ..] if class.is(Modifiers::INNER) => {
                let outer = self.eval(outer, env)?;
                self.address(&outer)?;
                let values =
                    [vec![outer], self.constructor_arguments(class, others, env)?].concat();
                create(self, values)
            }
            [Arg::Named(..), ..] if self.types.dialect.groovy.map_constructors => {
                // The map's values may be worked out before the object is made, or after.
                let values = self.quietly(|this| this.values(&[], args, env))?;
                let object = create(self, Vec::new())?;
                for (arg, value) in args.iter().zip(values) {
                    if let Arg::Named(field, _) = arg {
                        self.write_field(&object, field, value)?;
                    }
                }
                Ok(object)
            }
            _ => {
                let values = self.constructor_arguments(class, args, env)?;
                create(self, values)
            }
        }
    }

    /// The superclass's arguments, then the superclass, then the fields in their order.
    fn initialize(&mut self, class: &'a Class, object: &Value, values: Vec<Value>) -> Eval {
        self.activate(class, |this| {
            let mut env = Env::default();
            for (field, value) in class.constructor_fields().zip(values) {
                this.write_field(object, &field.name, value.clone())?;
                this.declare(&mut env, &field.name, value);
            }
            if let Some(parent) = this
                .types
                .superclass(class)
                .and_then(|ty| this.types.class_of(ty))
            {
                let values = this.each(&class.super_args, &env)?;
                let values = this.for_constructor(parent, values)?;
                this.initialize(parent, object, values)?;
            }
            for field in class
                .fields
                .iter()
                .filter(|field| field.storage == Storage::Plain)
            {
                if let Some(initializer) = &field.initializer {
                    let value = this.eval(initializer, &Env::default())?;
                    this.write_field(object, &field.name, value)?;
                }
            }
            Ok(object.clone())
        })
    }

    pub(super) fn read_field(&mut self, owner: &Value, name: &'a Name) -> Eval {
        let instance = &self.heap[self.address(owner)?];
        if let Some((_, value)) = instance.fields.iter().find(|(own, _)| *own == name) {
            return Ok(value.clone());
        }
        let field = self
            .types
            .field(&instance.class.own_type(), name)
            .map(|field| field.declared);
        let computed = field.and_then(|field| Some((field, field.initializer.as_ref()?)));
        let (field, initializer) =
            computed.ok_or_else(|| self.undefined("a field has no value"))?;
        let value = self.activate(field, |this| this.eval(initializer, &Env::default()))?;
        if field.storage == Storage::Lazy {
            // Groovy takes null for a value that is yet to come.
            self.require(
                value != Value::Null || !self.types.dialect.groovy.truthy_values,
                "a lazy field is null",
            )?;
            self.write_field(owner, name, value.clone())?;
        }
        Ok(value)
    }

    pub(super) fn write_field(&mut self, owner: &Value, name: &'a Name, value: Value) -> Eval<()> {
        let address = self.address(owner)?;
        let fields = &mut self.heap[address].fields;
        match fields.iter_mut().find(|(own, _)| *own == name) {
            Some((_, old)) => *old = value,
            None => fields.push((name, value)),
        }
        Ok(())
    }

    pub(super) fn array(&mut self, element: &'a Ty, items: &'a [Expr], env: &Env<'a>) -> Eval {
        let items = self.each(items, env)?;
        self.allocate(&"Array".into(), Kind::Array(element, items))
    }

    /// `a[i]`, or with a further argument `a[i] = x`.
    pub(super) fn element_access(
        &mut self,
        array: &'a Expr,
        args: &'a [Arg],
        env: &Env<'a>,
    ) -> Eval {
        let [Arg::Positional(index), stored @ ..] = args else {
            return Err(self.undefined("an element has no index"));
        };
        let part = |this: &mut Self, expr| match stored {
            [] => this.eval(expr, env),
            _ => this.in_target(|this| this.eval(expr, env)),
        };
        let (owner, index) = (part(self, array)?, part(self, index)?);
        let stored = stored
            .first()
            .and_then(Arg::positional)
            .map(|it| self.after_target(|this| this.eval(it, env)))
            .transpose()?;
        let address = self.address(&owner)?;
        // Groovy counts a negative index from the end.
        let (Kind::Array(element, items), Value::Number(index @ 0.0..)) =
            (&self.heap[address].kind, index)
        else {
            return Err(self.undefined("an index is negative"));
        };
        let old = items
            .get(index as usize)
            .cloned()
            .ok_or_else(|| self.stuck(Reason::Thrown))?;
        let Some(new) = stored else {
            return Ok(old);
        };
        let fits = !self.types.dialect.covariant_arrays
            || **element == Ty::Top
            || self.is_instance(&new, element) == Some(true)
            || (self.static_type(array).args() == [(*element).clone()]);
        self.require(fits, "the array may refuse the value")?;
        if let Kind::Array(_, items) = &mut self.heap[address].kind {
            items[index as usize] = new;
        }
        self.effects.writes += 1;
        Ok(Value::Null)
    }
}
