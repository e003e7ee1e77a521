//! Takes a piece of a donor into another program, and repairs the names that it leaves behind.

use std::collections::BTreeSet;

use super::change::Change;
use super::draw::Draw;
use crate::indent::{indent_at, reindent};
use crate::lexer::Span;
use crate::tree::{Id, Role, Tree};
use subject::source::Language;

/// Of all the declarations that come along.
const MOST_CARRIED_BYTES: usize = 1_500;
const MOST_DEPTH: usize = 6;
/// They mean nothing at the top level.
const MEMBER_MODIFIERS: [&str; 6] = [
    "public ",
    "private ",
    "protected ",
    "override ",
    "static ",
    "inner ",
];

pub struct Loan<'a, 'd> {
    draw: &'a mut Draw<'d>,
    donor: &'a Tree,
    /// Where the piece goes.
    site: Id,
    /// The donor's declarations that come along.
    carried: BTreeSet<Id>,
    declarations: Vec<String>,
    /// What stands for each of the donor's type parameters.
    types: Vec<(String, String)>,
}

impl<'a, 'd> Loan<'a, 'd> {
    pub fn new(draw: &'a mut Draw<'d>, donor: &'a Tree, site: Id) -> Self {
        Self {
            draw,
            donor,
            site,
            carried: BTreeSet::new(),
            declarations: Vec::new(),
            types: Vec::new(),
        }
    }

    /// The repaired piece at the margin, or `None` if it needs too much.
    pub fn take(&mut self, piece: Id) -> Option<String> {
        self.repaired(piece, 0)
    }

    /// Adds the declarations and the imports that the pieces need.
    pub fn settle(self, change: Change) -> Change {
        let Self {
            donor,
            declarations,
            ..
        } = self;
        let is_used = |name: &str| {
            let edits = change.edits.iter().map(|it| &it.text);
            edits.chain(&declarations).any(|it| it.contains(name))
        };
        let is_needed = |&import: &Id| {
            let words = donor.words(donor.span(import));
            let is_own = |word: &Span| {
                donor
                    .all(Role::Name)
                    .any(|it| donor.source(it) == &donor.text[word.clone()])
            };
            donor[import].language == self.draw.language
                && donor.name(import).is_none_or(is_used)
                && !words.iter().any(is_own)
        };
        Change {
            file: self.draw.tree.file_of(self.site),
            imports: donor
                .all(Role::Import)
                .filter(is_needed)
                .map(|it| donor.source(it).to_owned())
                .collect(),
            declarations,
            ..change
        }
    }

    fn repaired(&mut self, piece: Id, depth: usize) -> Option<String> {
        let (donor, span) = (self.donor, self.donor.span(piece));
        if depth > MOST_DEPTH {
            return None;
        }
        let inside = donor[piece]
            .descendants
            .clone()
            .filter(|&it| donor[it].role == Role::Name && donor[it].parent != piece);
        let own: Vec<&str> = inside.map(|it| donor.source(it)).collect();
        let (visible, parameters) = (
            donor.visible(piece),
            donor.visible_type_parameters(donor[piece].parent),
        );
        let (mut text, mut done) = (String::new(), span.start);
        for place in donor.words(span.clone()) {
            let word = &donor.text[place.clone()];
            if own.contains(&word) || donor.follows_selector(place.start) || place.end > span.end {
                continue;
            }
            let new = match visible.iter().find(|&&it| donor.name(it) == Some(word)) {
                _ if parameters.contains(&word) => self.type_for(word)?,
                Some(&it) if it == piece => self.new_name(word),
                Some(&it) if donor.is_variable(it) => self.value_for(it, depth)?,
                Some(&it) => self.carry(it, depth)?,
                None => continue,
            };
            text.extend([&donor.text[done..place.start], &new]);
            done = place.end;
        }
        text.push_str(&donor.text[done..span.end]);
        Some(reindent(&text, indent_at(&donor.text, span.start), ""))
    }

    fn type_for(&mut self, parameter: &str) -> Option<String> {
        if let Some((_, ty)) = self.types.iter().find(|it| it.0 == parameter) {
            return Some(ty.clone());
        }
        let own = self
            .draw
            .pick(self.draw.tree.visible_type_parameters(self.site));
        let ty = own.or_else(|| self.draw.some_type(false))?.to_owned();
        self.types.push((parameter.to_owned(), ty.clone()));
        Some(ty)
    }

    /// One of the site's variables, or else a value of the variable's own type.
    fn value_for(&mut self, variable: Id, depth: usize) -> Option<String> {
        let (donor, tree) = (self.donor, self.draw.tree);
        let own = self
            .draw
            .pick(tree.visible_variables(self.site))
            .and_then(|it| tree.name(it));
        let stand_in = match (donor.declared_type(variable), donor.value(variable)) {
            _ if own.is_some() && self.draw.rng.u8(..3) == 0 => None,
            (Some(ty), _) => self
                .repaired(ty, depth + 1)
                .map(|ty| match self.draw.language {
                    Language::Scala => format!("(??? : {ty})"),
                    Language::Kotlin => format!("(null as {ty})"),
                    Language::Java | Language::Groovy => format!("(({ty}) (Object) null)"),
                }),
            (None, Some(value)) => self.repaired(value, depth + 1).map(|it| format!("({it})")),
            (None, None) => None,
        };
        stand_in.or(own.map(str::to_owned))
    }

    /// Brings a declaration to the top level, with its overloads and its companion.
    fn carry(&mut self, declaration: Id, depth: usize) -> Option<String> {
        let (donor, tree) = (self.donor, self.draw.tree);
        let name = donor.name(declaration)?;
        if self.draw.language == Language::Java && donor[declaration].role == Role::Function {
            let own = tree
                .visible(self.site)
                .into_iter()
                .filter(|&it| tree[it].role == Role::Function);
            return tree.name(self.draw.pick(own)?).map(str::to_owned);
        }
        for &it in &donor[donor[declaration].parent].children {
            if donor.name(it) != Some(name) || !self.carried.insert(it) {
                continue;
            }
            if self
                .carried
                .iter()
                .map(|&it| donor[it].span.len())
                .sum::<usize>()
                > MOST_CARRIED_BYTES
            {
                return None;
            }
            let repaired = self.repaired(it, depth + 1)?;
            let mut text = repaired.as_str();
            while let Some(rest) = MEMBER_MODIFIERS.iter().find_map(|it| text.strip_prefix(it)) {
                text = rest;
            }
            self.declarations.push(text.to_owned());
        }
        Some(self.new_name(name))
    }

    fn new_name(&self, name: &str) -> String {
        let is_free = |it: &String| self.draw.tree.places(it).is_empty();
        let numbered = (2..).map(|number| format!("{name}{number}"));
        std::iter::once(name.to_owned())
            .chain(numbered)
            .find(is_free)
            .expect("a program has only so many names")
    }
}
