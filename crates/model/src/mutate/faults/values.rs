//! Makes a value and its target disagree, by changing one of them to a near miss.

use super::{Context, change_expr, offers};
use crate::check::check_with_types;
use crate::ir::{Expr, Node, Program, Site, Stmt, Tree, Ty, Variance};

/// A place where any type can be tried.
pub struct Position {
    place: Place,
    /// The type that is there now.
    pub ty: Ty,
}

enum Place {
    /// An index into the walk of expressions. It becomes a stub.
    Value(usize),
    /// An index into the walk of types.
    Type(usize),
}

impl Position {
    pub fn pick(program: &mut Program, context: &Context<'_>) -> Option<Self> {
        let finders = [value, value, target, target, type_argument, callee];
        context.choice.at("position").among(&finders)(program, context)
    }

    pub fn fill(&self, program: &mut Program, ty: Ty) {
        match self.place {
            Place::Value(index) => {
                change_expr(program, index, |expr| *expr = Expr::Stub(ty.clone()))
            }
            Place::Type(index) => {
                let mut visits = 0..;
                program.walk_types(&mut |old| {
                    if visits.next() == Some(index) {
                        *old = ty.clone();
                    }
                });
            }
        }
    }

    fn miss(self, program: &mut Program, context: &Context<'_>) -> Option<()> {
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
    let (mut results, mut params) = (Vec::new(), Vec::new());
    program.walk_exprs(&mut |expr| {
        if let Expr::Lambda(lambda) = expr {
            results.extend(lambda.body.result.iter().map(Site::of));
            params.extend(lambda.param_types.intended.iter().map(Site::of));
        }
    });
    if context.choice.at("result").percent(65) {
        return among_values(program, context, |expr| results.contains(&Site::of(expr)))?
            .miss(program, context);
    }
    program.walk_exprs(&mut |expr| {
        if let Expr::Lambda(lambda) = expr {
            lambda.param_types.omitted = false;
        }
    });
    among_types(program, context, &params)?.miss(program, context)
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
    program: &mut Program,
    context: &Context<'_>,
    is_wanted: fn(&Ty) -> bool,
) -> Option<Position> {
    let mut receivers = Vec::new();
    program.walk_exprs(&mut |expr| {
        if let Expr::Field { receiver, .. }
        | Expr::Call {
            receiver: Some(receiver),
            ..
        } = expr
        {
            receivers.push(Site::of(&**receiver));
        }
    });
    let report = check_with_types(program, context.dialect);
    let options = offers(program, |expr| {
        let typing = report
            .typing(expr)
            .filter(|_| receivers.contains(&Site::of(expr)));
        typing.map(|typing| typing.own.clone()).filter(is_wanted)
    });
    let (index, ty) = context.pick("receiver", options)?;
    Some(Position {
        place: Place::Value(index),
        ty,
    })
}

pub fn null(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let Place::Value(index) = value(program, context)?.place else {
        return None;
    };
    change_expr(program, index, |expr| *expr = Expr::Null);
    Some(())
}

/// An expression that something is expected of. The stubs that stand for other code are left alone.
fn value(program: &mut Program, context: &Context<'_>) -> Option<Position> {
    let filler = filler(program);
    among_values(program, context, |expr| !filler.contains(&Site::of(expr)))
}

fn filler(program: &mut Program) -> Vec<Site> {
    let is_stub = |expr: &&Expr| matches!(expr, Expr::Stub(_));
    let mut sites = Vec::new();
    for class in &mut program.classes {
        sites.extend(
            class
                .initializers()
                .map(|it| &*it)
                .filter(is_stub)
                .map(Site::of),
        );
    }
    for body in program.all_functions().flat_map(|function| &function.body) {
        sites.extend(body.result.iter().filter(is_stub).map(Site::of));
    }
    sites
}

fn among_values(
    program: &mut Program,
    context: &Context<'_>,
    is_wanted: impl Fn(&Expr) -> bool,
) -> Option<Position> {
    let report = check_with_types(program, context.dialect);
    let options = offers(program, |expr| {
        let due = report
            .typing(expr)
            .filter(|_| is_wanted(expr))?
            .expected
            .clone();
        due.filter(|due| *due != Ty::Top)
    });
    let ranked = context
        .choice
        .at("value")
        .ranked(options, |(index, ty)| (*index, richness(ty)));
    ranked
        .map(|(index, ty)| Position {
            place: Place::Value(index),
            ty,
        })
        .next()
}

/// The type of a variable, or the result of a function that has code.
fn target(program: &mut Program, context: &Context<'_>) -> Option<Position> {
    let mut sites = Vec::new();
    program.walk_nodes(&mut |node| match node {
        Node::Stmt(Stmt::Let { ty, value, .. }) if !matches!(value, Expr::Stub(_)) => {
            sites.push(Site::of(&ty.intended))
        }
        Node::Function(function) => {
            let value = function.body.as_ref().and_then(|body| body.result.as_ref());
            if value.is_some_and(|value| !matches!(value, Expr::Stub(_))) {
                sites.push(Site::of(&function.result));
            }
        }
        _ => {}
    });
    among_types(program, context, &sites)
}

/// A parameter, a result or a bound of something that is called.
fn callee(program: &mut Program, context: &Context<'_>) -> Option<Position> {
    let called = offers(program, |expr| match expr {
        Expr::Call { name, .. } | Expr::New { class: name, .. } => Some(name.clone()),
        _ => None,
    });
    let is_called = |name: &_| called.iter().any(|(_, callee)| callee == name);
    let mut sites = Vec::new();
    for class in program
        .classes
        .iter()
        .filter(|class| is_called(&class.name))
    {
        sites.extend(class.constructor_fields().map(|field| Site::of(&field.ty)));
    }
    for function in program
        .all_functions()
        .filter(|function| is_called(&function.name))
    {
        let bounds = function.type_params.iter().map(|param| &param.bound);
        let params = function.params.iter().map(|param| &param.ty);
        sites.extend(bounds.chain(params).chain([&function.result]).map(Site::of));
    }
    among_types(program, context, &sites)
}

fn type_argument(program: &mut Program, context: &Context<'_>) -> Option<Position> {
    let mut sites = Vec::new();
    program.walk_exprs(&mut |expr| {
        if let Expr::Call { type_args, .. } | Expr::New { type_args, .. } = expr {
            sites.extend(type_args.intended.iter().map(Site::of));
        }
    });
    among_types(program, context, &sites)
}

fn among_types(program: &mut Program, context: &Context<'_>, sites: &[Site]) -> Option<Position> {
    let (mut visits, mut options) = (0.., Vec::new());
    program.walk_types(&mut |ty| {
        let is_wanted = sites.contains(&Site::of(ty)) && *ty != Ty::Unit;
        options.extend(
            visits
                .next()
                .filter(|_| is_wanted)
                .map(|index| (index, ty.clone())),
        );
    });
    let ranked = context
        .choice
        .at("type")
        .ranked(options, |(index, ty)| (*index, richness(ty)));
    ranked
        .map(|(index, ty)| Position {
            place: Place::Type(index),
            ty,
        })
        .next()
}

pub fn miss_among(program: &mut Program, context: &Context<'_>, sites: &[Site]) -> Option<()> {
    among_types(program, context, sites)?.miss(program, context)
}

/// Deeper types have nearer misses.
fn richness(ty: &Ty) -> u32 {
    1 + 2 * ty.depth() as u32 + u32::from(ty.any(&|ty| matches!(ty, Ty::Var(_) | Ty::Wildcard(..))))
}
