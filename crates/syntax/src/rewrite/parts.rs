//! A program of one file, as top-level items that can go into other files.

use crate::indent::starts_line;
use crate::tree::{Id, Role, Tree};
use subject::source::{Language, SourceFile};

/// Each ties a declaration to its file.
const FILE_BOUND: [&str; 6] = ["sealed", "Sealed", "opaque", "file", "module", "end"];

/// In Kotlin, only a property's own file sees its backing field's type, or whether it has a value.
const KOTLIN_FILE_BOUND: [&str; 2] = ["field", "isInitialized"];

pub struct Parts<'t> {
    tree: &'t Tree,
    pub language: Language,
    /// The package clause and the imports, which each file needs.
    header: &'t str,
    pub items: Vec<Id>,
}

impl<'t> Parts<'t> {
    pub fn of(tree: &'t Tree) -> Option<Self> {
        let &[file] = &tree[Tree::ROOT].children[..] else {
            return None;
        };
        let is_header = |id: &Id| matches!(tree[*id].role, Role::Package | Role::Import);
        let all = &tree[file].children;
        let (header, items) = all.split_at(all.iter().position(|it| !is_header(it))?);
        let language = tree[file].language;
        // In these two, such an import hides a class of another file, and not one of its own.
        let hides = |&id: &Id| {
            let import = tree.source(id);
            matches!(language, Language::Scala | Language::Groovy)
                && tree[id].role == Role::Import
                && tree.name(id).is_none()
                && !["groovy.transform", "language."]
                    .iter()
                    .any(|it| import.contains(it))
        };
        let is_whole = |&id: &Id| {
            let is_stray = tree[id].role == Role::Expression && language != Language::Groovy;
            starts_line(&tree.text, tree[id].span.start)
                && !is_header(&id)
                && !is_stray
                && !tree.is_marked(id, &["private", "protected", "package"])
                && (language != Language::Java || tree[id].role == Role::Class)
        };
        let is_absent = |word: &&str| tree.places(word).is_empty();
        // A copy of a package with a body would define its members again.
        let is_copyable =
            |&id: &Id| tree.child(id, Role::Members).is_none() && !tree.source(id).contains('\n');
        let is_plain = items.iter().all(is_whole)
            && header.iter().all(|it| is_copyable(it) && !hides(it))
            && FILE_BOUND.iter().all(is_absent)
            && (language != Language::Kotlin || KOTLIN_FILE_BOUND.iter().all(is_absent));
        is_plain.then(|| Self {
            tree,
            language,
            header: &tree.text[..header.last().map_or(0, |&it| tree[it].span.end)],
            items: items.to_vec(),
        })
    }

    pub fn main_name(&self) -> &str {
        &self.tree.program.files[0].name
    }

    pub fn file(&self, name: String, items: &[Id]) -> SourceFile {
        let texts = items.iter().map(|&it| self.tree.source(it));
        let parts: Vec<&str> = std::iter::once(self.header).chain(texts).collect();
        SourceFile {
            name,
            text: parts.join("\n").trim_start().to_owned() + "\n",
        }
    }

    /// Gives each class of `items` a file, with its companion. Also returns what is left.
    pub fn file_for_each_class(&self, items: &[Id]) -> (Vec<SourceFile>, Vec<Id>) {
        let (tree, mut files, mut rest) = (self.tree, Vec::new(), Vec::new());
        for &item in items {
            let namesakes: Vec<Id> = items
                .iter()
                .copied()
                .filter(|&it| tree.name(it) == tree.name(item))
                .collect();
            let is_class =
                |&it: &Id| tree[it].role == Role::Class && !tree.is_marked(it, &["implicit"]);
            let name = tree.name(item).filter(|it| {
                namesakes.iter().all(is_class) && it.chars().all(char::is_alphanumeric)
            });
            match name.map(|it| format!("{it}.{}", self.language.extension())) {
                Some(name) if !self.main_name().ends_with(&name) => {
                    files.extend((namesakes[0] == item).then(|| self.file(name, &namesakes)));
                }
                _ => rest.push(item),
            }
        }
        (files, rest)
    }
}
