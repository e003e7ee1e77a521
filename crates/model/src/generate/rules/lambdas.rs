//! Lambdas and closures.

use crate::choice::Choice;
use crate::dialect::{BuiltIn, Feature};
use crate::generate::choose::{DEEPEST_NESTING, expr, statement};
use crate::generate::goal::{Goal, Role, Typed};
use crate::generate::pick::Place;
use crate::generate::scope::ExprRule;
use crate::generate::scope::{Origin, Scope};
use crate::ir::{Annotation, Block, Expr, Lambda, LambdaStyle, Name, Ty};
use crate::types::Shape;

pub const LAMBDA: ExprRule = ExprRule {
    name: "lambda",
    feature: None,
    weights: [150, 150, 120],
    build: |scope, choice, goal| {
        let (ty, shape) = functional_type(scope, choice, goal)?;
        let kind = scope.types().built_in(&ty);
        let has_receiver = kind == Some(BuiltIn::Receiver);
        let mut inner = scope.capturing(
            has_receiver || (kind == Some(BuiltIn::Closure) && !shape.params.is_empty()),
        );
        let params = declare_params(
            &mut inner,
            &shape,
            if has_receiver {
                Origin::Receiver
            } else {
                Origin::Parameter
            },
        );
        let body = body(&mut inner, choice, &shape.result, goal.depth);
        let style = if scope.picker.uses(choice, Feature::Closures, 75) {
            LambdaStyle::Closure
        } else {
            LambdaStyle::Arrow
        };
        Some(lambda(scope, choice, ty, shape, params, body, style))
    },
};

/// The type for a lambda or a reference that meets the goal. Where any value will do, it seldom has one.
pub fn functional_type(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    goal: Goal<'_>,
) -> Option<(Ty, Shape)> {
    let (picker, types) = (&scope.picker, scope.types());
    if scope.nesting >= DEEPEST_NESTING
        || (goal.role == Role::Receiver && choice.at("stands aside").percent(70))
    {
        return None;
    }
    let ty = match goal.ty {
        Ty::Top if picker.uses(choice, Feature::Lambdas, 8) => {
            picker.such_that(choice.at("type"), &Ty::Top, Place::CODE, &|ty| {
                types.is_functional(ty)
            })?
        }
        ty => ty.clone(),
    };
    let ty = types.lambda_type(&ty)?;
    types.shape(&ty).map(|shape| (ty, shape))
}

pub fn declare_params(inner: &mut Scope<'_>, shape: &Shape, origin: Origin) -> Vec<Name> {
    let stems = ["t", "u", "y", "z"]
        .into_iter()
        .chain(std::iter::repeat("x"));
    let declare = |(index, (ty, stem)): (usize, (&Ty, &str))| {
        let name = if index < 4 {
            inner.fresh(stem)
        } else {
            smol_str::format_smolstr!("{}n{index}", inner.fresh(stem))
        };
        inner.declare(&name, ty, origin);
        name
    };
    shape
        .params
        .iter()
        .zip(stems)
        .enumerate()
        .map(declare)
        .collect()
}

/// The body of a lambda, or of an object's method.
pub fn body(inner: &mut Scope<'_>, choice: Choice<'_>, result: &Ty, depth: i8) -> Block {
    let has_statement = inner.nesting == 1
        && choice
            .at("has a statement")
            .percent(if *result == Ty::Unit { 75 } else { 8 });
    let name = inner.fresh("vn");
    let statements = has_statement
        .then(|| statement(inner, choice.at("statement"), &name, 0))
        .into_iter()
        .collect();
    let goal = Goal {
        depth: if inner.nesting == 1 {
            depth.clamp(0, 1)
        } else {
            depth.min(0) - 1
        },
        role: Role::Part,
        ..Goal::outermost(result)
    };
    Block {
        statements,
        result: (*result != Ty::Unit).then(|| expr(inner, choice.at("result"), goal).expr),
    }
}

pub fn lambda(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    ty: Ty,
    shape: Shape,
    params: Vec<Name>,
    body: Block,
    style: LambdaStyle,
) -> Typed {
    let omitted =
        style == LambdaStyle::Reference || (!params.is_empty() && choice.at("untyped").percent(82));
    let lambda = Lambda {
        ty: Annotation {
            intended: ty.clone(),
            omitted: !scope.types().is_nameable(&ty) || choice.at("bare").percent(90),
        },
        params,
        param_types: Annotation {
            intended: shape.params,
            omitted,
        },
        body,
        style,
    };
    Typed {
        expr: Expr::Lambda(Box::new(lambda)),
        ty,
    }
}
