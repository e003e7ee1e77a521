//! The independent type checker. It shares the relations in `types` with the generator, and none
//! of its reasoning: where the two disagree, the bug is ours.

mod classes;
mod expressions;
mod inference;
mod overrides;
mod statements;
mod structure;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::dialect::Dialect;
use crate::ir::{Expr, Name, Program, Site, Ty, TypeParam};
use crate::types::{Answer, Substitution, Types};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    WellTyped,
    /// Breaks the rules that the languages share. A language's coercions may still absorb it.
    IllTyped(String),
    /// We claim nothing about this program.
    Unsure(String),
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WellTyped => f.write_str("well typed"),
            Self::IllTyped(why) => write!(f, "ill typed: {why}"),
            Self::Unsure(why) => write!(f, "unsure: {why}"),
        }
    }
}

pub struct Report {
    /// The judgement once the `uncertain` annotations are written out.
    pub if_restored: Judgement,
    /// Omitted annotations that inference might fill in otherwise than intended.
    pub uncertain: Vec<Site>,
    /// The conditional that the checker is unsure of, if that is why it stopped.
    pub doubtful_conditional: Option<Site>,
    /// Whether some value stands where a proper supertype of its type is due.
    pub uses_subtyping: bool,
    /// Filled by [`check_with_types`] alone.
    types: Vec<(Site, Typing)>,
}

/// The types of one expression.
#[derive(Clone)]
pub struct Typing {
    pub own: Ty,
    /// What its context asks for; a receiver's asks for nothing.
    pub expected: Option<Ty>,
}

impl Report {
    pub fn judgement(&self) -> Judgement {
        match &self.if_restored {
            Judgement::WellTyped if !self.uncertain.is_empty() => {
                Judgement::Unsure("inference might not find an omitted type".into())
            }
            judgement => judgement.clone(),
        }
    }

    /// `None` for an implicit `this` and for the target of an assignment.
    pub fn typing(&self, expr: &Expr) -> Option<&Typing> {
        self.types
            .iter()
            .find(|(at, _)| *at == Site::of(expr))
            .map(|(_, typing)| typing)
    }
}

pub fn check(program: &Program, dialect: &Dialect) -> Report {
    Checker::run(program, dialect, false)
}

pub fn check_with_types(program: &Program, dialect: &Dialect) -> Report {
    Checker::run(program, dialect, true)
}

/// Checking stops at the first thing that is not certainly well typed.
type Checked<T = ()> = Result<T, Judgement>;

struct Local {
    name: Name,
    ty: Ty,
    mutable: bool,
    /// No smart cast or flow typing makes the compiler see a narrower type.
    exact: bool,
}

struct Checker<'a> {
    program: &'a Program,
    types: Types<'a>,
    /// The declaration being checked, for messages.
    place: Name,
    this: Option<Ty>,
    locals: Vec<Local>,
    /// The current declaration omits a type, so inference might absorb an error in it.
    infers: bool,
    records_types: bool,
    report: Report,
}

impl<'a> Checker<'a> {
    fn run(program: &'a Program, dialect: &'a Dialect, records_types: bool) -> Report {
        let mut checker = Checker {
            program,
            types: Types::new(dialect, &program.classes),
            place: Name::default(),
            this: None,
            locals: Vec::new(),
            infers: false,
            records_types,
            report: Report {
                if_restored: Judgement::WellTyped,
                uncertain: Vec::new(),
                doubtful_conditional: None,
                uses_subtyping: false,
                types: Vec::new(),
            },
        };
        if let Err(judgement) = checker.program() {
            checker.report.if_restored = judgement;
        }
        checker.report
    }

    fn program(&mut self) -> Checked {
        self.structure()?;
        let program = self.program;
        program
            .classes
            .iter()
            .try_for_each(|class| self.class(class))?;
        self.types.params.clear();
        self.this = None;
        program.functions.iter().try_for_each(|function| {
            self.enter(&function.name);
            self.require(function.body.is_some(), || {
                "a top-level function needs a body".into()
            })?;
            self.function(function)
        })
    }

    fn enter(&mut self, declaration: &Name) {
        self.place = declaration.clone();
        self.locals.clear();
        self.infers = false;
    }

    fn error(&self, message: String) -> Judgement {
        if self.infers {
            return self.doubt(&message);
        }
        Judgement::IllTyped(format!("{}: {message}", self.place))
    }

    fn doubt(&self, message: &str) -> Judgement {
        Judgement::Unsure(format!("{}: {message}", self.place))
    }

    fn require(&self, holds: bool, message: impl FnOnce() -> String) -> Checked {
        if holds {
            Ok(())
        } else {
            Err(self.error(message()))
        }
    }

    fn require_subtype(
        &self,
        found: &Ty,
        expected: &Ty,
        message: impl FnOnce() -> String,
    ) -> Checked {
        match self.types.subtype(found, expected) {
            Answer::Yes => Ok(()),
            Answer::No => Err(self.error(message())),
            Answer::Unknown => Err(self.doubt("a subtype test does not end")),
        }
    }

    /// Requires a type that values can have, with known names and arguments within bounds.
    fn well_formed(&self, ty: &Ty) -> Checked {
        match ty {
            Ty::Top => Ok(()),
            Ty::Unit => Err(self.doubt("Unit is used as a value's type")),
            Ty::Var(name) => self.require(self.types.param(name).is_some(), || {
                format!("unknown type {name}")
            }),
            Ty::Class(name, args) => {
                let class = self
                    .types
                    .class(name)
                    .ok_or_else(|| self.error(format!("unknown class {name}")))?;
                self.type_arguments(&class.type_params, args, Substitution::default())
                    .map(drop)
            }
        }
    }

    /// Requires `args` to suit `params`, and returns `outer` extended by them.
    fn type_arguments(
        &self,
        params: &[TypeParam],
        args: &[Ty],
        outer: Substitution,
    ) -> Checked<Substitution> {
        self.require(params.len() == args.len(), || {
            format!(
                "expected {} type arguments, found {}",
                params.len(),
                args.len()
            )
        })?;
        let substitution = outer.and(params, args);
        for (param, arg) in params.iter().zip(args) {
            self.well_formed(arg)?;
            let bound = substitution.apply(&param.bound);
            self.require_subtype(arg, &bound, || {
                format!("{arg} is not within the bound {bound}")
            })?;
        }
        Ok(substitution)
    }
}
