//! Idioms, with their holes filled.

use std::sync::Arc;

use crate::choice::{Choice, Key};
use crate::generate::choose::{DEEPEST_NESTING, expr, statement};
use crate::generate::goal::{Goal, Typed};
use crate::generate::pick::Place;
use crate::generate::scope::{ExprRule, Origin, Scope, StmtRule};
use crate::ir::Modifiers;
use crate::ir::idiom::{Hole, HoleScope, HoleTyping, IdiomKind};
use crate::ir::{Block, Expr, Filling, Idiom, IdiomUse, Stmt, Ty};
use crate::types::Substitution;

const DEEPEST: u8 = 3;

/// Most idioms fit most types, so few are tried.
const MOST_TRIED: usize = 4;

pub const EXPRESSION: ExprRule = ExprRule {
    name: "idiom",
    feature: None,
    weights: [40, 40, 40],
    build: |scope, choice, goal| {
        let class = scope
            .types()
            .class_idiom(goal.ty.without_null())
            .map(|it| it.signature.result.class_name());
        // One that fits any type would win wherever nothing else does.
        let takes_any = goal.depth > 0 && choice.at("wraps").percent(25);
        let fits = |it: &Idiom| match class {
            Some(class) => it.signature.result.class_name() == class && goal.depth >= -1,
            None => takes_any && !it.is_statement(),
        };
        any(scope, choice, goal, fits)
    },
};

pub const STATEMENT: StmtRule = StmtRule {
    name: "statement-idiom",
    feature: None,
    weight: 6,
    build: |scope, choice, _| {
        any(
            scope,
            choice,
            Goal::outermost(&Ty::Top),
            Idiom::is_statement,
        )
        .map(|it| Stmt::Eval(it.expr))
    },
};

pub fn use_feature(scope: &Scope<'_>, choice: Choice<'_>, feature: &str) -> Option<Typed> {
    any(scope, choice, Goal::outermost(&Ty::Top), |it| {
        it.feature() == feature
    })
}

fn any(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    goal: Goal<'_>,
    is_wanted: impl Fn(&Idiom) -> bool,
) -> Option<Typed> {
    if scope.idioms >= DEEPEST || scope.nesting >= DEEPEST_NESTING {
        return None;
    }
    let idioms = scope
        .picker
        .idioms
        .iter()
        .filter(|it| it.kind == IdiomKind::Code && is_wanted(it));
    let ranked = choice.at("idiom").ranked(idioms, |it| (it.name.key(), 1));
    ranked
        .take(MOST_TRIED)
        .find_map(|idiom| build(scope, choice.at(&idiom.name), idiom, goal))
}

fn build(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    idiom: &Arc<Idiom>,
    goal: Goal<'_>,
) -> Option<Typed> {
    if scope.function.is_some_and(|it| it.is(Modifiers::INLINE)) {
        return None;
    }
    let signature = &idiom.signature;
    let arguments = type_arguments(scope, choice.at("type arguments"), idiom, goal.ty)?;
    // The outermost idiom wraps what would have stood here anyway.
    let goal = Goal {
        depth: goal.depth
            + i8::from(scope.idioms == 0 && signature.holes.len() == 1 && goal.depth > 0),
        ..goal
    };
    let fill = |hole: &Hole| filling(scope, choice.at(&hole.name), hole, &arguments, goal);
    let used = IdiomUse {
        idiom: idiom.clone(),
        type_args: arguments.args(&signature.type_params),
        fillings: signature.holes.iter().map(fill).collect(),
    };
    Some(Typed {
        expr: Expr::Idiom(Box::new(used)),
        ty: arguments.apply(&signature.result),
    })
}

fn type_arguments(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    idiom: &Idiom,
    wanted: &Ty,
) -> Option<Substitution> {
    let (signature, picker, mut known) = (&idiom.signature, &scope.picker, Substitution::default());
    // What takes a value apart should get one that the program has.
    let class = signature
        .holes
        .first()
        .map(|it| &it.ty)
        .filter(|it| *wanted == Ty::Top && picker.types.class_idiom(it).is_some());
    if let Some(class) = class
        && let Some(local) = scope
            .locals
            .iter()
            .rfind(|it| it.ty.class_name() == class.class_name())
    {
        picker.receive(class, &local.ty, &mut known);
    }
    for param in &signature.type_params {
        let demands = || {
            signature
                .demands
                .iter()
                .filter(|(name, _)| *name == param.name)
        };
        let is_result = signature.result.is_var(&param.name);
        if known.get(&param.name).is_none()
            && (demands().next().is_some() || is_result && param.bound != Ty::Top)
        {
            let meets = |ty: &Ty| {
                demands().all(|(_, it)| picker.types.meets(ty, *it))
                    && picker.types.is_subtype(ty, &known.apply(&param.bound))
            };
            let argument = picker.such_that(
                choice.at(&param.name),
                if is_result { wanted } else { &Ty::Top },
                Place::CODE,
                &meets,
            )?;
            known.bind(&param.name, argument);
        }
    }
    let solution = picker.solve(
        choice,
        &signature.type_params,
        known,
        &signature.result,
        wanted,
        Place::CODE,
    )?;
    picker
        .types
        .suits_idiom(idiom, &solution.args(&signature.type_params))
        .then_some(solution)
}

fn filling(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    hole: &Hole,
    arguments: &Substitution,
    goal: Goal<'_>,
) -> Filling {
    let mut inner = match hole.scope {
        HoleScope::Plain => scope.nested(),
        HoleScope::Lambda => scope.capturing(false),
        HoleScope::Object => scope.capturing(true),
        HoleScope::File => scope.at_top_level(),
    };
    inner.idioms += 1;
    let mut variables = Vec::new();
    for binder in &hole.binders {
        let name = inner.fresh(&format!("k{}n", variables.len()));
        inner.declare(
            &name,
            &arguments.apply(&binder.ty),
            if binder.narrows {
                Origin::Pattern
            } else {
                Origin::Value
            },
        );
        variables.push(name);
    }
    if hole.ty == Ty::Unit {
        let name = inner.fresh("vi");
        let statements = vec![statement(&mut inner, choice, &name, 0)];
        return Filling {
            variables,
            body: Block {
                statements,
                result: None,
            },
        };
    }
    // Without variables of its own, it has room for all that the code around it has.
    inner.nesting -= u8::from(variables.is_empty());
    let ty = arguments.apply(&hole.ty);
    let value = match hole.typing {
        HoleTyping::Expected => inner.tested(expr(&inner, choice, goal.part(&ty))),
        HoleTyping::Standalone => inner.tested(expr(&inner, choice, goal.receiver(&ty))),
        HoleTyping::Exact => inner.exactly(expr(&inner, choice, goal.receiver(&ty)), &ty),
    };
    Filling {
        variables,
        body: Block::returning(value),
    }
}
