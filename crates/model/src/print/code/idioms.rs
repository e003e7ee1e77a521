//! Fills in the text of idioms.

use super::Syntax;
use crate::ir::idiom::{Piece, UNIQUE, pieces, unique};
use crate::ir::{IdiomUse, Ty};
use crate::print::state::Part;

pub fn code<'a>(printer: &mut impl Syntax<'a>, used: &IdiomUse) {
    fill(printer, &used.idiom.code, used);
}

/// Those without a placeholder are printed once, however many uses need them.
pub fn declarations<'a>(printer: &mut impl Syntax<'a>) {
    if printer.state().part == Part::Clients {
        return;
    }
    let (program, mut printed) = (printer.state().types.program, Vec::new());
    let is_shared = |text: &str| pieces(text).all(|it| matches!(it, Piece::Text(_)));
    for text in program.used_idioms().flat_map(|it| &it.declarations) {
        if is_shared(text) && !printed.contains(&text) {
            printed.push(text);
            printer.out().paragraph();
            printer.put(&text.replace("$$", "$"));
        }
    }
    for used in program.idiom_uses() {
        for text in used.idiom.declarations.iter().filter(|it| !is_shared(it)) {
            printer.out().paragraph();
            fill(printer, text, used);
        }
    }
}

fn fill<'a>(printer: &mut impl Syntax<'a>, text: &str, used: &IdiomUse) {
    let has_lines = text.contains('\n');
    for (index, line) in text.lines().enumerate() {
        let content = line.trim_start();
        if has_lines {
            printer.out().indent(line.len() - content.len());
        }
        let mut holes = used.idiom.signature.holes.iter();
        // Statements start their own lines.
        if index > 0
            && !holes.any(|it| it.ty == Ty::Unit && content.strip_prefix('$') == Some(&it.name))
        {
            printer.out().new_line();
        }
        for piece in pieces(content) {
            match piece {
                Piece::Text(text) => printer.put(text),
                Piece::Placeholder(name) => placeholder(printer, name, used),
            }
        }
        if has_lines {
            printer.out().outdent();
        }
    }
}

fn placeholder<'a>(printer: &mut impl Syntax<'a>, name: &str, used: &IdiomUse) {
    let (signature, number) = (&used.idiom.signature, printer.state().number_of(used));
    // The text may have a variable in scope in other holes than its own.
    let variable = |binder: &str| format!("{binder}{number}n");
    let mut holes = signature.holes.iter().zip(&used.fillings);
    if let Some(index) = signature.type_params.iter().position(|it| it.name == name) {
        printer.type_in_idiom(&used.type_args[index]);
    } else if let Some((hole, filling)) = holes.find(|(hole, _)| hole.name == name) {
        let state = printer.state();
        let (renamed, implicit) = (state.renamed.len(), state.implicit.take());
        let names = filling.variables.iter().zip(&hole.binders);
        state
            .renamed
            .extend(names.map(|(own, binder)| (own.clone(), variable(&binder.name))));
        state.receivers += 1;
        printer.statements(&filling.body.statements);
        filling
            .body
            .result
            .iter()
            .for_each(|value| printer.operand(value));
        let state = printer.state();
        state.receivers -= 1;
        state.renamed.truncate(renamed);
        state.implicit = implicit;
    } else if name == UNIQUE {
        printer.put(&unique(number));
    } else {
        printer.put(&variable(name));
    }
}
