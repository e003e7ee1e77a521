//! The reducer's passes as mutations, for a search that wants a program's neighbours.

use super::edit::{Edits, Pass};
use super::{declarations, expressions, extract, generics, modifiers, parameters, statements};
use crate::dialect::Dialect;
use crate::ir::Program;

pub use super::edit::at;

pub struct Mutation {
    /// Ends the sentence "It behaves once ...".
    pub what: &'static str,
    pass: Pass,
}

const fn mutation(what: &'static str, pass: Pass) -> Mutation {
    Mutation { what, pass }
}

#[rustfmt::skip]
pub const MUTATIONS: [Mutation; 17] = [
    mutation("this body is emptied", statements::clear_bodies),
    mutation("this statement is removed", statements::remove),
    mutation("this statement is simplified", statements::simplify),
    mutation("this expression is replaced", expressions::replace),
    mutation("this expression is simplified", expressions::simplify),
    mutation("this type is written out", expressions::restore_annotations),
    mutation("this code is in a function of its own", extract::into_function),
    mutation("this member is removed", declarations::remove_members),
    mutation("this class is removed", declarations::remove_classes),
    mutation("this supertype is removed", declarations::remove_supertypes),
    mutation("this declaration is simplified", declarations::simplify),
    mutation("this modifier is removed", modifiers::remove),
    mutation("this parameter is removed", parameters::remove),
    mutation("this type parameter is removed", generics::remove_type_params),
    mutation("this bound or variance is removed", generics::simplify_type_params),
    mutation("this type is simplified everywhere", generics::replace_everywhere),
    mutation("this type is simplified", generics::replace_once),
];

impl Mutation {
    /// Makes the edit that `pick` chooses, given their number. The result may be ill typed.
    pub fn apply(
        &self,
        program: &Program,
        dialect: &Dialect,
        pick: impl FnOnce(usize) -> usize,
    ) -> Option<Program> {
        let (mut mutant, mut edits) = (program.clone(), Edits::default());
        (self.pass)(program, dialect, &mut edits);
        let count = (0..).map_while(|index| edits.get(index)).count();
        let edit = edits.get((count > 0).then(|| pick(count))?)?;
        edit(&mut mutant, dialect);
        Some(mutant)
    }
}
