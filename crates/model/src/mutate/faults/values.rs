//! Makes a value and its target disagree, by changing one of them to a near miss.

use super::{Context, offers};
use crate::check::Typings;
use crate::ir::{
    Class, Expr, Lambda, Node, NodeId, NodeIds, NodeMut, Program, Stmt, Tree, Ty, Variance,
};

/// A place where any type can be tried.
pub struct Position {
    /// Of a type, or of an expression that is to become a stub.
    pub id: NodeId,
    /// The type that is there now.
    pub ty: Ty,
}

impl Position {
    pub fn pick(program: &Program, context: &Context<'_>) -> Option<Self> {
        let finders = [value, value, target, target, type_argument, callee];
        context.choice.at("position").among(&finders)(program, context)
    }

    pub fn fill(&self, program: &mut Program, ty: Ty) {
        program.edit(self.id, |node| match node {
            NodeMut::Expr(expr) => *expr = Expr::Stub(ty.clone()),
            NodeMut::Ty(old) => *old = ty.clone(),
            _ => {}
        });
    }

    pub fn miss(self, program: &mut Program, context: &Context<'_>) -> Option<()> {
        let miss = context.near_miss(program, self.ty.boxed())?;
        self.fill(program, miss);
        Some(())
    }
}

pub fn wrong_value(program: &mut Program, context: &Context<'_>) -> Option<()> {
    value(program, context)?.miss(program, context)
}

pub fn wrong_target(program: &mut Program, context: &Context<'_>) -> Option<()> {
    target(program, context)?.miss(program, context)
}

pub fn wrong_callee(program: &mut Program, context: &Context<'_>) -> Option<()> {
    callee(program, context)?.miss(program, context)
}

pub fn wrong_type_argument(program: &mut Program, context: &Context<'_>) -> Option<()> {
    type_argument(program, context)?.miss(program, context)
}

/// Changes a lambda's result, or the type that it gives a parameter.
pub fn wrong_lambda(program: &mut Program, context: &Context<'_>) -> Option<()> {
    if context.choice.at("result").percent(65) {
        let results = lambdas(program).flat_map(|it| &it.body.result);
        return among_values(program, context, results)?.miss(program, context);
    }
    program.walk_exprs(&mut |expr| {
        if let Expr::Lambda(lambda) = expr {
            lambda.param_types.omitted = false;
        }
    });
    let params = lambdas(program).flat_map(|it| &it.param_types.intended);
    among_types(program, context, params)?.miss(program, context)
}

fn lambdas(program: &Program) -> impl Iterator<Item = &Lambda> {
    program.exprs().filter_map(|expr| match expr {
        Expr::Lambda(lambda) => Some(&**lambda),
        _ => None,
    })
}

/// A receiver may then lack the member, or be nullable.
pub fn wrong_receiver(program: &mut Program, context: &Context<'_>) -> Option<()> {
    receiver(program, context, |_| true)?.miss(program, context)
}

/// Gives a receiver wildcards, whose captures the code may then write to.
pub fn captured_receiver(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let position = receiver(program, context, |ty| !ty.args().is_empty())?;
    let mut ty = position.ty.clone();
    let argument = context.pick("argument", ty.parts_mut().iter_mut().collect())?;
    *argument = Ty::Wildcard(Variance::Out, Box::new(argument.clone()));
    position.fill(program, ty);
    Some(())
}

fn receiver(
    program: &Program,
    context: &Context<'_>,
    is_wanted: fn(&Ty) -> bool,
) -> Option<Position> {
    let typings = Typings::of(program, context.dialect);
    let options = program.exprs().filter_map(|expr| {
        let (Expr::Field { receiver, .. }
        | Expr::Call {
            receiver: Some(receiver),
            ..
        }) = expr
        else {
            return None;
        };
        let ty = typings.get(receiver)?.own.clone();
        is_wanted(&ty).then(|| Position {
            id: typings.ids.of(&**receiver),
            ty,
        })
    });
    context.pick("receiver", options.collect())
}

