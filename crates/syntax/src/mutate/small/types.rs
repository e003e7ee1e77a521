//! Operators on types.

use crate::edit::Edit;
use crate::mutate::draw::{Draw, Mutation, is_word, quote, token_before};
use crate::tree::{Role, Tree};
use subject::source::Language;

use crate::mutate::type_names::{end_of_type, is_type_name, takes_arguments};

pub fn replace_name(draw: &mut Draw<'_>) -> Option<Mutation> {
    let index = draw.type_name()?;
    let other = draw.some_type(takes_arguments(draw.tree, index))?;
    Some(draw.replacement(draw.span_of(index), other))
}

/// A type seldom can change in one place alone.
pub fn replace_everywhere(draw: &mut Draw<'_>) -> Option<Mutation> {
    let (tree, index) = (draw.tree, draw.type_name()?);
    let (old, new) = (
        tree.token(index),
        draw.some_type(takes_arguments(tree, index))?,
    );
    let uses = draw.tokens(|index| tree.token(index) == old && is_type_name(tree, index));
    Some(Mutation {
        edits: uses
            .iter()
            .map(|&index| Edit::replace(draw.span_of(index), new))
            .collect(),
        what: format!("{} becomes {} everywhere", quote(old), quote(new)),
    })
}

/// Drops a generic type's arguments, or replaces the whole type.
pub fn simplify(draw: &mut Draw<'_>) -> Option<Mutation> {
    let tree = draw.tree;
    let index = draw.token(|index| is_word(tree, index) && end_of_type(tree, index) > index + 1)?;
    let (name, end) = (
        draw.span_of(index),
        draw.span_of(end_of_type(tree, index) - 1).end,
    );
    Some(match draw.rng.u8(..3) {
        0 if is_type_name(tree, index) => {
            let other = draw.some_type(false)?;
            draw.replacement(name.start..end, other)
        }
        1 if token_before(tree, index) == "new" => {
            let is_diamond = tree.token(index + 2) == ">";
            let argument = if is_diamond {
                draw.some_type(false)?
            } else {
                ""
            };
            draw.replacement(
                name.start..end,
                &format!("{}<{argument}>", tree.token(index)),
            )
        }
        _ => draw.removal("list of type arguments", Edit::delete(name.end..end)),
    })
}

/// Leaves a declared type to inference, or writes out one that was.
pub fn omit(draw: &mut Draw<'_>) -> Option<Mutation> {
    let tree = draw.tree;
    let inferred = match draw.language {
        Language::Java => "var",
        Language::Groovy => "def",
        Language::Kotlin | Language::Scala => {
            let id = draw.node(|id| tree[id].role.declares() && tree[id].role != Role::Class)?;
            return Some(match tree.child(id, Role::Type) {
                Some(ty) => draw.removal("type", Edit::remove(tree, ty)),
                None if tree[id].role == Role::Variable => {
                    let (name, ty) = (tree.child(id, Role::Name)?, draw.some_type(false)?);
                    draw.replacement(tree.span(name), &format!("{}: {ty}", tree.source(name)))
                }
                None => return None,
            });
        }
    };
    let index = draw.token(|index| {
        let is_type = is_type_name(tree, index) || ["var", "def"].contains(&tree.token(index));
        is_type && is_word(tree, end_of_type(tree, index))
    })?;
    let span = draw.span_of(index).start..draw.span_of(end_of_type(tree, index) - 1).end;
    let new = if is_type_name(tree, index) {
        inferred
    } else {
        draw.some_type(false)?
    };
    Some(draw.replacement(span, new))
}

/// Removes a type parameter's bound, or adds one.
pub fn bound(draw: &mut Draw<'_>) -> Option<Mutation> {
    const BEFORE_PARAMETER: [&str; 8] = ["<", "[", ",", "in", "out", "reified", "+", "-"];
    let tree = draw.tree;
    let sign = match draw.language {
        Language::Kotlin => ":",
        Language::Scala => "<:",
        Language::Java | Language::Groovy => "extends",
    };
    let index = draw.token(|index| {
        (is_type_name(tree, index) || tree.token(index) == "?")
            && BEFORE_PARAMETER.contains(&token_before(tree, index))
            && (tree.token(index + 1) == sign || is_type_parameter(tree, index))
    })?;
    if tree.token(index + 1) != sign {
        let bounded = format!("{} {sign} {}", tree.token(index), draw.some_type(false)?);
        return Some(draw.replacement(draw.span_of(index), &bounded));
    }
    let mut end = end_of_type(tree, index + 2);
    end += usize::from(tree.token(end) == "?");
    let span = draw.span_of(index + 1).start..tree.tokens.get(end - 1)?.span.end;
    Some(draw.removal("bound", Edit::delete(span)))
}

/// Whether the token is the first mention of a name in a list of type parameters.
fn is_type_parameter(tree: &Tree, index: usize) -> bool {
    let at = tree.tokens[index].span.start;
    tree.all(Role::TypeParameters).any(|list| {
        let places = tree.places(tree.token(index)).iter();
        places
            .map(|place| place.start)
            .find(|start| tree[list].span.contains(start))
            == Some(at)
    })
}

/// Adds, flips or removes a variance, at a declaration or at a use.
pub fn variance(draw: &mut Draw<'_>) -> Option<Mutation> {
    let tree = draw.tree;
    let marks: &[&str] = match draw.language {
        Language::Kotlin => &["", "out ", "in "],
        Language::Scala => &["", "+", "-", "? <: "],
        Language::Java | Language::Groovy => &["", "? extends ", "? super "],
    };
    let is_mark =
        |index| ["out", "in", "+", "-", "?", "extends", "super", "<:"].contains(&tree.token(index));
    let name_from = |first: usize| (first..).find(|&index| !is_mark(index)).unwrap_or(first);
    let first = draw.token(|index| {
        ["<", "[", ","].contains(&token_before(tree, index)) && is_type_name(tree, name_from(index))
    })?;
    let name = name_from(first);
    let new = format!("{}{}", draw.pick(marks)?, tree.token(name));
    Some(draw.replacement(draw.span_of(first).start..draw.span_of(name).end, &new))
}

pub fn nullability(draw: &mut Draw<'_>) -> Option<Mutation> {
    let tree = draw.tree;
    if draw.language != Language::Kotlin {
        return None;
    }
    if draw.rng.bool() {
        let id = draw.node(|id| tree[id].role == Role::Expression)?;
        let code = tree.source(id);
        let new = code
            .strip_suffix("!!")
            .map_or_else(|| format!("{code}!!"), str::to_owned);
        return Some(draw.replacement(tree.span(id), &new));
    }
    let index = draw.type_name()?;
    let end = end_of_type(tree, index);
    let plain = draw.span_of(index).start..draw.span_of(end - 1).end;
    Some(match tree.token(end) {
        "?" => draw.replacement(plain.start..draw.span_of(end).end, &tree.text[plain]),
        _ => draw.replacement(plain.clone(), &format!("{}?", &tree.text[plain])),
    })
}
