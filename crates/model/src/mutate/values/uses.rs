//! Code that reads a value down to its leaves, and calls its members.

use super::{Builder, Style};
use crate::ir::{Annotation, Arg, Class, Expr, Function, Stmt, Ty, TypeParam, Visibility};
use crate::types::Substitution;

impl<'a> Builder<'a> {
    /// Gives each part of the value a variable of its type, where the JVM has to check that.
    pub fn read(&mut self, value: Expr, ty: &Ty) -> Vec<Stmt> {
        let is_checked = matches!(ty.boxed(), Ty::Class(..) | Ty::Nullable(_));
        if *ty == Ty::Unit || (!is_checked && self.style == Style::Thorough) {
            return Some(value)
                .filter(|it| matches!(it, Expr::Call { .. }))
                .map(Stmt::Eval)
                .into_iter()
                .collect();
        }
        let name = self.fresh_name();
        let mut statements = vec![Stmt::local(name.clone(), ty.clone(), value)];
        if self.style == Style::Thorough && !self.reading.contains(ty) {
            self.reading.push(ty.clone());
            let parts = self.deeper(|this| Some(this.member_uses(&Expr::Var(name), ty)));
            self.reading.pop();
            statements.extend(parts.into_iter().flatten().flatten());
        }
        statements
    }

    /// For each public field and method, the code that uses it.
    pub fn member_uses(&mut self, receiver: &Expr, ty: &Ty) -> Vec<Vec<Stmt>> {
        let receiver = || Box::new(receiver.clone());
        let mut uses = Vec::new();
        for field in self.types.fields(ty).iter().filter(|it| {
            it.declared.visibility == Visibility::Public && it.owner.outer_instance().is_none()
        }) {
            let value = Expr::Field {
                receiver: receiver(),
                name: field.declared.name.clone(),
            };
            let ty = self.types.read(&field.declared.ty, &field.substitution);
            uses.push(self.read(value, &ty));
        }
        for method in self.types.method_declarations(ty) {
            let is_callable =
                method.declared.visibility == Visibility::Public && !method.owner.is_library();
            if is_callable || method.owner.functional.as_ref() == Some(&method.declared.name) {
                uses.extend(
                    self.call_and_read(Some((receiver(), method.substitution)), method.declared),
                );
            }
        }
        uses
    }

    /// For each method of a supertype, the code that calls it on the class, seen as that type.
    pub fn inherited_calls(&mut self, class: &Class) -> Vec<Vec<Stmt>> {
        let Some(substitution) = self.instantiate(&class.type_params, Substitution::default())
        else {
            return Vec::new();
        };
        let ty = substitution.apply(&class.own_type());
        let mut calls = Vec::new();
        for method in self.types.method_declarations(&ty) {
            if method.owner.name != class.name && method.declared.visibility == Visibility::Public {
                let name = self.fresh_name();
                let instance = Stmt::local(
                    name.clone(),
                    method.substitution.apply(&method.owner.own_type()),
                    Expr::stub(&ty),
                );
                let receiver = (Box::new(Expr::Var(name)), method.substitution);
                let call = self.call_and_read(Some(receiver), method.declared);
                calls.extend(call.map(|call| [vec![instance], call].concat()));
            }
        }
        calls
    }

    pub fn call_and_read(
        &mut self,
        receiver: Option<(Box<Expr>, Substitution)>,
        function: &Function,
    ) -> Option<Vec<Stmt>> {
        let (receiver, outer) = receiver.unzip();
        let substitution = self.instantiate(&function.type_params, outer.unwrap_or_default())?;
        let params = function
            .params
            .iter()
            .map(|param| self.types.write(&param.ty, &substitution));
        let params: Vec<Ty> = params
            .collect::<Option<_>>()
            .filter(|_| function.has_plain_params())?;
        let call = Expr::Call {
            receiver,
            name: function.name.clone(),
            type_args: Annotation::written(substitution.args(&function.type_params)),
            args: Arg::all_positional(self.values(&params)?),
        };
        let result = self.types.read(&function.result, &substitution);
        Some(self.read(call, &result))
    }

    /// Makes an instance, and reads it as each of its types.
    pub fn exercise(&mut self, class: &Class) -> Option<Vec<Stmt>> {
        let ty = self
            .instantiate(&class.type_params, Substitution::default())?
            .apply(&class.own_type());
        let mut statements = Vec::new();
        for ancestor in self.types.ancestry(&ty) {
            let value = self.value(&ty)?;
            statements.extend(self.read(value, &ancestor));
        }
        Some(statements)
    }

    /// Unrelated type arguments where the bounds allow, so that to confuse two is to go wrong.
    fn instantiate(
        &self,
        params: &[TypeParam],
        mut substitution: Substitution,
    ) -> Option<Substitution> {
        let own = self
            .types
            .program
            .classes
            .iter()
            .filter(|class| class.type_params.is_empty());
        let plain: Vec<Ty> = own
            .map(Class::own_type)
            .chain([Ty::INT, Ty::STRING, Ty::DOUBLE])
            .collect();
        for (index, param) in params.iter().enumerate() {
            let mut candidates = plain
                .iter()
                .cycle()
                .skip(index)
                .take(plain.len())
                .cloned()
                .chain([substitution.apply(&param.bound)]);
            let fits = |candidate: &Ty| {
                let tried = substitution
                    .clone()
                    .and(std::slice::from_ref(param), std::slice::from_ref(candidate));
                self.types.all_fit(std::slice::from_ref(param), &tried)
            };
            let argument = candidates.find(fits)?;
            substitution.bind(&param.name, argument);
        }
        Some(substitution)
    }
}