pub fn null(program: &mut Program, context: &Context<'_>) -> Option<()> {
    program.replace_exprs([(value(program, context)?.id, Expr::Null)]);
    Some(())
}

/// An expression that something is expected of. The stubs that stand for other code are left alone.
pub fn value(program: &Program, context: &Context<'_>) -> Option<Position> {
    let initializers = program.classes.iter().flat_map(Class::initializers);
    let results = program
        .all_functions()
        .flat_map(|it| &it.body)
        .flat_map(|it| &it.result);
    let filler: Vec<&Expr> = initializers
        .chain(results)
        .filter(|it| matches!(it, Expr::Stub(_)))
        .collect();
    among_values(
        program,
        context,
        program
            .exprs()
            .filter(|expr| !filler.iter().any(|it| std::ptr::eq(*it, *expr))),
    )
}

fn among_values<'p>(
    program: &Program,
    context: &Context<'_>,
    values: impl Iterator<Item = &'p Expr>,
) -> Option<Position> {
    let typings = Typings::of(program, context.dialect);
    let options = values.filter_map(|value| {
        let ty = typings
            .get(value)?
            .expected
            .clone()
            .filter(|it| *it != Ty::Top)?;
        Some(Position {
            id: typings.ids.of(value),
            ty,
        })
    });
    context
        .choice
        .at("value")
        .ranked(options, |it| (it.id, richness(&it.ty)))
        .next()
}

/// The type of a variable, or the result of a function that has code.
fn target(program: &Program, context: &Context<'_>) -> Option<Position> {
    let is_code = |value: &Expr| !matches!(value, Expr::Stub(_));
    let types = program.nodes().filter_map(|node| match node {
        Node::Stmt(Stmt::Let { ty, value, .. }) if is_code(value) => Some(&ty.intended),
        Node::Function(function) if is_code(function.body.as_ref()?.result.as_ref()?) => {
            Some(&function.result)
        }
        _ => None,
    });
    among_types(program, context, types)
}

/// A parameter, a result or a bound of something that is called.
fn callee(program: &Program, context: &Context<'_>) -> Option<Position> {
    let called = offers(program, |expr| match expr {
        Expr::Call { name, .. } | Expr::New { class: name, .. } => Some(name.clone()),
        _ => None,
    });
    let is_called = |name: &_| called.iter().any(|(_, callee)| callee == name);
    let mut types = Vec::new();
    for class in program
        .classes
        .iter()
        .filter(|class| is_called(&class.name))
    {
        types.extend(class.constructor_fields().map(|field| &field.ty));
    }
    for function in program
        .all_functions()
        .filter(|function| is_called(&function.name))
    {
        let bounds = function.type_params.iter().map(|param| &param.bound);
        let params = function.params.iter().map(|param| &param.ty);
        types.extend(bounds.chain(params).chain([&function.result]));
    }
    among_types(program, context, types)
}

fn type_argument(program: &Program, context: &Context<'_>) -> Option<Position> {
    let types = program.exprs().flat_map(|expr| match expr {
        Expr::Call { type_args, .. } | Expr::New { type_args, .. } => &type_args.intended[..],
        _ => &[],
    });
    among_types(program, context, types)
}

pub fn among_types<'p>(
    program: &Program,
    context: &Context<'_>,
    types: impl IntoIterator<Item = &'p Ty>,
) -> Option<Position> {
    let ids = NodeIds::new(program);
    let options = types
        .into_iter()
        .filter(|ty| **ty != Ty::Unit)
        .map(|ty| Position {
            id: ids.of(ty),
            ty: ty.clone(),
        });
    context
        .choice
        .at("type")
        .ranked(options, |it| (it.id, richness(&it.ty)))
        .next()
}

/// Deeper types have nearer misses.
fn richness(ty: &Ty) -> u32 {
    1 + 2 * ty.depth() as u32 + u32::from(ty.any(&|ty| matches!(ty, Ty::Var(_) | Ty::Wildcard(..))))
}
