//! How much of what a program could leave to inference it does leave.

use serde::Serialize;

use crate::dialect::{Dialect, Feature};
use crate::ir::Stmt;
use crate::ir::{Block, Expr, Modifiers, Node, Program, Tree, Ty};
use crate::types::Types;

/// Counts type argument lists, variables' types, lambdas' parameter lists and result types.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Annotations {
    /// Those that the language's grammar lets the source leave out.
    pub optional: usize,
    pub omitted: usize,
}

pub fn annotations(program: &Program, dialect: &Dialect) -> Annotations {
    let (types, mut counts) = (Types::new(dialect, program), Annotations::default());
    let mut count = |omitted: bool| {
        counts.optional += 1;
        counts.omitted += usize::from(omitted);
    };
    // A lambda's flag is not the last word on what its source shows.
    let mut lambda_omits = None;
    // A type that is written to check another variable's has to be there.
    let mut check = None;
    program.visit(&mut |node| match node {
        Node::Expr(Expr::Lambda(lambda)) => {
            lambda_omits = Some((
                &lambda.param_types.omitted,
                !types.shows_param_types(lambda),
            ))
        }
        Node::Stmt(Stmt::Let {
            ty,
            value: Expr::Var(_),
            ..
        }) if !ty.omitted => check = Some(&ty.omitted),
        Node::Omission(omitted) if check.is_some_and(|it| std::ptr::eq(it, omitted)) => {}
        Node::Omission(omitted) => count(
            lambda_omits
                .filter(|(flag, _)| std::ptr::eq(*flag, omitted))
                .map_or(*omitted, |(_, omitted)| omitted),
        ),
        Node::Function(function) if !function.infers_result => {
            let has_value =
                |body: &Block| dialect.scala.infers_from_blocks || body.statements.is_empty();
            let is_optional = dialect.has(Feature::InferredResults)
                && function.result != Ty::Unit
                && !function.is(Modifiers::GIVEN | Modifiers::CONSTRUCTOR)
                && function.body.as_ref().is_some_and(has_value);
            is_optional.then(|| count(false));
        }
        _ => {}
    });
    counts
}
