//! Compiles what nothing else names against the classes of the rest.

use super::parts::Parts;
use crate::program::Program;
use crate::tree::{Id, Role, Tree};
use subject::source::Language;

/// The file of the first stage's other declarations.
const BASE: &str = "FirstStage";

pub fn stage(tree: &Tree) -> Option<Program> {
    let parts = Parts::of(tree)?;
    let is_client = |&id: &Id| {
        let is_unnamed = tree.name(id).is_some_and(|name| {
            let own = &tree[id].span;
            name.chars().all(char::is_alphanumeric)
                && tree.places(name).iter().all(|it| own.contains(&it.start))
        });
        match tree[id].role {
            // A script is one class.
            role if parts.language == Language::Groovy && role != Role::Class => true,
            // Code uses these without naming them.
            _ if tree.is_marked(id, &["implicit", "operator"]) => false,
            role => is_unnamed && role.declares(),
        }
    };
    let (clients, base): (Vec<Id>, Vec<Id>) = parts.items.iter().partition(|it| is_client(it));
    // Groovy infers the types behind `def` only from source.
    let module_bound: &[&str] = match parts.language {
        Language::Kotlin => &["internal", "expect", "actual"],
        Language::Groovy => &["def", "Object", "var"],
        Language::Java | Language::Scala => &[],
    };
    let is_bound = |&id: &Id| {
        // Groovy does not look on the class path for a name that starts in lower case.
        let is_unsought = parts.language == Language::Groovy
            && tree
                .name(id)
                .is_some_and(|it| it.starts_with(char::is_lowercase));
        let mut tokens = tree.tokens_in(&tree[id].span);
        is_unsought || tokens.any(|it| module_bound.contains(&tree.token(it)))
    };
    if clients.is_empty() || base.is_empty() || base.iter().any(is_bound) {
        return None;
    }
    let mut files = Vec::new();
    let other = format!("{BASE}.{}", parts.language.extension());
    for (number, items, name) in [(1, base, other), (2, clients, parts.main_name().to_owned())] {
        let (classes, rest) = match parts.language {
            Language::Java => parts.file_for_each_class(&items),
            _ => (Vec::new(), items),
        };
        let name = if parts.language == Language::Java {
            parts.main_name().to_owned()
        } else {
            name
        };
        let rest = (!rest.is_empty()).then(|| parts.file(name, &rest));
        files.extend(
            rest.into_iter()
                .chain(classes)
                .map(|it| it.in_stage(number)),
        );
    }
    // The main file comes first.
    files.reverse();
    Some(Program { files })
}
