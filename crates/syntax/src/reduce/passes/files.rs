//! Drops a project's files, and merges what is left.

use std::collections::HashSet;

use anyhow::Result;

use super::slice::path_of;
use crate::edit::{Change, Edit, apply};
use crate::lexer::Span;
use crate::program::Program;
use crate::reduce::draft::Draft;
use crate::reduce::search::Search;
use crate::tree::{Id, Role, Tree};
use subject::source::{Language, without_sole_stage};

/// Drops the files that no other file names, for as long as that helps. Any other file would be
/// missed, so it is left to the passes that first remove its uses.
pub fn drop_unused(search: &mut Search) -> Result<()> {
    while search.best().files.len() > 1 {
        let before = search.size();
        let tree = &Tree::parse(search.best());
        let unused = tree
            .all(Role::File)
            .filter(|&file| tree.uses(file).is_empty());
        let removals = unused.map(|file| vec![Edit::remove(tree, file)]).collect();
        Draft::new(search, tree).in_groups(removals)?;
        if search.size() == before {
            break;
        }
    }
    Ok(())
}

pub fn merge(search: &mut Search) -> Result<()> {
    if search.best().files.len() > 1 {
        let tree = &Tree::parse(search.best());
        Draft::new(search, tree).first(&[into_one_package(tree)])?;
    }
    while search.best().files.len() > 1 {
        let tree = &Tree::parse(search.best());
        let files = &tree[Tree::ROOT].children;
        let pairs = (0..files.len())
            .flat_map(|host| (host + 1..files.len()).map(move |guest| (host, guest)));
        let merges = pairs
            .filter(|&(host, guest)| tree[files[host]].language == tree[files[guest]].language)
            .map(|(host, guest)| ((), merged(tree, host, guest)));
        if search.first_kept(merges)?.is_none() {
            break;
        }
    }
    Ok(())
}

/// Removes every package clause, and the imports from those packages.
fn into_one_package(tree: &Tree) -> Change {
    let packages: HashSet<&str> = tree
        .all(Role::Package)
        .map(|id| path_of(tree.source(id)))
        .collect();
    let is_own = |&import: &Id| {
        let path = path_of(tree.source(import));
        packages.contains(path)
            || path
                .rsplit_once('.')
                .is_some_and(|(package, _)| packages.contains(package))
    };
    let clauses = tree
        .all(Role::Package)
        .chain(tree.all(Role::Import).filter(is_own));
    clauses.map(|id| Edit::remove(tree, id)).collect()
}

fn merged(tree: &Tree, host: usize, guest: usize) -> Program {
    let files = [host, guest].map(|index| tree[Tree::ROOT].children[index]);
    let package = tree.children(files[0], Role::Package);
    let imports = files
        .iter()
        .flat_map(|&file| tree.children(file, Role::Import));
    let mut seen = HashSet::new();
    let header = package
        .chain(imports)
        .map(|id| tree.source(id))
        .filter(|line| seen.insert(*line));
    let mut text: String = header.flat_map(|line| [line, "\n"]).collect();
    for file in files {
        text += &declarations(tree, file);
        text.push('\n');
    }
    let mut program = tree.program.clone();
    program.files[host].text = text;
    program.files.remove(guest);
    Program {
        files: without_sole_stage(program.files),
    }
}

/// A file without its header. Java allows a public class only in a file of its name.
fn declarations(tree: &Tree, file: Id) -> String {
    let header = tree
        .children(file, Role::Package)
        .chain(tree.children(file, Role::Import));
    let public = tree
        .children(file, Role::Class)
        .flat_map(|class| tree.head(class))
        .filter(|&index| tree[file].language == Language::Java && tree.token(index) == "public")
        .map(|index| tree.tokens[index].span.clone());
    let start = tree[file].span.start;
    let local = |span: Span| Edit::delete(span.start - start..span.end - start);
    let edits: Vec<Edit> = header
        .map(|id| tree.span(id))
        .chain(public)
        .map(local)
        .collect();
    apply(tree.source(file), &edits)
}
