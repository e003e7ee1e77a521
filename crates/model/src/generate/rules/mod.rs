//! The tables of rules, and the choosers that pick from them.
//!
//! A construct is one row. Its `build` returns `None`, before it builds any part, where the
//! construct cannot meet the goal; the chooser then tries the next row.

mod arguments;
mod branches;
mod calls;
mod control;
mod lambdas;
mod library;
mod matches;
mod members;
mod nulls;
mod objects;
mod operators;
mod references;
mod statements;
mod values;

use std::collections::BTreeMap;

pub use arguments::constructor_arguments;
pub use calls::{call_function, instantiate_class};
pub use library::call_chain;
pub use members::{call_method, read_field};
pub use statements::bind;

use super::pick::Place;
use super::scope::Scope;
use crate::choice::{Choice, Knob, Site};
use crate::dialect::Feature;
use crate::ir::{Annotation, Expr, Name, Stmt, Ty};

const EXPRESSION_RULES: &[ExprRule] = &[
    values::VARIABLE,
    values::THIS,
    values::CONSTANT,
    values::TEMPLATE,
    values::CAST,
    calls::NEW,
    calls::FUNCTION_CALL,
    library::FACTORY,
    members::FIELD_OF_VARIABLE,
    members::METHOD_OF_VARIABLE,
    members::FIELD_OF_EXPRESSION,
    members::METHOD_OF_EXPRESSION,
    branches::CONDITIONAL,
    branches::TRY,
    branches::THROW,
    matches::MATCH,
    nulls::NULL,
    nulls::NOT_NULL,
    nulls::ELVIS,
    nulls::SAFE_CALL,
    lambdas::LAMBDA,
    references::REFERENCE,
    objects::OBJECT,
    operators::NOT,
    operators::LOGICAL,
    operators::COMPARISON,
    operators::ARITHMETIC,
];

const STATEMENT_RULES: &[StmtRule] = &[
    statements::LOCAL_OF_VALUE,
    statements::LOCAL_OF_TYPE,
    statements::ASSIGN_LOCAL,
    statements::ASSIGN_FIELD,
    statements::UPDATE,
    statements::REASSIGN,
    statements::EFFECT,
    matches::LOCAL_OF_MATCH,
    control::IF,
    control::WHILE,
    control::FOR,
    control::TRY,
];

/// Lambdas, objects and matches nest no deeper.
const DEEPEST_NESTING: u8 = 3;

/// What stands in when no rule applies.
const STUB: &str = "stub";

/// How often each rule was used for a program.
pub type RuleUses = BTreeMap<&'static str, u32>;

pub fn rule_names() -> impl Iterator<Item = &'static str> {
    let expressions = EXPRESSION_RULES.iter().map(|rule| rule.name);
    expressions
        .chain([STUB])
        .chain(STATEMENT_RULES.iter().map(|rule| rule.name))
}

struct ExprRule {
    name: &'static str,
    /// What the program must have for it. Some rules need none, as they fire only on a feature's types.
    feature: Option<Feature>,
    /// The weight with no depth left, with one level left, and with more. Zero rules it out.
    weights: [u32; 3],
    build: fn(&Scope<'_>, Choice<'_>, Goal<'_>) -> Option<Typed>,
}

struct StmtRule {
    name: &'static str,
    feature: Option<Feature>,
    weight: u32,
    build: fn(&mut Scope<'_>, Choice<'_>, Slot<'_>) -> Option<Stmt>,
}

/// What an expression must be.
#[derive(Clone, Copy)]
pub struct Goal<'t> {
    /// The expression has this type or a subtype. It is never primitive.
    ty: &'t Ty,
    /// Levels of nesting left. It goes below zero only for constructors' arguments.
    depth: i8,
    role: Role,
    /// A member's receiver may be null.
    may_be_safe: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// An initializer, a result, or what is assigned.
    Outermost,
    /// An argument.
    Part,
    /// One of several values, of which the others can say what type is due.
    Branch,
    /// Or an operand. It has no expected type to hold the branches of a conditional together.
    Receiver,
}

impl<'t> Goal<'t> {
    pub fn outermost(ty: &'t Ty) -> Self {
        Self {
            ty: ty.boxed(),
            depth: 2,
            role: Role::Outermost,
            may_be_safe: false,
        }
    }

