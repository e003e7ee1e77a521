//! Moves a run of declarations or statements into a class, a function or a lambda, which makes
//! them inner, local or captured.

use super::change::{Change, is_movable};
use super::draw::Draw;
use crate::indent::{indent_at, reindent};
use crate::tree::Role;
use subject::source::Language;

/// Around declarations, and around statements. `#` is a new name, and `%` the code.
#[rustfmt::skip]
fn frames(language: Language) -> [&'static [&'static str]; 2] {
    match language {
        Language::Scala => [
            &["class C#[T#] {%}", "trait C#[+T#] {%}", "object C# {%}", "def f#[T#](x#: T#) = {%}",
              "inline def f#(): Unit = {%}\ndef g# = f#()", "val v# = new {%}", "lazy val v# = {%}",
              "class C#(x#: Any)\nclass D# extends C#({%})", "def f#(x#: Any = {%}) = x#",
              "enum C# {\n  case K#%}"],
            &["(() => {%})()", "try {%} finally ()", "lazy val v# = {%}\nv#", "inline def f#() = {%}\nf#()",
              "new Object { def f#() = {%}}", "synchronized {%}", "scala.util.boundary {%}",
              "class C#(x#: Any)\nnew C#({%}) {}"],
        ],
        Language::Kotlin => [
            &["class C#<T#> {%}", "object C# {%}", "interface C#<out T#> {%}", "fun <T#> f#(x#: T#) {%}",
              "val v# = object {%}", "val v# = {%}", "class C# { companion object {%} }", "suspend fun f#() {%}",
              "class C#(x#: Any = object {%})", "enum class C# { K# {%} }",
              "inline fun <reified T#> f#() = object {%}\nval v# = f#<Int>()"],
            &["run {%}", "try {%} finally { println() }", "val v# = suspend {%}", "object { init {%} }",
              "val v# by lazy {%}", "fun f#(x#: () -> Any? = {%}) = x#()", "sequence<Int> {%}",
              "buildList {\n  add(1)%}", "open class C#(x#: Any?)\nobject : C#(run {%}) {}",
              "do {%} while (false)", "try { println() } finally {%}", "Runnable {%}"],
        ],
        Language::Java => [
            &["class C#<T#> {%}", "interface C# {%}", "record C#<T#>(T# x#) {%}", "enum C# { K# {%} }",
              "class C# { <T#> void f#(T# x#) {%} }", "class C# { Object v# = new Object() {%}; }",
              "class C# { static Runnable v# = () -> {%}; }", "class C# { C#(int x#) {%  super(); } }"],
            &["Runnable v# = () -> {%};", "try {%} finally { System.gc(); }", "new Object() {{%}};",
              "int v# = switch (0) { default -> {%  yield 0; } };", "class C# { C#() {%  super(); } }",
              "try { System.gc(); } finally {%}", "class C# { void f#() {%} }"],
        ],
        Language::Groovy => [
            &["class C#<T#> {%}", "trait C#<T#> {%}", "interface C# {%}", "enum C# { K# {%} }",
              "record C#(int x#) {%}", "def v# = new Object() {%}"],
            &["def v# = { ->%}", "Runnable v# = () -> {%}", "try {%} finally { println() }",
              "new Object() { def f#() {%} }", "''.with {%}", "for (x# in [1]) {%}"],
        ],
    }
}

pub fn enclose(draw: &mut Draw<'_>) -> Option<Change> {
    let (tree, language) = (draw.tree, draw.language);
    let has_items = |id| {
        tree[id].role.is_sequence() && tree[id].children.iter().any(|&it| is_movable(tree, it))
    };
    let is_whole_file = draw.rng.u8(..3) == 0;
    let parent = draw.node(|id| {
        tree[id].language == language
            && has_items(id)
            && (!is_whole_file || tree[id].role == Role::File)
    })?;
    let items = &tree[parent].children;
    // What follows a declaration may need it, so the run goes to the end.
    let starts = items.iter().filter(|&&it| is_movable(tree, it));
    let first = *if draw.rng.bool() {
        starts.min()?
    } else {
        draw.pick(starts)?
    };
    let span = tree[first].span.start..tree[*items.last()?].span.end;
    let has_statements = tree[parent].role == Role::Block
        || language == Language::Groovy
            && items
                .iter()
                .all(|&it| it < first || !matches!(tree[it].role, Role::Class | Role::Function));
    let frame = draw.pick(frames(language)[usize::from(has_statements)])?;
    let indent = indent_at(&tree.text, span.start);
    let body = reindent(&tree.text[span.clone()], indent, &format!("{indent}  "));
    let frame = reindent(
        &frame.replace('#', &tree.text.len().to_string()),
        "",
        indent,
    );
    Some(Change::replacing(
        span,
        &frame.replace('%', &format!("\n{indent}  {body}\n{indent}")),
    ))
}
