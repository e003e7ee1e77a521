//! Puts one fault into a valid program.
//!
//! An injector only proposes. It need not know whether its change is a fault, or of which kind:
//! the checker decides, and a change that it cannot prove wrong is dropped.

mod code;
mod declarations;
mod idioms;
#[cfg(test)]
mod tests;
mod values;

use super::erase::{keep_certain, keep_certain_code, keep_one_fault};
use super::focus::{self, Wanted};
use super::near::{near_misses, pool};
use crate::check::{Faults, Judgement};
use crate::choice::Choice;
use crate::dialect::Dialect;
use crate::ir::{
    Block, Class, ClassKind, Expr, Function, Idiom, LambdaStyle, Node, NodeId, Program, Stmt, Ty,
};
use crate::types::Types;
use std::sync::Arc;

/// How often one injector may draw again before the next gets its turn.
const DRAWS: usize = 6;
const MOST_ENUMERATED: usize = 12;

/// Gives `None` if the program has no place for it.
type Inject = fn(&mut Program, &Context<'_>) -> Option<()>;

struct Injector {
    name: &'static str,
    weight: u32,
    /// The code that it works on. Without any, it gets a program of declarations alone.
    wanted: Option<Wanted>,
    inject: Inject,
}

struct Context<'a> {
    dialect: &'a Dialect,
    choice: Choice<'a>,
    pool: &'a [Ty],
    idioms: &'a [Arc<Idiom>],
}

const fn in_code(name: &'static str, weight: u32, wanted: Wanted, inject: Inject) -> Injector {
    Injector {
        name,
        weight,
        wanted: Some(wanted),
        inject,
    }
}

const fn in_declarations(name: &'static str, weight: u32, inject: Inject) -> Injector {
    Injector {
        name,
        weight,
        wanted: None,
        inject,
    }
}

const INJECTORS: &[Injector] = &[
    in_code("wrong-value", 18, |_| true, values::wrong_value),
    in_code("wrong-target", 16, |_| true, values::wrong_target),
    in_code("wrong-callee", 10, is_call, values::wrong_callee),
    in_code(
        "wrong-type-argument",
        6,
        is_call,
        values::wrong_type_argument,
    ),
    in_code(
        "wrong-lambda",
        12,
        |node| matches!(node, Node::Expr(Expr::Lambda(_))),
        values::wrong_lambda,
    ),
    in_code("wrong-reference", 16, is_reference, values::wrong_callee),
    in_code("wrong-receiver", 5, has_receiver, values::wrong_receiver),
    in_code(
        "captured-receiver",
        6,
        has_receiver,
        values::captured_receiver,
    ),
    in_code("faulty-idiom", 24, |_| true, idioms::faulty),
    in_code("null", 3, |_| true, values::null),
    in_code("arity", 2, is_call, code::arity),
    in_code("hidden-member", 4, has_receiver, code::hidden_member),
    in_code(
        "frozen-target",
        3,
        |node| matches!(node, Node::Stmt(_)),
        code::frozen_target,
    ),
    in_code(
        "unassigned",
        2,
        |node| matches!(node, Node::Stmt(Stmt::Let { .. })),
        code::unassigned,
    ),
    in_code(
        "stale-smart-cast",
        16,
        |node| matches!(node, Node::Stmt(Stmt::Reassigned { .. })),
        code::stale_smart_cast,
    ),
    in_code(
        "abstract-class",
        1,
        |node| matches!(node, Node::Expr(Expr::New { .. })),
        code::abstract_class,
    ),
    in_code(
        "incomplete-object",
        4,
        |node| matches!(node, Node::Expr(Expr::Object(_))),
        code::incomplete_object,
    ),
    in_declarations("wrong-signature", 6, declarations::wrong_signature),
    in_declarations("wrong-bound", 4, declarations::wrong_bound),
    in_declarations("hidden-override", 3, declarations::hidden_override),
    in_declarations("final-method", 2, declarations::final_method),
    in_declarations("missing-method", 3, declarations::missing_method),
    in_declarations("flipped-variance", 3, declarations::flipped_variance),
    in_declarations("second-supertype", 3, declarations::second_supertype),
    in_declarations("final-class", 1, declarations::final_class),
    in_declarations("inheritance-cycle", 1, declarations::inheritance_cycle),
    in_declarations("bound-cycle", 1, declarations::bound_cycle),
    in_declarations("alias-cycle", 1, declarations::alias_cycle),
];

fn is_call(node: &Node<'_>) -> bool {
    matches!(node, Node::Expr(Expr::Call { .. } | Expr::New { .. }))
}

