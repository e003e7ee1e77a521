//! Applies a function or constructor, and decides whether omitted type arguments are certain.
//!
//! We do not imitate any compiler's inference. We ask whether the constraints leave the intended
//! arguments as the only reasonable solution. A type parameter is settled when
//!
//! - it is in an invariant position of the result, and the compiler sees the expected type; or
//! - it is in an invariant position of a parameter whose argument has an exact type; or
//! - it is a parameter's whole type, and that argument has exactly the intended type.

use super::expressions::{Found, Sight, Target};
use super::{Checked, Checker};
use crate::ir::{Annotation, Expr, Name, Ty, TypeParam, Variance};
use crate::types::Substitution;

/// A function or constructor, with its types as declared.
pub(super) struct Callee<'c> {
    pub type_params: &'c [TypeParam],
    pub params: Vec<&'c Ty>,
    pub result: &'c Ty,
    /// Binds the type parameters of a method's class.
    pub receiver: Substitution,
    /// The compiler sees the receiver's type exactly, and so this very signature.
    pub exact: bool,
}

impl<'a> Checker<'a> {
    pub(super) fn arity(&self, params: usize, args: usize) -> Checked {
        self.require(params == args, || {
            format!("expected {params} arguments, found {args}")
        })
    }

    pub(super) fn apply(
        &mut self,
        callee: &Callee<'_>,
        type_args: &Annotation<Vec<Ty>>,
        args: &'a [Expr],
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let inferred = if type_args.omitted {
            callee.type_params
        } else {
            &[]
        };
        self.infers |= !inferred.is_empty();
        self.arity(callee.params.len(), args.len())?;
        let substitution = self.type_arguments(
            callee.type_params,
            &type_args.intended,
            callee.receiver.clone(),
        )?;

        // Java solves a call once without its target (JLS 18.5.1). An F-bounded variable then
        // becomes a fresh type, which cannot equal the fresh type of a nested call (JLS 18.4).
        let stands_alone = self.types.dialect.solves_without_target
            && inferred.iter().any(TypeParam::is_f_bounded);
        let expected = target.filter(|target| match target.sight {
            Sight::Hidden => false,
            Sight::ThroughCall => !stands_alone,
            Sight::Direct => true,
        });
        let open: Vec<&Name> = inferred
            .iter()
            .map(|param| &param.name)
            .filter(|name| {
                !expected.is_some_and(|expected| {
                    self.fixed_by_expected(name, callee.result, expected.ty)
                })
            })
            .collect();
        // A narrower receiver can widen a parameter, through declaration-site variance.
        let may_widen = !callee.exact && self.types.dialect.declaration_site_variance;
        let mut constraints = Vec::new();
        for (arg, &param) in args.iter().zip(&callee.params) {
            let is_generic = inferred
                .iter()
                .any(|variable| param.mentions(&variable.name));
            let constrains =
                (is_generic && stands_alone) || open.iter().any(|name| param.mentions(name));
            let sight = match (constrains || may_widen, is_generic) {
                (true, _) => Sight::Hidden,
                (false, true) => Sight::ThroughCall,
                (false, false) => Sight::Direct,
            };
            let found = self.conform(
                arg,
                Target {
                    ty: &substitution.apply(param),
                    sight,
                    is_argument: true,
                },
            )?;
            if constrains {
                constraints.push((param, found));
            }
        }

        let certain = constraints.iter().all(|(_, found)| found.exact)
            && open.iter().all(|name| {
                let mut constraints = constraints.iter();
                constraints.any(|(param, found)| {
                    self.fixed_by_argument(name, param, &found.ty, &substitution)
                })
            });
        if !certain {
            self.report.uncertain.push(type_args.site());
        }
        // Scala widens a variable that the result only consumes, which narrows the result.
        let may_narrow = certain
            && open
                .iter()
                .any(|name| self.occurs(name, callee.result, Variance::In));
        Ok(Found {
            ty: substitution.apply(callee.result),
            exact: callee.exact && !may_narrow,
        })
    }

    fn fixed_by_expected(&self, name: &Name, result: &Ty, expected: &Ty) -> bool {
        let view = expected
            .class_name()
            .and_then(|class| self.types.view_as(result, class));
        view.is_some_and(|view| self.is_invariant_argument(name, &view))
    }

    fn fixed_by_argument(
        &self,
        name: &Name,
        param: &Ty,
        found: &Ty,
        intended: &Substitution,
    ) -> bool {
        if param.is_var(name) {
            intended.get(name) == Some(found)
        } else {
            self.is_invariant_argument(name, param)
        }
    }

    /// Whether `name` is inside an invariant argument of `ty` itself. One that is only reached
    /// through a variant argument may be matched against a supertype that forgets it.
    fn is_invariant_argument(&self, name: &Name, ty: &Ty) -> bool {
        let params = self
            .types
            .class_of(ty)
            .into_iter()
            .flat_map(|class| &class.type_params);
        params
            .zip(ty.args())
            .any(|(param, arg)| param.variance == Variance::Invariant && arg.mentions(name))
    }

    fn occurs(&self, name: &Name, ty: &Ty, position: Variance) -> bool {
        let mut occurs = false;
        self.types
            .for_each_occurrence(ty, Variance::Out, &mut |var, at| {
                occurs |= var == name && at == position
            });
        occurs
    }
}
