//! Replaces whatever the interpreter gets stuck on, until the program runs to its end.

use std::mem;

use crate::check::{Faults, Judgement, Surroundings, surroundings};
use crate::dialect::Dialect;
use crate::eval::{self, Profile, Reason, Stuck};
use crate::ir::{ENTRY, Expr, Program, Site, Stmt, Tree};
use crate::mutate::erase::{keep_certain, keep_certain_code};
use crate::mutate::values::Builder;
use crate::types::Types;

/// After these, a statement of the entry function goes each time, which must come to an end.
const CAREFUL_ROUNDS: usize = 24;
const STEM: &str = "s";

/// Gives each stub a real value, if one can be built from what is in scope.
pub fn fill_stubs(program: &mut Program, dialect: &Dialect) {
    let mut stubs = Vec::new();
    program.walk_exprs(&mut |expr| {
        stubs.extend(matches!(expr, Expr::Stub(_)).then(|| Site::of(expr)))
    });
    let mut values = values_for(program, dialect, &stubs);
    program.walk_exprs(&mut |expr| {
        if let Some(index) = values.iter().position(|(site, _)| *site == Site::of(expr)) {
            *expr = values.swap_remove(index).1;
        }
    });
}

/// `None` if the dialect refuses a declaration.
pub fn repair(program: &mut Program, dialect: &Dialect) -> Option<Profile> {
    let mut is_checked = false;
    for round in 0.. {
        if !mem::take(&mut is_checked)
            && keep_certain_code(program, dialect, |_| {}) != Judgement::WellTyped
        {
            break;
        }
        program.number_prints();
        match eval::run(program, dialect) {
            Ok(profile) => return Some(profile),
            Err(Stuck { reason, trail }) if round < CAREFUL_ROUNDS => match reason {
                Reason::Thrown if round % 2 == 0 && catch(program, &trail) => {}
                _ => is_checked = replace_innermost(program, dialect, &trail),
            },
            Err(Stuck { trail, .. }) => {
                let entry = program.functions.iter_mut().find(|it| it.name == ENTRY)?;
                let statements = &mut entry.body.as_mut()?.statements;
                let outermost = statements
                    .iter()
                    .position(|it| trail.first() == Some(&Site::of(it)));
                statements.truncate(outermost.unwrap_or(0));
            }
        }
    }
    None
}

fn values_for(program: &mut Program, dialect: &Dialect, sites: &[Site]) -> Vec<(Site, Expr)> {
    let mut names = 0;
    program.walk_variables(&mut |name| {
        names = names.max(
            name.strip_prefix(STEM)
                .and_then(|it| it.parse().ok())
                .unwrap_or(0),
        );
    });
    let mut builder = Builder::of_varied_values(Types::new(dialect, program), STEM, names);
    let build = |Surroundings {
                     site,
                     ty,
                     params,
                     values,
                 }| {
        (builder.types.params, builder.known) = (params, values);
        Some((site, builder.value(&ty)?))
    };
    surroundings(program, dialect, sites)
        .into_iter()
        .filter_map(build)
        .collect()
}

/// An expression gives way to another value of its type, and a statement to nothing. Says
/// whether the checker has seen the result.
fn replace_innermost(program: &mut Program, dialect: &Dialect, trail: &[Site]) -> bool {
    let mut values = values_for(program, dialect, trail);
    for &site in trail.iter().rev() {
        let value = values.iter_mut().find(|(at, _)| *at == site);
        if value.is_some_and(|(_, value)| replace(program, dialect, site, value)) {
            return true;
        }
        if edit_statement(program, site, |_| None) {
            break;
        }
    }
    false
}

/// Says whether the value is news, and the checker takes it. If not, the program stays as it was.
fn replace(program: &mut Program, dialect: &Dialect, site: Site, value: &mut Expr) -> bool {
    let mut swap = |program: &mut Program| {
        let mut is_swapped = false;
        program.walk_exprs(&mut |expr| {
            if !is_swapped && Site::of(expr) == site && !is_same_construction(expr, value) {
                mem::swap(expr, value);
                is_swapped = true;
            }
        });
        is_swapped
    };
    swap(program) && (keep_certain(program, dialect, Faults::None) || !swap(program))
}

/// Then the new one would run the same code.
fn is_same_construction(old: &Expr, new: &Expr) -> bool {
    match (old, new) {
        (Expr::New { class: one, .. }, Expr::New { class: other, .. }) => one == other,
        (Expr::Object(one), Expr::Object(other)) => is_same_construction(&one.base, &other.base),
        _ => old == new,
    }
}

/// Puts the innermost statement of the trail in a `try`.
fn catch(program: &mut Program, trail: &[Site]) -> bool {
    let guard = |statement| {
        Some(Stmt::Try {
            body: vec![statement],
            handler: vec![Stmt::mark()],
        })
    };
    trail
        .iter()
        .rev()
        .any(|site| edit_statement(program, *site, guard))
}

/// Says whether the site is a statement's.
fn edit_statement(program: &mut Program, site: Site, edit: fn(Stmt) -> Option<Stmt>) -> bool {
    let mut is_found = false;
    program.walk_statement_lists(&mut |statements| {
        if !is_found && let Some(index) = statements.iter().position(|it| Site::of(it) == site) {
            let edited = edit(statements.remove(index));
            statements.splice(index..index, edited);
            is_found = true;
        }
    });
    is_found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::parse::parse;
    use subject::source::Language;

    #[test]
    fn a_value_stays_small_though_each_method_returns_another() {
        let methods: String = (0..6).map(|it| format!("fun m{it}(): A ")).collect();
        let text = format!("interface A {{ {methods} }} fun start() {{ val a: A = stub<A> }}");
        let (mut program, mut objects) = (parse(&text), 0);
        fill_stubs(&mut program, Dialect::of(Language::Kotlin));
        program.walk_exprs(&mut |expr| objects += usize::from(matches!(expr, Expr::Object(_))));
        assert!((1..20).contains(&objects), "{objects}");
    }

    #[test]
    fn a_value_stays_small_though_each_result_has_a_larger_type() {
        let mut program = parse(
            "class Four<P, Q, R, S>; interface A<T> { fun m(): A<Four<T, T, T, T>> }
            fun start() { val a: A<Int> = stub<A<Int>> }",
        );
        let dialect = Dialect::of(Language::Kotlin);
        fill_stubs(&mut program, dialect);
        let source = crate::print::print(&program, dialect);
        assert!(source.contains("object") && source.len() < 2500, "{source}");
    }
}