    pub fn shallow(ty: &'t Ty) -> Self {
        Self {
            depth: 0,
            ..Self::outermost(ty)
        }
    }

    fn branch<'u>(self, ty: &'u Ty) -> Goal<'u> {
        Goal {
            role: Role::Branch,
            ..self.part(ty)
        }
    }

    fn part<'u>(self, ty: &'u Ty) -> Goal<'u> {
        Goal {
            ty: ty.boxed(),
            depth: self.depth - 1,
            role: Role::Part,
            may_be_safe: false,
        }
    }

    fn receiver<'u>(self, ty: &'u Ty) -> Goal<'u> {
        Goal {
            role: Role::Receiver,
            ..self.part(ty)
        }
    }
}

/// Where a statement goes.
#[derive(Clone, Copy)]
struct Slot<'n> {
    /// Free for a variable, and as a prefix for nested ones.
    name: &'n Name,
    depth: u8,
}

pub struct Typed {
    pub expr: Expr,
    /// The expression's type, or a supertype of it.
    pub ty: Ty,
}

pub fn expr(scope: &Scope<'_>, choice: Choice<'_>, goal: Goal<'_>) -> Typed {
    let choice = choice.at_site(Site::Expression);
    let weight = |rule: &ExprRule| rule.weights[goal.depth.clamp(0, 2) as usize];
    let rules = if scope.types().is_nameable(goal.ty) {
        EXPRESSION_RULES
    } else {
        &[lambdas::LAMBDA]
    };
    let rules = rules
        .iter()
        .filter(|rule| weight(rule) > 0 && rule.feature.is_none_or(|it| scope.picker.has(it)));
    let mut ranked = choice.at("rule").ranked(rules, |rule| {
        (
            rule.name,
            scope
                .picker
                .weights
                .relative(Knob::Rule(rule.name), weight(rule)),
        )
    });
    let built = ranked.find_map(|rule| Some((rule.name, (rule.build)(scope, choice, goal)?)));
    let (name, typed) = built.unwrap_or_else(|| (STUB, stub(scope, choice, goal)));
    scope.shared.borrow_mut().count(name);
    typed
}

fn stub(scope: &Scope<'_>, choice: Choice<'_>, goal: Goal<'_>) -> Typed {
    let narrower = choice
        .at("narrower")
        .percent(40)
        .then(|| scope.picker.subtype(choice.at(STUB), goal.ty, Place::CODE));
    let ty = narrower.flatten().unwrap_or_else(|| goal.ty.clone());
    Typed {
        expr: Expr::Stub(ty.clone()),
        ty,
    }
}

pub fn statement(scope: &mut Scope<'_>, choice: Choice<'_>, name: &Name, depth: u8) -> Stmt {
    let (features, weights) = (scope.picker.features, scope.picker.weights);
    let rules = STATEMENT_RULES
        .iter()
        .filter(|rule| rule.feature.is_none_or(|it| features.has(it)));
    let mut ranked = choice.at("statement").ranked(rules, |rule| {
        (
            rule.name,
            weights.relative(Knob::Rule(rule.name), rule.weight),
        )
    });
    let built = ranked.find_map(|rule| {
        Some((
            rule.name,
            (rule.build)(scope, choice, Slot { name, depth })?,
        ))
    });
    let (name, statement) = built.expect("a local can always be declared");
    scope.shared.borrow_mut().count(name);
    statement
}

/// An annotation that the input may ask to omit.
fn annotation<T>(choice: Choice<'_>, intended: T) -> Annotation<T> {
    Annotation {
        intended,
        omitted: choice.at("omitted").percent(96),
    }
}
