//! Where the nodes of a tree stand in its main file.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use super::main_file;
use super::state::{Level, Span, State};
use crate::dialect::Dialect;
use crate::ir::{NodeId, NodeIds, Program};
use crate::types::Types;

pub struct Layout {
    text: String,
    /// Parts come before what holds them.
    spans: Vec<Span>,
}

impl Layout {
    pub fn of(program: &Program, dialect: &Dialect, package: Option<&str>) -> Self {
        let (ids, spans) = (NodeIds::new(program), RefCell::default());
        let mut state = State::new(Types::new(dialect, program));
        state.spans = Some((&ids, &spans));
        let text = main_file(state, package);
        Self {
            text,
            spans: spans.into_inner(),
        }
    }

    /// The line that the node starts on, if the source shows it.
    pub fn line(&self, id: NodeId) -> Option<u32> {
        Some(*self.lines(self.span(id)?).start())
    }

    pub fn covers(&self, id: NodeId, line: u32) -> bool {
        self.span(id)
            .is_some_and(|span| self.lines(span).contains(&line))
    }

    /// The node's text, if the source shows it.
    pub fn text(&self, id: NodeId) -> Option<&str> {
        Some(self.text[self.span(id)?.bytes.clone()].trim_start())
    }

    /// From the outermost statement that holds the node to the end of its member, since later
    /// statements may use what that one declares or narrows. Outside statements, the lines of the
    /// member that an expression is in, or of the class that a member is in.
    pub fn surroundings(&self, id: NodeId) -> Option<RangeInclusive<u32>> {
        let own = self.span(id)?;
        let holders = || {
            let holds =
                |it: &&Span| it.bytes.start <= own.bytes.start && own.bytes.end <= it.bytes.end;
            self.spans.iter().rev().filter(holds)
        };
        let outermost = |level| holders().find(|span| span.level == level);
        let is_code = matches!(own.level, Level::Statement | Level::Expr);
        let member = outermost(Level::Member).filter(|_| is_code);
        let first = outermost(Level::Statement)
            .or(member)
            .or(holders().next())?;
        Some(*self.lines(first).start()..=*self.lines(member.unwrap_or(first)).end())
    }

    /// The surroundings of every expression.
    pub fn code(&self) -> impl Iterator<Item = RangeInclusive<u32>> {
        let exprs = self.spans.iter().filter(|span| span.level == Level::Expr);
        exprs.filter_map(|span| self.surroundings(span.id))
    }

    fn span(&self, id: NodeId) -> Option<&Span> {
        self.spans.iter().find(|span| span.id == id)
    }

    fn lines(&self, Span { bytes, .. }: &Span) -> RangeInclusive<u32> {
        let start = bytes.end - self.text[bytes.clone()].trim_start().len();
        let line_at = |offset: usize| 1 + self.text[..offset].matches('\n').count() as u32;
        line_at(start)..=line_at(bytes.end)
    }
}
