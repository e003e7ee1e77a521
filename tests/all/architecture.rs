//! Holds the source to the invariants in docs/architecture.md that Cargo does not.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;

type Module = Vec<String>;

const CRATES: [&str; 5] = [
    "src",
    "crates/subject/src",
    "crates/model/src",
    "crates/syntax/src",
    "crates/compilers/src",
];

/// The text of each module of a crate, without its tests.
fn modules(root: &str) -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
    let read = |entry: walkdir::DirEntry| {
        let path = entry
            .path()
            .strip_prefix(&root)
            .ok()?
            .to_str()?
            .strip_suffix(".rs")?;
        let parts = path.split('/').filter(|it| !["mod", "lib"].contains(it));
        let text = fs::read_to_string(entry.path()).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next()?.to_owned();
        (!path.contains("tests")).then(|| (parts.map(str::to_owned).collect(), code))
    };
    walkdir::WalkDir::new(&root)
        .into_iter()
        .flatten()
        .filter_map(read)
        .collect()
}

/// The absolute path of each name that a module imports from its own crate.
fn imports(module: &Module, all: &BTreeMap<Module, String>) -> Vec<Module> {
    static USE: std::sync::LazyLock<Regex> = std::sync::LazyLock::new(|| {
        Regex::new(r"(?m)^(?:pub )?use ([\w:]+)::(\{[^}]*\}|\w+);").unwrap()
    });
    let mut paths = Vec::new();
    for found in USE.captures_iter(&all[module]) {
        let mut path = module.clone();
        for step in found[1].split("::") {
            match step {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                name => path.push(name.to_owned()),
            }
        }
        let names = found[2].split(|it: char| !it.is_alphanumeric() && it != '_');
        let names = names.filter(|name| !name.is_empty() && all.contains_key(&path));
        paths.extend(names.map(|name| [&path[..], &[name.to_owned()]].concat()));
    }
    paths
}

/// The module that defines a name, through any that pass it on.
fn home(path: &Module, all: &BTreeMap<Module, String>) -> Module {
    if all.contains_key(path) {
        return path.clone();
    }
    let module = path[..path.len() - 1].to_vec();
    let source = imports(&module, all)
        .into_iter()
        .find(|it| it.last() == path.last());
    source.map_or(module, |source| home(&source, all))
}

#[test]
fn sibling_modules_import_each_other_in_no_circle() {
    for root in CRATES {
        let (all, mut edges) = (modules(root), BTreeSet::new());
        for from in all.keys() {
            for to in imports(from, &all).iter().map(|it| home(it, &all)) {
                let shared = from
                    .iter()
                    .zip(&to)
                    .take_while(|(one, other)| one == other)
                    .count();
                if shared < from.len().min(to.len()) {
                    edges.insert((from[..=shared].join("::"), to[..=shared].join("::")));
                }
            }
        }
        assert!(
            !edges.is_empty() || all.len() < 10,
            "{root}: no imports were found"
        );
        // What is left once every edge to a module without imports is gone leads into a circle.
        while let Some(end) = edges
            .iter()
            .find(|(_, to)| edges.iter().all(|(from, _)| from != to))
            .cloned()
        {
            edges.retain(|(_, to)| *to != end.1);
        }
        assert!(edges.is_empty(), "{root}: {edges:?}");
    }
}

fn assert_free_of(root: &str, is_held: impl Fn(&str) -> bool, words: &[&str]) {
    for (module, code) in modules(root)
        .iter()
        .filter(|(it, _)| is_held(it.first().map_or("", |it| it)))
    {
        let found = words.iter().find(|word| code.contains(**word));
        assert_eq!(found, None, "{root}: {module:?}");
    }
}

#[test]
fn the_core_is_pure() {
    for root in &CRATES[2..4] {
        assert_free_of(
            root,
            |_| true,
            &[
                "std::fs",
                "std::time",
                "std::env",
                "std::process",
                "std::io",
            ],
        );
    }
}

#[test]
fn the_checker_and_the_rules_name_no_language() {
    assert_free_of(
        CRATES[2],
        |it| ["types", "check", "generate", "reduce"].contains(&it),
        &["Language"],
    );
}

#[test]
fn unsafe_stays_at_the_boundaries() {
    for root in CRATES {
        assert_free_of(root, |it| !["jvm", "coverage"].contains(&it), &["unsafe"]);
    }
}
