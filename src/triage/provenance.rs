//! Whether a stored program is one of ours, which do nothing but print, or may be anyone's code.

use anyhow::Result;
use serde_json::Value;

use compilers::jvm::{NeedsCode, Trust};
use model::case::{Case, Claim};
use model::dialect::Dialect;
use model::ir::{Idiom, Program};
use model::print::RUNNER;
use subject::source::SourceFile;
use subject::task::Task;

/// Fails for a program that is to be run, unless it is ours or the user allows any.
pub fn allow_run(
    tree: &Program,
    claim: &Claim,
    sources: &[SourceFile],
    dialect: &'static Dialect,
) -> Result<()> {
    // To restore the claim, the interpreter runs the tree, and it knows no library.
    let is_ours = || {
        has_plain_names(tree)
            && Case::restore(tree, claim, dialect).is_some_and(|it| it.sources() == sources)
    };
    if !matches!(claim.task(dialect), Task::Run(_))
        || Trust::granted() == Trust::Everything
        || is_ours()
    {
        return Ok(());
    }
    Err(NeedsCode("its main class, whose source is not the one that misjudge wrote".into()).into())
}

/// Whether a tree that the interpreter cannot vouch for, as it has a fault, reaches nothing outside itself.
pub fn is_self_contained(tree: &Program) -> bool {
    let mut classes = tree.library.classes.iter();
    tree.library.functions.is_empty()
        && classes.all(|it| it.name.starts_with("java.util.function."))
        && has_plain_names(tree)
}

/// Printers take a name as it is, so one could hold code.
fn has_plain_names(tree: &Program) -> bool {
    fn is_plain(value: &Value) -> bool {
        match value {
            Value::String(text) => !text.contains(['(', '{', '"', '\'', '`', '\\', ';', '\n', ' ']),
            Value::Array(items) => items.iter().all(is_plain),
            Value::Object(fields) => fields
                .iter()
                .all(|(key, it)| ["modifiers", "idiom"].contains(&key.as_str()) || is_plain(it)),
            _ => true,
        }
    }
    let own = serde_json::to_value((&tree.classes, &tree.functions, &tree.aliases, &tree.idioms));
    own.is_ok_and(|it| is_plain(&it))
        && tree.classes.iter().all(|it| it.name != RUNNER)
        && tree.used_idioms().all(is_built_in)
}

fn is_built_in(idiom: &Idiom) -> bool {
    let dialect = Dialect::all().iter().find(|it| it.name == idiom.dialect);
    let files = dialect.map(crate::idioms::built_in).unwrap_or_default();
    files
        .iter()
        .flat_map(|it| &it.idioms)
        .any(|it| **it == *idiom)
}
