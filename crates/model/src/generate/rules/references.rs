//! References to functions, methods, constructors and properties.

use smol_str::format_smolstr;

use super::lambdas::{declare_params, functional_type, lambda};
use super::members::{access, at_hand, reachable_fields};
use crate::choice::{Choice, Key};
use crate::dialect::{BuiltIn, Feature};
use crate::generate::pick::Place;
use crate::generate::scope::ExprRule;
use crate::generate::scope::{Origin, Scope};
use crate::ir::{
    Annotation, Arg, Block, Expr, Function, LambdaStyle, Modifiers, Name, Param, Stmt, Ty,
    TypeParam, Visibility,
};
use crate::types::{Shape, Substitution};

const MOST_MADE_UP: usize = 2;

pub const REFERENCE: ExprRule = ExprRule {
    name: "reference",
    feature: Some(Feature::References),
    weights: [130, 130, 110],
    build: |scope, choice, goal| {
        let (ty, shape) = functional_type(scope, choice.at("reference"), goal)?;
        if shape.params.contains(&Ty::NOTHING) {
            return None;
        }
        let params = declare_params(&mut scope.nested(), &shape, Origin::Parameter);
        let fit = Fit {
            scope,
            choice,
            shape: &shape,
            params: &params,
            has_receiver: scope.types().built_in(&ty) == Some(BuiltIn::Receiver),
        };
        let ways: [(&str, Way); 5] = [
            ("function", |fit| fit.function()),
            ("constructor", |fit| fit.constructor()),
            ("bound", |fit| fit.bound()),
            ("unbound", |fit| fit.unbound()),
            ("property", |fit| fit.property()),
        ];
        let existing = choice
            .at("way")
            .ranked(ways, |(name, _)| (*name, 1))
            .find_map(|(_, way)| way(&fit));
        // An object's method may have bounds that no declaration could.
        let may_make_up = scope.shared.borrow().referents.len() < MOST_MADE_UP
            && scope
                .types()
                .params
                .iter()
                .all(|it| scope.types().can_be_bound(&it.bound));
        let call = existing.or_else(|| {
            (may_make_up && choice.at("makes one up").percent(60)).then(|| fit.made_up())
        })?;
        let body = if shape.result == Ty::Unit {
            Block {
                statements: vec![Stmt::Eval(call)],
                result: None,
            }
        } else {
            Block::returning(call)
        };
        Some(lambda(
            scope,
            choice,
            ty,
            shape,
            params,
            body,
            LambdaStyle::Reference,
        ))
    },
};

type Way = fn(&Fit<'_>) -> Option<Expr>;

/// Finds a call that takes a lambda's parameters in order, and gives its result.
struct Fit<'f> {
    scope: &'f Scope<'f>,
    choice: Choice<'f>,
    shape: &'f Shape,
    params: &'f [Name],
    /// The first parameter is a `this`, which hides the one around it.
    has_receiver: bool,
}

