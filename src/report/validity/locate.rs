//! Finds where a node of the tree stands in the source, by printing a marker in its place.

use model::dialect::Dialect;
use model::ir::{Expr, Name, Program, Tree, Ty};
use model::print::print;

const MARKER: Name = Name::new_inline("\u{1}");

/// Each index counts visits of the walk of that kind of node.
pub struct Locator<'a> {
    program: &'a Program,
    dialect: &'a Dialect,
    source: String,
    line: usize,
}

impl<'a> Locator<'a> {
    pub fn new(program: &'a Program, dialect: &'a Dialect, line: usize) -> Self {
        Self {
            program,
            dialect,
            source: print(program, dialect),
            line,
        }
    }

    /// The expression's text, if it is on the line.
    pub fn expr(&self, index: usize) -> Option<&str> {
        let (before, after) = self.split(|program| {
            let mut visits = 0..;
            program.walk_exprs(&mut |expr| {
                if visits.next() == Some(index) {
                    *expr = Expr::Var(MARKER);
                }
            });
        })?;
        self.source.strip_prefix(&before)?.strip_suffix(&after)
    }

    /// Whether this type is written on the line, with arguments.
    pub fn has_type(&self, index: usize) -> bool {
        let mark = |program: &mut Program| {
            let mut visits = 0..;
            program.walk_types(&mut |ty| {
                if let (true, Ty::Class(_, args)) = (visits.next() == Some(index), ty) {
                    args.fill(Ty::Var(MARKER));
                }
            });
        };
        self.split(mark).is_some()
    }

    pub fn has_method(&self, class: usize, method: usize) -> bool {
        self.split(|program| program.classes[class].methods[method].name = MARKER)
            .is_some()
    }

    /// The text around the marker, if that is on the line.
    fn split(&self, mark: impl FnOnce(&mut Program)) -> Option<(String, String)> {
        let mut marked = self.program.clone();
        mark(&mut marked);
        let text = print(&marked, self.dialect);
        let (before, after) = text.split_once(MARKER.as_str())?;
        (before.split('\n').count() == self.line).then(|| (before.into(), after.into()))
    }
}
