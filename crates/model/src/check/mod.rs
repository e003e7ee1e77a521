//! The independent type checker. It shares the relations in `types` with the generator, and none
//! of its reasoning: where the two disagree, the bug is ours.

mod arguments;
mod assignments;
mod branches;
mod call;
mod classes;
mod constructions;
mod evidence;
mod expressions;
mod fault_kind;
mod faults;
mod flow;
mod formation;
mod functions;
mod givens;
mod idioms;
mod inference;
mod inference_rule;
mod judgement;
mod lambdas;
mod matches;
mod members;
mod mismatches;
mod modifiers;
mod objects;
mod overloads;
mod overrides;
mod passing;
mod platform_types;
mod results;
mod scope;
mod statements;
mod strays;
mod structure;
mod surroundings;
#[cfg(test)]
mod tests;
mod unsolvable;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};

use crate::dialect::{Dialect, Feature};
use crate::ir::{Class, Expr, Function, Name, NodeId, NodeIds, Program, Ty};
use crate::types::{Answer, Types};
pub use fault_kind::FaultKind;
pub use faults::{Faults, ProvenFault};
pub use inference_rule::InferenceRule;
pub use judgement::Judgement;
use scope::{Frame, Local};
pub use surroundings::{Surroundings, surroundings};
use unsolvable::OpenCall;

pub struct Report {
    /// The judgement once the `uncertain` annotations are written out.
    pub if_restored: Judgement,
    /// Omitted annotations that inference might fill in otherwise than intended.
    pub uncertain: Vec<NodeId>,
    /// The code that the checker stopped at, unless it stopped at a declaration.
    pub culprit: Option<Culprit>,
    /// The fault that was let through. The judgement is that of the rest of the program.
    pub fault: Option<ProvenFault>,
    proofs: Vec<(NodeId, InferenceRule)>,
    uses_subtyping: bool,
    /// Filled for [`Typings`] alone.
    types: Vec<(NodeId, Typing)>,
    surroundings: Vec<Surroundings>,
}

pub enum Culprit {
    /// Any value of this type could stand in its place.
    Expr(NodeId, Ty),
    Stmt(NodeId),
}

/// The types of one expression.
#[derive(Clone)]
pub struct Typing {
    pub own: Ty,
    /// What its context asks for; a receiver's asks for nothing.
    pub expected: Option<Ty>,
}

impl Typing {
    /// The expected type, if it is another than its own and than the top type.
    pub fn widened(&self) -> Option<&Ty> {
        (self.expected.as_ref()).filter(|it| **it != self.own && *it.without_null() != Ty::Top)
    }
}

impl Report {
    /// What the claim rests on, besides the rules for written types.
    pub fn inference_rules(&self) -> BTreeSet<InferenceRule> {
        self.proofs.iter().map(|(_, rule)| *rule).collect()
    }

    pub fn judgement(&self) -> Judgement {
        match &self.if_restored {
            Judgement::WellTyped if !self.uncertain.is_empty() => {
                Judgement::Unsure("inference might not find an omitted type".into())
            }
            judgement => judgement.clone(),
        }
    }
}

pub fn check(program: &Program, dialect: &Dialect) -> Report {
    check_allowing(program, dialect, Faults::None)
}

pub fn check_allowing(program: &Program, dialect: &Dialect, faults: Faults) -> Report {
    Checker::run(program, dialect, faults, Record::Nothing)
}

/// The types of a program's expressions.
pub struct Typings<'p> {
    pub ids: NodeIds<'p>,
    types: HashMap<NodeId, Typing>,
    /// Whether some value stands where a proper supertype of its type is expected.
    pub uses_subtyping: bool,
}

impl<'p> Typings<'p> {
    /// The program may have one fault.
    pub fn of(program: &'p Program, dialect: &Dialect) -> Self {
        let mut report = Checker::run(program, dialect, Faults::None, Record::Types);
        if report.if_restored != Judgement::WellTyped {
            report = Checker::run(program, dialect, Faults::One, Record::Types);
        }
        Self {
            ids: NodeIds::new(program),
            types: report.types.into_iter().rev().collect(),
            uses_subtyping: report.uses_subtyping,
        }
    }

    /// `None` for the target of an assignment, and for what only says how a receiver is passed.
    pub fn get(&self, expr: &Expr) -> Option<&Typing> {
        self.types.get(&self.ids.of(expr))
    }
}

/// Checking stops at the first thing that is not certainly well typed.
type Checked<T = ()> = Result<T, Judgement>;

/// What the report is to say of expressions.
#[derive(Clone, Copy)]
enum Record<'a> {
    Nothing,
    Types,
    Surroundings(&'a [NodeId]),
}

