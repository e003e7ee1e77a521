//! The types that lambdas have, and the lambdas that are references.

use super::capture::projection;
use super::{Substitution, Types};
use crate::dialect::BuiltIn;
use crate::ir::{Arg, Expr, Lambda, LambdaStyle, Modifiers, Name, Stmt, Ty, Variance, Visibility};

/// What a lambda takes and gives.
pub struct Shape {
    pub params: Vec<Ty>,
    pub result: Ty,
}

pub enum Reference<'l> {
    Function(&'l Name),
    Constructor(&'l Name),
    /// A method of a variable or of `this`.
    Bound(&'l Expr, &'l Name),
    /// A method of the first parameter, which has this type.
    Unbound(&'l Ty, &'l Name),
    Property(&'l Ty, &'l Name),
}

impl Types<'_> {
    pub fn is_functional(&self, ty: &Ty) -> bool {
        self.class_of(ty)
            .is_some_and(|class| class.functional.is_some())
    }

    /// Whether lambdas have this type by nature, rather than by conversion.
    pub fn is_function_type(&self, ty: &Ty) -> bool {
        match self.built_in(ty) {
            Some(BuiltIn::Function) => self.dialect.function_types,
            kind => matches!(kind, Some(BuiltIn::Receiver | BuiltIn::Closure)),
        }
    }

    /// False for a closure with parameters, which only a library's signature can ask for.
    pub fn is_nameable(&self, ty: &Ty) -> bool {
        ty.args().len() < 2 || self.built_in(ty) != Some(BuiltIn::Closure)
    }

    /// The type of a lambda that stands where `target` is expected: its wildcards give way to their bounds.
    pub fn lambda_type(&self, target: &Ty) -> Option<Ty> {
        let target = target.without_null();
        let class = self
            .class_of(target)
            .filter(|class| class.functional.is_some())?;
        let params = class.type_params.iter();
        let is_bounded = params
            .clone()
            .any(|param| param.bound != Ty::Top && param.bound != Ty::ANY);
        if target.has_wildcard_argument() && is_bounded {
            return None;
        }
        if self.dialect.scala.eta_expansion && self.has_contrary_wildcard(target) {
            return None;
        }
        let args = params.zip(target.args()).map(|(param, arg)| {
            if arg.is_star() {
                // Kotlin's star on a contravariant parameter stands for `Nothing`.
                return (!self.dialect.function_types).then_some(Ty::Top);
            }
            Some(projection(param, arg).1.clone())
        });
        Some(Ty::Class(class.name.clone(), args.collect::<Option<_>>()?))
    }

    /// Whether a functional type has `super` on what it gives, or `extends` on what it takes. Only
    /// Java says what a lambda's type is then.
    pub fn has_contrary_wildcard(&self, ty: &Ty) -> bool {
        let Some(class) = self.class_of(ty.without_null()) else {
            return false;
        };
        let method = class
            .methods
            .iter()
            .find(|method| class.functional.as_ref() == Some(&method.name));
        class
            .type_params
            .iter()
            .zip(ty.without_null().args())
            .any(|(param, arg)| {
                let (Ty::Wildcard(variance, _), Some(method)) = (arg, method) else {
                    return arg.is_wildcard();
                };
                let inputs = method.params.iter().map(|it| (&it.ty, Variance::In));
                let mut places = inputs.chain([(&method.result, Variance::Out)]);
                places.any(|(ty, position)| {
                    let mut is_contrary = false;
                    self.for_each_occurrence(ty, position, &mut |name, at| {
                        is_contrary |= *name == param.name && at != *variance
                    });
                    is_contrary
                })
            })
    }

    /// `ty` comes from [`Types::lambda_type`].
    pub fn shape(&self, ty: &Ty) -> Option<Shape> {
        let method = self.method(ty, self.class_of(ty)?.functional.as_ref()?)?;
        let apply = |ty| Substitution::apply(&method.substitution, ty);
        Some(Shape {
            params: method
                .declared
                .params
                .iter()
                .map(|param| apply(&param.ty))
                .collect(),
            result: apply(&method.declared.result),
        })
    }

    /// Kotlin's only way to state a function's type.
    pub fn is_anonymous_function(&self, lambda: &Lambda) -> bool {
        !lambda.ty.omitted
            && self.dialect.kotlin.converts_arguments_only
            && self.is_function_type(&lambda.ty.intended)
    }

    /// Whether the source gives the lambda's parameters their types.
    pub fn shows_param_types(&self, lambda: &Lambda) -> bool {
        self.is_anonymous_function(lambda)
            || (!lambda.param_types.omitted
                && self.reference(lambda).is_none()
                && self.built_in(&lambda.ty.intended) != Some(BuiltIn::Receiver))
    }

    /// What the lambda refers to, if it asks to be a reference and this language can write it so.
    pub fn reference<'l>(&self, lambda: &'l Lambda) -> Option<Reference<'l>> {
        let dialect = self.dialect;
        let is_writable = (lambda.ty.omitted || !dialect.kotlin.converts_arguments_only)
            && !(dialect.scala.eta_expansion && lambda.params.is_empty())
            && (!dialect.scala.weak_inference || self.is_function_type(&lambda.ty.intended))
            && self.built_in(&lambda.ty.intended) != Some(BuiltIn::Closure);
        if lambda.style != LambdaStyle::Reference || !is_writable {
            return None;
        }
        let (body, is_effect) = match (&lambda.body.statements[..], &lambda.body.result) {
            ([], Some(result)) => (result, false),
            ([Stmt::Eval(effect)], None) => (effect, true),
            _ => return None,
        };
        let is = |value: &Expr, param: &Name| matches!(value, Expr::Var(name) if name == param);
        let are = |args: &[Arg], params: &[Name]| {
            args.len() == params.len()
                && args
                    .iter()
                    .zip(params)
                    .all(|(arg, param)| arg.positional().is_some_and(|it| is(it, param)))
        };
        let owner = |receiver: &Expr| {
            let ty = lambda.param_types.intended.first()?;
            let is_plain = !ty.has_wildcard_argument()
                && !self
                    .own_class(ty)?
                    .is(Modifiers::INNER | Modifiers::SINGLETON);
            (is_plain && is(receiver, lambda.params.first()?)).then_some(ty)
        };
        match body {
            Expr::New { type_args, .. } | Expr::Call { type_args, .. }
                if !type_args.intended.is_empty()
                    && (!type_args.omitted || dialect.scala.weak_inference) =>
            {
                None
            }
            Expr::New { class, args, .. } => {
                let is_plain = self
                    .class(class)?
                    .is_at_most(Modifiers::RECORD | Modifiers::JAVA);
                let is_alone = self.secondary_constructors(class).next().is_none();
                // Kotlin's `Outer::Nested` would need type arguments for `Outer`.
                let outer = self
                    .class(class)?
                    .outer
                    .as_ref()
                    .and_then(|outer| self.class(outer));
                let is_named = !dialect.kotlin.property_references
                    || outer.is_none_or(|outer| outer.type_params.is_empty());
                (is_plain && is_alone && is_named && !is_effect && are(args, &lambda.params))
                    .then_some(Reference::Constructor(class))
            }
            Expr::Field { receiver, name }
                if dialect.kotlin.property_references && lambda.params.len() == 1 =>
            {
                Some(Reference::Property(owner(receiver)?, name))
            }
            Expr::Call {
                receiver,
                name,
                args,
                ..
            } => {
                let callee = self.callee(name)?;
                let is_plain = callee.is_plain()
                    && callee.origin.is_none()
                    && !(dialect.scala.overloads_hide_targets
                        && self.overloads(callee).next().is_some())
                    && callee.visibility == Visibility::Public
                    && callee.has_plain_params()
                    && (callee.result == Ty::Unit) == is_effect;
                let Some(receiver) = receiver.as_deref() else {
                    return (is_plain && are(args, &lambda.params))
                        .then_some(Reference::Function(name));
                };
                let is_outside = match receiver {
                    Expr::Var(variable) => !lambda.params.contains(variable),
                    other => matches!(other, Expr::This { .. }),
                };
                match (is_plain, is_outside) {
                    (false, _) => None,
                    (true, true) => {
                        are(args, &lambda.params).then_some(Reference::Bound(receiver, name))
                    }
                    (true, false) => {
                        let owner = owner(receiver)?;
                        are(args, &lambda.params[1..]).then_some(Reference::Unbound(owner, name))
                    }
                }
            }
            _ => None,
        }
    }
}
