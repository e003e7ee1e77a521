//! What tells one overload from another.

use super::Types;
use super::functional::Reference;
use crate::ir::{Arg, Expr, Function, Lambda, LambdaStyle, Modifiers, Ty};

impl Types<'_> {
    /// Whether the value takes its very class from the parameter, as null does.
    pub fn fits_anywhere(&self, value: &Expr) -> bool {
        match value {
            Expr::Null | Expr::Throw => true,
            Expr::Call { name, args, .. } if value.infers_type_args() => {
                let mut callees = self.callees(name);
                callees.any(|callee| self.leaves_result_open(callee, args))
            }
            Expr::If {
                then, otherwise, ..
            } => self.fits_anywhere(then) || self.fits_anywhere(otherwise),
            Expr::Match(choice) => choice
                .arms
                .iter()
                .map(|arm| &arm.value)
                .chain(&choice.otherwise)
                .any(|it| self.fits_anywhere(it)),
            _ => false,
        }
    }

    /// Whether the result is a variable that no argument gives a class. Varargs may get none.
    fn leaves_result_open(&self, callee: &Function, args: &[Arg]) -> bool {
        let Ty::Var(result) = &callee.result else {
            return false;
        };
        let gives_class = |arg: &Arg| {
            matches!(arg, Arg::Given(_)) || arg.values().iter().any(|it| !self.fits_anywhere(it))
        };
        let mut passed = callee.params.iter().zip(args);
        !passed.any(|(param, arg)| param.ty.is_var(result) && gives_class(arg))
    }

    /// Whether the lambda's shape suits the parameter.
    pub fn may_take(&self, param: &Ty, lambda: &Lambda) -> bool {
        let param = param.without_null();
        let arity = self
            .lambda_type(param)
            .and_then(|ty| self.shape(&ty))
            .map(|shape| shape.params.len());
        match arity {
            _ if lambda.style == LambdaStyle::Reference => true,
            // Kotlin's lambda without parameters may have `it`.
            Some(arity) => {
                arity == lambda.params.len()
                    || (self.dialect.function_types && arity.max(lambda.params.len()) < 2)
            }
            None => !self.is_concrete(param),
        }
    }

    pub fn refers_to_overload(&self, lambda: &Lambda) -> bool {
        let (Some(Reference::Function(name))
        | Some(Reference::Bound(_, name) | Reference::Unbound(_, name))) = self.reference(lambda)
        else {
            return false;
        };
        self.callee(name)
            .is_some_and(|callee| self.overloads(callee).next().is_some())
    }

    /// No function converts to it.
    pub fn is_concrete(&self, ty: &Ty) -> bool {
        *ty == Ty::STRING
            || self
                .own_class(ty)
                .is_some_and(|class| class.kind.is_concrete())
    }

    /// Only for functions: Scala also weighs which class declares a method.
    pub fn is_more_specific(&self, function: &Function, rival: &Function) -> bool {
        let is_simple = |it: &Function| {
            it.type_params.is_empty()
                && self.program.functions.iter().any(|own| own.name == it.name)
        };
        let mut params = function.params.iter().zip(&rival.params);
        is_simple(function)
            && is_simple(rival)
            && params.all(|(mine, theirs)| self.is_subtype(&mine.ty, &theirs.ty))
    }

    /// We know how the program's own classes relate to any other, and nothing else for certain.
    pub fn cannot_pass(&self, argument: &Ty, param: &Ty) -> bool {
        let (ty, param) = (
            self.upper_class(argument.without_null()),
            param.without_null(),
        );
        let may_convert = self.is_function_type(ty) && !self.is_concrete(param);
        let has_known_parents = self
            .own_class(ty)
            .is_some_and(|class| !class.is(Modifiers::ENUM))
            && *param != Ty::ANY;
        let has_known_children = *param == Ty::STRING || self.own_class(param).is_some();
        !may_convert
            && matches!(ty, Ty::Class(..) | Ty::Top)
            && (has_known_parents || has_known_children)
            && param
                .class_name()
                .is_some_and(|class| self.view_as(ty, class).is_none())
    }
}
