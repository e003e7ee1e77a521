fn main() {
    grammars::measure(vec![
        (
            "tree-sitter-kotlin-sg",
            "kt",
            tree_sitter_kotlin_sg::LANGUAGE.into(),
        ),
        (
            "dekobon-tree-sitter-groovy",
            "groovy",
            dekobon_tree_sitter_groovy::LANGUAGE.into(),
        ),
    ]);
}
