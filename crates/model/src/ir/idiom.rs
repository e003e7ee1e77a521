//! Idioms: source text with typed holes. `docs/idioms.md` describes their files.
//!
//! A tree holds the idioms that it uses, so a stored finding does not depend on those files.

use serde::{Deserialize, Serialize};

use super::ty::{Name, Ty, TypeParam};

/// Stands for a number that no other use of an idiom in the program has.
pub const UNIQUE: &str = "id";

/// No generated name has an underscore before a digit.
pub fn unique(number: usize) -> String {
    format!("_{number}")
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Idiom {
    /// `feature/form`.
    pub name: Name,
    pub dialect: Name,
    pub kind: IdiomKind,
    pub signature: Signature,
    pub code: String,
    /// At the top level. Each use gets its own, if they have a placeholder.
    pub declarations: Vec<String>,
    /// Classes in Java files, each with its name.
    pub java: Vec<(Name, String)>,
    pub imports: Vec<String>,
    pub flags: Vec<String>,
    /// The first release that takes it, unless all do.
    pub since: Option<String>,
    /// It runs each hole once, in their order, and has the value of the hole with this name.
    pub gives: Option<Name>,
    /// The rule of the language that it breaks.
    pub fault: Option<String>,
    /// Its code holds only where its declarations are compiled with it.
    pub is_joint: bool,
    /// A program that has it may get any verdict, so only a crash, a hang or bad classes count.
    pub is_crash_only: bool,
    /// Its features, by the names in `features::study`.
    pub study: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum IdiomKind {
    /// An expression, or a statement if its result is `Unit`.
    #[default]
    Code,
    /// Another way to write its result.
    Type,
    /// The way to write a class that only idioms make and take apart.
    Class,
    /// Flags that change no program's verdict.
    Flags,
    /// The same, as long as the program has no idiom of a later release.
    OlderLevel,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Signature {
    pub type_params: Vec<TypeParam>,
    pub demands: Vec<(Name, Demand)>,
    pub holes: Vec<Hole>,
    pub result: Ty,
    /// The compiler may see a subtype of the result.
    pub narrows: bool,
}

/// What a type argument must be, beyond its bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Demand {
    /// A top-level class that is written as its name and its arguments.
    Class,
    /// Such a class without type arguments.
    Reifiable,
    /// `null` is one of its values.
    Reference,
    /// It names no type variable.
    Closed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Hole {
    pub name: Name,
    /// `Unit` for statements.
    pub ty: Ty,
    /// The variables that the idiom declares for it.
    pub binders: Vec<Binder>,
    pub typing: HoleTyping,
    pub scope: HoleScope,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum HoleTyping {
    /// The value has no expected type, and may be of any subtype.
    #[default]
    Standalone,
    /// It has no expected type, and must have this very type.
    Exact,
    /// The idiom passes the type on as the expected one, and takes no other.
    Expected,
}

/// What stands between a hole and the code around the idiom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum HoleScope {
    #[default]
    Plain,
    Lambda,
    /// A class, or a lambda with a receiver. It hides `this`.
    Object,
    /// The hole is in the declarations, and sees nothing of that code.
    File,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Binder {
    pub name: Name,
    pub ty: Ty,
    pub narrows: bool,
    /// The hole whose value it has.
    pub source: Option<Name>,
}

impl Idiom {
    pub fn feature(&self) -> &str {
        self.name.split('/').next().unwrap_or_default()
    }

    pub fn declares_local_class(&self) -> bool {
        let mut words = self.code.split_whitespace();
        words.any(|it| ["class", "enum", "trait"].contains(&it))
    }

    pub fn is_statement(&self) -> bool {
        self.kind == IdiomKind::Code && self.signature.result == Ty::Unit
    }
}

impl Signature {
    pub fn types(&self) -> impl Iterator<Item = &Ty> {
        let binders = self
            .holes
            .iter()
            .flat_map(|hole| &hole.binders)
            .map(|it| &it.ty);
        let bounds = self.type_params.iter().map(|it| &it.bound);
        self.holes
            .iter()
            .map(|hole| &hole.ty)
            .chain(binders)
            .chain(bounds)
            .chain([&self.result])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece<'t> {
    Text(&'t str),
    Placeholder(&'t str),
}

/// Splits an idiom's text at each `$name`. `$$` is a dollar.
pub fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let (piece, rest) = match text.strip_prefix('$') {
            _ if text.is_empty() => return None,
            Some(rest) if rest.starts_with('$') => (Piece::Text("$"), &rest[1..]),
            Some(rest) => {
                let end = rest.find(|it: char| !it.is_ascii_alphanumeric());
                let (name, rest) = rest.split_at(end.unwrap_or(rest.len()));
                (Piece::Placeholder(name), rest)
            }
            None => {
                let (plain, rest) = text.split_at(text.find('$').unwrap_or(text.len()));
                (Piece::Text(plain), rest)
            }
        };
        text = rest;
        Some(piece)
    })
}
