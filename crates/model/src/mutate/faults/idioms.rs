//! Idioms that break a rule of their feature.

use super::{Context, values};
use crate::ir::{Block, Expr, Filling, IdiomUse, Name, Program, Stmt, Tree, Ty};
use crate::types::Substitution;

/// Wraps a value in one, or puts one before a statement.
pub fn faulty(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let idiom = context.pick(
        "idiom",
        context
            .idioms
            .iter()
            .filter(|it| it.fault.is_some())
            .collect(),
    )?;
    let signature = &idiom.signature;
    let position = values::value(program, context)?;
    let argument = |param: &crate::ir::TypeParam| match signature.result.is_var(&param.name)
        || idiom.is_statement() && *param == signature.type_params[0]
    {
        true => position.ty.clone(),
        false => Ty::STRING,
    };
    let type_args: Vec<Ty> = signature.type_params.iter().map(argument).collect();
    let arguments = Substitution::of(&signature.type_params, &type_args);
    let fillings = signature.holes.iter().map(|hole| Filling {
        variables: hole
            .binders
            .iter()
            .map(|it| Name::from(format!("faulty_{}", it.name)))
            .collect(),
        body: Block::stub(&arguments.apply(&hole.ty)),
    });
    let mut used = IdiomUse {
        idiom: idiom.clone(),
        fillings: fillings.collect(),
        type_args,
    };
    if idiom.is_statement() {
        let ids = crate::ir::NodeIds::new(program);
        let id = context.pick(
            "statement",
            program.statements().map(|it| ids.of(it)).collect(),
        )?;
        let faulty = Stmt::Eval(Expr::Idiom(Box::new(used)));
        return program
            .splice_statement(id, |old| vec![faulty.clone(), old])
            .then_some(());
    }
    program.edit_expr(position.id, |value| {
        if let Some(index) = signature
            .holes
            .iter()
            .position(|it| it.ty == signature.result)
        {
            used.fillings[index].body = Block::returning(value.clone());
        }
        *value = Expr::Idiom(Box::new(used.clone()));
    });
    Some(())
}