struct Checker<'a> {
    program: &'a Program,
    ids: NodeIds<'a>,
    types: Types<'a>,
    /// The declaration being checked, for messages.
    place: Name,
    /// The named function or method whose body is being checked.
    function: Option<&'a Function>,
    /// The named class around the code, even where `this` is hidden.
    class: Option<&'a Class>,
    frame: Frame,
    locals: Vec<Local>,
    /// Some variable of each of these types has been tested or cast, and so may be seen narrower.
    narrowed: Vec<Ty>,
    /// The types of values from Java, perhaps, that a test has shown to be null here.
    null_here: Vec<Ty>,
    /// Each pair is a function with an inferred result, and one that its body refers to.
    dependencies: Vec<(&'a Function, &'a Name)>,
    /// The current declaration omits a type, so inference might absorb an error in it.
    infers: bool,
    /// The code is a parameter's default value.
    is_in_default: bool,
    /// The program has a Java class, or calls a library.
    has_java: bool,
    records: Record<'a>,
    report: Report,

    faults: Faults,
    fault: RefCell<Option<ProvenFault>>,
    /// The nodes around the one being checked, outermost first.
    trail: Vec<NodeId>,
    /// The source spells out the type being checked.
    is_spelled: Cell<bool>,
    /// No compiler can take any code so far in this declaration for dead.
    are_paths_open: bool,
    /// The top-level class around the code, even where that is a static function.
    outermost: Option<&'a Name>,
    open_calls: Vec<OpenCall>,
}

impl<'a> Checker<'a> {
    fn run(
        program: &'a Program,
        dialect: &'a Dialect,
        faults: Faults,
        records: Record<'a>,
    ) -> Report {
        let mut checker = Checker {
            program,
            ids: NodeIds::new(program),
            types: Types::new(dialect, program),
            place: Name::default(),
            function: None,
            class: None,
            frame: Frame::default(),
            locals: Vec::new(),
            narrowed: Vec::new(),
            null_here: Vec::new(),
            dependencies: Vec::new(),
            infers: false,
            records,
            report: Report {
                if_restored: Judgement::WellTyped,
                uncertain: Vec::new(),
                culprit: None,
                fault: None,
                proofs: Vec::new(),
                uses_subtyping: false,
                types: Vec::new(),
                surroundings: Vec::new(),
            },
            faults,
            fault: RefCell::new(None),
            trail: Vec::new(),
            is_spelled: Cell::new(false),
            are_paths_open: true,
            outermost: None,
            open_calls: Vec::new(),
            is_in_default: false,
            has_java: platform_types::has_java(program),
        };
        match checker.program() {
            Ok(()) => checker.restore_unproven(),
            Err(judgement) => checker.report.if_restored = judgement,
        }
        checker.report.fault = checker.fault.into_inner();
        checker.report
    }

    /// Names the expression that checking stopped at, unless one inside it is named.
    fn blame(&mut self, expr: &Expr, expected: &Ty) {
        let culprit = || Culprit::Expr(self.ids.of(expr), expected.clone());
        self.report.culprit.get_or_insert_with(culprit);
    }

    fn allows_fault(&self) -> bool {
        self.faults == Faults::One
    }

    fn program(&mut self) -> Checked {
        self.structure()?;
        self.program_idioms()?;
        let program = self.program;
        program
            .aliases
            .iter()
            .try_for_each(|alias| self.at(alias, |this| this.alias(alias)))?;
        program
            .classes
            .iter()
            .try_for_each(|class| self.scoped(|this| this.at(class, |this| this.class(class))))?;
        self.types.params.clear();
        (self.class, self.frame) = (None, Frame::default());
        program
            .functions
            .iter()
            .try_for_each(|function| self.at(function, |this| this.top_level_function(function)))?;
        self.break_result_cycles();
        Ok(())
    }

    fn enter(&mut self, declaration: &Name) {
        self.place = declaration.clone();
        self.function = None;
        self.locals.clear();
        self.narrowed.clear();
        self.infers = false;
        self.types.is_apart_from_java = !self.has_java;
        self.are_paths_open = true;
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
            Answer::Unknown => Err(self.doubt("a subtype test has no certain answer")),
        }
    }

    /// For what may be valid, or is valid in some language only.
    fn unsure_unless(&self, holds: bool, doubt: &str) -> Checked {
        if holds {
            Ok(())
        } else {
            Err(self.doubt(doubt))
        }
    }

    fn needs(&self, feature: Feature) -> Checked {
        if self.types.dialect.has(feature) {
            return Ok(());
        }
        Err(self.doubt(&format!("this language has no {}", feature.summary())))
    }
}