fn is_reference(node: &Node<'_>) -> bool {
    matches!(node, Node::Expr(Expr::Lambda(lambda)) if lambda.style == LambdaStyle::Reference)
}

fn has_receiver(node: &Node<'_>) -> bool {
    matches!(
        node,
        Node::Expr(
            Expr::Field { .. }
                | Expr::Call {
                    receiver: Some(_),
                    ..
                }
        )
    )
}

impl Context<'_> {
    fn near_miss(&self, program: &Program, ty: &Ty) -> Option<Ty> {
        let types = Types::new(self.dialect, program);
        near_misses(ty, &types, self.pool, self.choice.at("miss")).next()
    }

    fn pick<T>(&self, question: &str, mut options: Vec<T>) -> Option<T> {
        let index = self.choice.at(question).below(options.len())?;
        Some(options.swap_remove(index))
    }
}

/// A piece of `valid` with exactly one fault, as `prove` makes it into a case.
pub fn inject<T>(
    valid: &Program,
    dialect: &Dialect,
    idioms: &[Arc<Idiom>],
    choice: Choice<'_>,
    prove: impl Fn(Program) -> Option<T>,
) -> T {
    let pool = &pool(valid);
    for injector in choice
        .at("injector")
        .ranked(INJECTORS, |it| (it.name, it.weight))
    {
        for draw in 0..DRAWS {
            let choice = choice.at(injector.name).at(draw);
            let start = match injector.wanted {
                Some(wanted) => one_piece(valid, dialect, wanted, choice),
                None => Some(focus::declarations(valid, dialect)),
            };
            let Some(mut program) = start else {
                break;
            };
            let context = Context {
                dialect,
                choice,
                pool,
                idioms,
            };
            if (injector.inject)(&mut program, &context).is_some()
                && keep_one_fault(&mut program, dialect)
                && let Some(case) = prove(program)
            {
                return case;
            }
        }
    }
    prove(plainest_fault()).expect("the plainest fault is certain in every language")
}

/// Small programs that differ in one type, each with its one fault or none.
pub fn enumerate(valid: &Program, dialect: &Dialect, choice: Choice<'_>) -> Vec<(Program, Faults)> {
    let pool = &pool(valid);
    let series = |draw: usize| {
        let choice = choice.at(draw);
        let skeleton = one_piece(valid, dialect, |_| true, choice)?;
        let context = Context {
            dialect,
            choice,
            pool,
            idioms: &[],
        };
        let position = values::Position::pick(&skeleton, &context)?;
        let types = Types::new(dialect, &skeleton);
        let judged = near_misses(&position.ty, &types, pool, choice.at("miss")).filter_map(|ty| {
            let mut program = skeleton.clone();
            position.fill(&mut program, ty);
            if keep_certain(&mut program, dialect, Faults::None) {
                return Some((program, Faults::None));
            }
            keep_one_fault(&mut program, dialect).then_some((program, Faults::One))
        });
        Some(judged.take(MOST_ENUMERATED).collect::<Vec<_>>()).filter(|series| !series.is_empty())
    };
    (0..DRAWS).find_map(series).unwrap_or_default()
}

fn one_piece(
    valid: &Program,
    dialect: &Dialect,
    wanted: Wanted,
    choice: Choice<'_>,
) -> Option<Program> {
    let mut program = valid.clone();
    let holder = focus::on_one_piece(&mut program, dialect, wanted, choice.at("piece"))?;
    focus::drop_unused(&mut program, dialect, &[holder]);
    (keep_certain_code(&mut program, dialect, |_| {}) == Judgement::WellTyped).then_some(program)
}

/// For a program that has no place for any fault, such as the empty one.
fn plainest_fault() -> Program {
    let class = Class::new("A".into(), ClassKind::Final);
    let statement = Stmt::local("v", class.own_type(), Expr::Stub(Ty::Top));
    let function = Function {
        name: "f".into(),
        result: Ty::Unit,
        body: Some(Block {
            statements: vec![statement],
            result: None,
        }),
        ..Function::default()
    };
    Program {
        classes: vec![class],
        functions: vec![function],
        ..Program::default()
    }
}

/// What `offer` gives for each expression, with the expression's id.
fn offers<T>(program: &Program, offer: impl Fn(&Expr) -> Option<T>) -> Vec<(NodeId, T)> {
    program
        .numbered_exprs()
        .filter_map(|(id, expr)| Some((id, offer(expr)?)))
        .collect()
}
