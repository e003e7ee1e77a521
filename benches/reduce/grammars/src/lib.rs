//! Measures how much of the source in a folder each candidate grammar can parse.

use std::time::Instant;
use std::{env, fs};

use tree_sitter::{Language, Node, Parser};
use walkdir::WalkDir;

/// Each candidate is a name, an extension and a grammar. Rival grammars export the same C symbol,
/// so they are measured by separate programs.
pub fn measure(candidates: Vec<(&str, &str, Language)>) {
    let folder = env::args().nth(1).expect("a folder of source files");
    println!("| Grammar | Files | Without an error | Bytes inside errors | MB/s |");
    for (name, extension, language) in candidates {
        let texts: Vec<String> = WalkDir::new(&folder)
            .into_iter()
            .flatten()
            .filter(|entry| entry.path().extension().is_some_and(|it| it == extension))
            .filter_map(|entry| fs::read_to_string(entry.path()).ok())
            .collect();
        let mut parser = Parser::new();
        parser.set_language(&language).expect("the grammar fits");
        let (mut clean, mut lost, start) = (0, 0, Instant::now());
        for text in &texts {
            let tree = parser.parse(text, None).expect("nothing cancels the parse");
            clean += usize::from(!tree.root_node().has_error());
            lost += bytes_in_errors(tree.root_node());
        }
        let bytes = texts.iter().map(String::len).sum::<usize>() as f64;
        println!(
            "| {name} | {} | {:.1}% | {:.2}% | {:.1} |",
            texts.len(),
            100.0 * clean as f64 / texts.len() as f64,
            100.0 * lost as f64 / bytes,
            bytes / 1e6 / start.elapsed().as_secs_f64()
        );
    }
}

fn bytes_in_errors(node: Node) -> usize {
    if node.is_error() {
        return node.byte_range().len();
    }
    let mut cursor = node.walk();
    let broken = node.children(&mut cursor).filter(Node::has_error);
    broken.map(bytes_in_errors).sum()
}
