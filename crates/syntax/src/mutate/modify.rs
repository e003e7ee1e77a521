//! Gives a declaration a modifier, or another keyword.

use super::change::Change;
use super::draw::Draw;
use crate::tree::{Id, Role, Tree};
use subject::source::Language;

/// Modifiers, and `old>new` for a keyword. `+` joins two words.
fn choices(language: Language, role: Role) -> &'static str {
    use Language::{Groovy, Java, Kotlin, Scala};
    match (language, role) {
        (Scala, Role::Class) => {
            "case sealed abstract final private open transparent implicit class>trait trait>class object>class class>object"
        }
        (Scala, Role::Function) => {
            "inline inline transparent+inline implicit private protected final override infix def>val def>lazy+val"
        }
        (Scala, Role::Variable) => {
            "inline lazy final private implicit override val>var val>def val>given var>val val>inline+def"
        }
        (Scala, Role::Alias) => "opaque opaque private override final infix",
        (Scala, _) => "inline using implicit val var private+val override+val",
        (Kotlin, Role::Class) => {
            "data sealed abstract open private inner @JvmInline+value value enum annotation fun class>object class>interface object>class interface>class"
        }
        (Kotlin, Role::Function) => {
            "inline inline suspend suspend tailrec operator infix private open override internal external context(_:Any) context(c:UInt) companion"
        }
        (Kotlin, Role::Variable) => {
            "const lateinit inline private open override internal context(c:Int) companion val>var var>val"
        }
        (Kotlin, Role::Alias) => "private internal",
        (Kotlin, _) => "vararg vararg noinline crossinline val var",
        (Java, Role::Class) => {
            "static final abstract sealed private strictfp class>interface class>enum interface>class interface>@interface"
        }
        (Groovy, Role::Class) => {
            "static final abstract sealed private class>trait interface>trait class>interface class>enum"
        }
        (Java | Groovy, Role::Function) => {
            "static final private protected default synchronized abstract"
        }
        (Java | Groovy, Role::Variable) => "static final private volatile",
        (Java | Groovy, _) => "final",
    }
}

pub fn add(draw: &mut Draw<'_>) -> Option<Change> {
    let tree = draw.tree;
    let id = draw.node(|id| tree[id].role.declares())?;
    let choice = draw.pick(choices(tree[id].language, tree[id].role).split(' '))?;
    let choice = choice.replace('+', " ");
    if let Some((old, new)) = choice.split_once('>') {
        let index = tree.head(id).find(|&it| tree.token(it) == old)?;
        return Some(Change::replacing(draw.span_of(index), new));
    }
    if choice.split(' ').any(|it| tree.is_marked(id, &[it])) {
        return None;
    }
    Change::inserting(tree, after_modifiers(tree, id), &format!("{choice} "))
}

/// Some modifiers must stand next to the keyword.
fn after_modifiers(tree: &Tree, id: Id) -> usize {
    let modifiers = tree[id]
        .children
        .iter()
        .take_while(|&&it| tree[it].role == Role::Modifier);
    modifiers
        .last()
        .map_or(tree[id].span.start, |&it| tree[it].span.end)
}
