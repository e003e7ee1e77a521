//! Mutates the parse tree of a user's source file. An operator need not keep the program valid:
//! the compilers judge each mutant.

mod declarations;
mod expressions;
#[cfg(test)]
mod tests;
mod types;

use fastrand::Rng;

use subject::source::Language;
use syntax::edit::{Edit, apply};
use syntax::lexer::{Kind, Span};
use syntax::program::Program;
use syntax::tree::{Id, Role, Tree};

/// Quoted code is cut to this many characters.
const LONGEST_QUOTE: usize = 40;

/// Gives `None` if its draw found no place.
type Operator = fn(&mut Draw<'_>) -> Option<Mutation>;

pub const OPERATOR_COUNT: usize = OPERATORS.len();

const OPERATORS: &[Operator] = &[
    types::replace_name,
    types::replace_everywhere,
    types::simplify,
    types::omit,
    types::bound,
    types::variance,
    types::nullability,
    declarations::remove,
    declarations::remove_entry,
    declarations::remove_modifier,
    declarations::change_modifier,
    declarations::remove_annotation,
    declarations::rename,
    expressions::operator,
    expressions::literal,
    expressions::stub,
    expressions::unwrap,
    expressions::replace,
    expressions::cast,
];

/// The mutant, and what was done to get it.
pub fn mutate(
    program: &Program,
    language: Language,
    operator: usize,
    rng: &mut Rng,
) -> Option<(Program, String)> {
    let tree = &Tree::parse(program);
    let Mutation { edits, what } = OPERATORS[operator](&mut Draw {
        tree,
        language,
        rng,
    })?;
    let mutant = program.with_texts(&apply(&tree.text, &edits));
    (mutant.files.len() == program.files.len()).then_some((mutant, what))
}

struct Mutation {
    edits: Vec<Edit>,
    what: String,
}

struct Draw<'a> {
    tree: &'a Tree,
    language: Language,
    rng: &'a mut Rng,
}

impl<'a> Draw<'a> {
    fn pick<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        self.rng.choice(options.into_iter().collect::<Vec<_>>())
    }

    fn node(&mut self, fits: impl Fn(Id) -> bool) -> Option<Id> {
        self.pick(self.tree.ids().filter(|&id| fits(id)))
    }

    /// The indices of the tokens that fit, outside imports and package clauses.
    fn tokens(&self, fits: impl Fn(usize) -> bool) -> Vec<usize> {
        let tree = self.tree;
        let headers = tree.all(Role::Import).chain(tree.all(Role::Package));
        let headers: Vec<_> = headers.map(|id| tree.tokens_in(&tree[id].span)).collect();
        let is_code = |index: &usize| !headers.iter().any(|header| header.contains(index));
        (0..tree.tokens.len())
            .filter(|&index| fits(index))
            .filter(is_code)
            .collect()
    }

    fn token(&mut self, fits: impl Fn(usize) -> bool) -> Option<usize> {
        let fitting = self.tokens(fits);
        self.pick(fitting)
    }

    /// Replaces a token of one of the groups with another of its group.
    fn swap_within(&mut self, groups: &[&[&str]]) -> Option<Mutation> {
        let tree = self.tree;
        let group_of = |index| {
            groups
                .iter()
                .find(|group| group.contains(&tree.token(index)))
        };
        let index = self.token(|index| group_of(index).is_some())?;
        let other = self.pick(
            group_of(index)?
                .iter()
                .filter(|&&it| it != tree.token(index)),
        )?;
        Some(self.replacement(self.span_of(index), other))
    }

    fn span_of(&self, token: usize) -> Span {
        self.tree.tokens[token].span.clone()
    }

    fn replacement(&self, span: Span, new: &str) -> Mutation {
        Mutation {
            what: format!(
                "{} becomes {}",
                quote(&self.tree.text[span.clone()]),
                quote(new)
            ),
            edits: vec![Edit::replace(span, new)],
        }
    }

    /// `noun` says what the removed text is.
    fn removal(&self, noun: &str, mut edit: Edit) -> Mutation {
        let text = &self.tree.text;
        let what = format!("the {noun} {} is removed", quote(&text[edit.span.clone()]));
        let (before, after) = (&text[..edit.span.start], &text[edit.span.end..]);
        if after.starts_with(' ') && (before.is_empty() || before.ends_with([' ', '\n', '(', '<']))
        {
            edit.span.end += 1;
        } else if before.ends_with(' ') && after.starts_with(['>', ']', ')', ',']) {
            edit.span.start -= 1;
        }
        Mutation {
            edits: vec![edit],
            what,
        }
    }
}

fn is_word(tree: &Tree, index: usize) -> bool {
    tree.tokens
        .get(index)
        .is_some_and(|token| token.kind == Kind::Word)
}

/// Empty before the first token.
fn token_before(tree: &Tree, index: usize) -> &str {
    tree.token(index.wrapping_sub(1))
}

fn quote(code: &str) -> String {
    let code = code
        .replace('`', "")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    match code.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("`{}...`", &code[..cut]),
        None => format!("`{code}`"),
    }
}