impl Fit<'_> {
    fn args(&self, from: usize) -> Vec<Arg> {
        Arg::all_positional(self.params[from..].iter().cloned().map(Expr::Var))
    }

    /// Type arguments with which `declared` takes the parameters from `from` on.
    fn adapt(
        &self,
        type_params: &[TypeParam],
        mut known: Substitution,
        declared: &[&Ty],
        result: &Ty,
        from: usize,
    ) -> Option<Annotation<Vec<Ty>>> {
        let (picker, actual) = (&self.scope.picker, &self.shape.params[from..]);
        if declared.len() != actual.len()
            || (*result == Ty::Unit) != (self.shape.result == Ty::Unit)
        {
            return None;
        }
        declared
            .iter()
            .zip(actual)
            .for_each(|(declared, actual)| picker.receive(declared, actual, &mut known));
        let wanted = if *result == Ty::Unit {
            &Ty::Top
        } else {
            &self.shape.result
        };
        let solution =
            picker.solve(self.choice, type_params, known, result, wanted, Place::CODE)?;
        let takes = |(declared, actual): (&&Ty, &Ty)| {
            picker
                .types
                .write(declared.boxed(), &solution)
                .is_some_and(|ty| picker.types.is_subtype(actual.boxed(), &ty))
        };
        declared.iter().zip(actual).all(takes).then(|| Annotation {
            intended: solution.args(type_params),
            omitted: !type_params.is_empty(),
        })
    }

    fn call(
        &self,
        receiver: Option<Expr>,
        function: &Function,
        known: Substitution,
        from: usize,
    ) -> Option<Expr> {
        let is_plain = function.is_plain()
            && function.visibility == Visibility::Public
            && function.has_plain_params()
            && function.origin.is_none();
        let declared: Vec<&Ty> = function.params.iter().map(|param| &param.ty).collect();
        let type_args = is_plain.then(|| {
            self.adapt(
                &function.type_params,
                known,
                &declared,
                &function.result,
                from,
            )
        })??;
        Some(Expr::Call {
            receiver: receiver.map(Box::new),
            name: function.name.clone(),
            type_args,
            args: self.args(from),
        })
    }

    fn function(&self) -> Option<Expr> {
        let mut functions = self
            .choice
            .ranked(&self.scope.types().program.functions, |it| {
                (it.name.key(), 1)
            });
        functions.find_map(|function| self.call(None, function, Substitution::default(), 0))
    }

    fn constructor(&self) -> Option<Expr> {
        let classes = self.scope.types().program.classes.iter();
        let classes = classes.filter(|class| {
            class.kind.is_concrete() && class.is_at_most(Modifiers::RECORD | Modifiers::JAVA)
        });
        self.choice
            .ranked(classes, |class| (class.name.key(), 1))
            .find_map(|class| {
                let declared: Vec<&Ty> =
                    class.constructor_fields().map(|field| &field.ty).collect();
                let type_args = self.adapt(
                    &class.type_params,
                    Substitution::default(),
                    &declared,
                    &class.own_type(),
                    0,
                )?;
                Some(Expr::New {
                    class: class.name.clone(),
                    type_args,
                    args: self.args(0),
                })
            })
    }

    fn method(&self, receiver: &Expr, ty: &Ty, from: usize) -> Option<Expr> {
        let types = self.scope.types();
        let mut methods = types
            .own_class(types.upper_class(ty))
            .map(|_| types.method_declarations(ty))?
            .into_iter();
        methods.find_map(|method| {
            self.call(
                Some(receiver.clone()),
                method.declared,
                method.substitution,
                from,
            )
        })
    }

    fn bound(&self) -> Option<Expr> {
        let inner = self.scope.capturing(self.has_receiver);
        at_hand(&inner, self.choice).find_map(|(receiver, ty)| self.method(&receiver, ty, 0))
    }

    fn unbound(&self) -> Option<Expr> {
        self.method(
            &Expr::Var(self.params.first()?.clone()),
            &self.shape.params[0],
            1,
        )
    }

    fn property(&self) -> Option<Expr> {
        let types = self.scope.types();
        let ([name], [ty], true) = (
            self.params,
            &self.shape.params[..],
            types.dialect.kotlin.property_references,
        ) else {
            return None;
        };
        let receiver = Expr::Var(name.clone());
        let mut fields = reachable_fields(self.scope, &receiver, ty).into_iter();
        let field = fields.find(|it| {
            types.is_subtype(
                &types.read(it.declared.ty.boxed(), &it.substitution),
                self.shape.result.boxed(),
            )
        })?;
        Some(access(receiver, field.declared))
    }

    /// Declares a function for the purpose. It is generic in the type variables that it needs,
    /// and sometimes in its first parameter's whole type.
    fn made_up(&self) -> Expr {
        let Shape { params, result } = self.shape;
        let in_scope = &self.scope.types().params;
        let mut needed: Vec<&TypeParam> = in_scope
            .iter()
            .filter(|it| {
                params
                    .iter()
                    .chain([result])
                    .any(|ty| ty.mentions(&it.name))
            })
            .collect();
        let is_in_bounds = |needed: &[&TypeParam], it: &TypeParam| {
            needed
                .iter()
                .flat_map(|it| it.lower.iter().chain([&it.bound]))
                .any(|ty| ty.mentions(&it.name))
        };
        while let Some(more) = in_scope
            .iter()
            .find(|it| !needed.contains(it) && is_in_bounds(&needed, it))
        {
            needed.push(more);
        }
        let mut type_params: Vec<TypeParam> = in_scope
            .iter()
            .filter(|it| needed.contains(it))
            .map(TypeParam::invariant)
            .collect();
        let mut type_args: Vec<Ty> = type_params.iter().map(TypeParam::ty).collect();
        let (mut params, mut result) = (params.clone(), result.clone());
        if let Some(first) = params.first_mut().filter(|it| {
            type_params.is_empty() && it.boxed() == *it && self.choice.at("generic").percent(40)
        }) {
            let (variable, old) = (TypeParam::named("W"), first.clone());
            *first = variable.ty();
            if result == old {
                result = variable.ty();
            }
            type_args.push(old);
            type_params.push(variable);
        }
        let mut shared = self.scope.shared.borrow_mut();
        let name = format_smolstr!("ref{}", shared.referents.len());
        let params = params
            .into_iter()
            .enumerate()
            .map(|(index, ty)| Param::new(format_smolstr!("x{index}"), ty));
        let body = Some(Block::stub(&result));
        shared.referents.push(Function {
            name: name.clone(),
            type_params,
            params: params.collect(),
            result,
            body,
            ..Function::default()
        });
        Expr::Call {
            receiver: None,
            name,
            type_args: Annotation {
                omitted: !type_args.is_empty(),
                intended: type_args,
            },
            args: self.args(0),
        }
    }
}
