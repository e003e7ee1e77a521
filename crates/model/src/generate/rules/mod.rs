//! The tables of rules.
//!
//! A construct is one row. Its `build` returns `None`, before it builds any part, where the
//! construct cannot meet the goal; the chooser then tries the next row.

mod branches;
mod calls;
mod control;
mod idioms;
mod invoke;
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

pub use calls::instantiate_class;
pub use idioms::use_feature;
pub use invoke::{call_function, constructor_arguments};
pub use library::call_chain;
pub use members::{call_method, read_field};
pub use statements::bind;

use super::choose::STUB;
use super::scope::{ExprRule, Rules, StmtRule};

pub static RULES: Rules = Rules {
    expressions: EXPRESSION_RULES,
    for_unnameable_types: &[lambdas::LAMBDA],
    statements: STATEMENT_RULES,
};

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
    members::SAFE_CALL,
    lambdas::LAMBDA,
    references::REFERENCE,
    objects::OBJECT,
    operators::NOT,
    operators::LOGICAL,
    operators::COMPARISON,
    operators::ARITHMETIC,
    idioms::EXPRESSION,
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
    idioms::STATEMENT,
];

pub fn rule_names() -> impl Iterator<Item = &'static str> {
    let expressions = EXPRESSION_RULES.iter().map(|rule| rule.name);
    expressions
        .chain([STUB])
        .chain(STATEMENT_RULES.iter().map(|rule| rule.name))
}
