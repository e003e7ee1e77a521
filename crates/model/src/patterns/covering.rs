//! Proves that a match is exhaustive, by steps that the language's compilers must know.
//!
//! The proof splits one column of patterns at a time along the hierarchy. JLS 14.11.1.1 instead
//! merges patterns, and uses up those that it merges. So without `reuses_arms` a row serves one
//! part of a split only, and then each proof here, read from its leaves, is a derivation there.

use std::cell::Cell;

use super::model::{ClassId, Kind, Pattern, Problem, Role, Ty};
use super::rules::Rules;
use super::witness::opened;

const STEPS: usize = 20_000;

type Row<'a> = Vec<&'a Pattern>;

impl Problem {
    pub(super) fn is_proven_exhaustive(&self, rules: &Rules) -> bool {
        let plain = self.cases().filter(|(_, role)| *role == Role::Plain);
        let counted = plain.filter(|(pattern, _)| self.counts(pattern, rules));
        let rows: Vec<Row> = counted.map(|(pattern, _)| vec![pattern]).collect();
        let prover = Prover {
            problem: self,
            rules,
            steps_left: Cell::new(STEPS),
        };
        prover.covers(std::slice::from_ref(&self.subject), &rows)
    }

    /// Kotlin's specification counts only the listed cases of a closed type.
    fn counts(&self, pattern: &Pattern, rules: &Rules) -> bool {
        let subject = self.subject.without_null();
        match pattern {
            _ if rules.checks_any_subject => true,
            Pattern::Any => true,
            Pattern::Test(tested) => {
                subject
                    .class_id()
                    .is_some_and(|class| self.kind(class).is_sealed())
                    && self.erases_below(tested, subject)
            }
            _ => self.is_closed(subject),
        }
    }
}

struct Prover<'a> {
    problem: &'a Problem,
    rules: &'a Rules,
    steps_left: Cell<usize>,
}

impl Prover<'_> {
    fn covers(&self, types: &[Ty], rows: &[Row]) -> bool {
        let Some(steps_left) = self.steps_left.get().checked_sub(1) else {
            return false;
        };
        self.steps_left.set(steps_left);
        if rows.iter().any(|row| self.takes_all(row, types)) {
            return true;
        }
        let is_tested = |&column: &usize| {
            let mut rows = rows.iter();
            rows.any(|row| !self.problem.is_unconditional(row[column], &types[column]))
        };
        // The order of columns matters only when rows get used up.
        let tries = if self.rules.reuses_arms {
            1
        } else {
            types.len()
        };
        (0..types.len())
            .filter(is_tested)
            .take(tries)
            .any(|column| {
                let types = with_first(types, column);
                let mut split = Split {
                    prover: self,
                    ty: &types[0],
                    later_types: &types[1..],
                    rows: rows.iter().map(|row| with_first(row, column)).collect(),
                    covered: Vec::new(),
                };
                split.covers_column()
            })
    }

    fn takes_all(&self, row: &[&Pattern], types: &[Ty]) -> bool {
        let mut columns = row.iter().zip(types);
        columns.all(|(pattern, ty)| self.problem.is_unconditional(pattern, ty))
    }
}

fn with_first<T: Clone>(items: &[T], index: usize) -> Vec<T> {
    let mut items = items.to_vec();
    items[..=index].rotate_right(1);
    items
}

/// The split of the first column.
struct Split<'a> {
    prover: &'a Prover<'a>,
    ty: &'a Ty,
    later_types: &'a [Ty],
    /// Those that are not used up.
    rows: Vec<Row<'a>>,
    /// A class with two parents is met twice.
    covered: Vec<ClassId>,
}

impl Split<'_> {
    fn covers_column(&mut self) -> bool {
        let problem = self.prover.problem;
        if problem.admits_null(self.ty) && !self.covers_part(None, Some(Pattern::Null)) {
            return false;
        }
        match problem.widened(self.ty) {
            Ty::Class(class, _) => self.covers_class(*class),
            Ty::Boolean => [false, true]
                .into_iter()
                .all(|value| self.covers_part(Some(&Ty::Boolean), Some(Pattern::Boolean(value)))),
            other => self.covers_part(Some(other), None),
        }
    }

    fn covers_class(&mut self, class: ClassId) -> bool {
        let Prover { problem, rules, .. } = self.prover;
        let ty = Ty::class(class, None);
        let is_covered = self.covered.contains(&class)
            || (rules.excludes_by_arguments && problem.is_excluded(self.ty, class))
            || self.covers_part(Some(&ty), None)
            || match problem.kind(class) {
                Kind::Record => self.covers_record(class),
                kind if kind.is_abstract() => problem
                    .children(class)
                    .all(|child| self.covers_class(child)),
                kind => kind.constants().is_some_and(|count| {
                    let mut constants = (0..count).map(|index| Pattern::Constant(class, index));
                    constants.all(|constant| self.covers_part(Some(&ty), Some(constant)))
                }),
            };
        if is_covered {
            self.covered.push(class);
        }
        is_covered
    }

    fn takes(&self, head: &Pattern, part: Option<&Ty>) -> bool {
        let problem = self.prover.problem;
        *head == Pattern::Any || part.is_some_and(|part| problem.is_unconditional(head, part))
    }

    /// Whether the rows that take all of `part`, or name `constant`, cover the later columns.
    fn covers_part(&mut self, part: Option<&Ty>, constant: Option<Pattern>) -> bool {
        let fits = |head: &Pattern| self.takes(head, part) || Some(head) == constant.as_ref();
        let chosen = self.rows_where(fits);
        let takes_rest = |&row: &usize| {
            self.prover
                .takes_all(&self.rows[row][1..], self.later_types)
        };
        chosen.iter().any(takes_rest) || self.spend(chosen, &[])
    }

    fn covers_record(&mut self, record: ClassId) -> bool {
        let Some(fields) = self.prover.problem.component_types(self.ty, record) else {
            return false;
        };
        let opens = |head: &Pattern| matches!(head, Pattern::Record(class, _) if *class == record);
        if !self.rows.iter().any(|row| opens(row[0])) {
            return false;
        }
        // No rule of the JLS turns a type pattern into a record pattern.
        let whole = Ty::class(record, None);
        let reuses = self.prover.rules.reuses_arms;
        let chosen =
            self.rows_where(|head| opens(head) || (reuses && self.takes(head, Some(&whole))));
        self.spend(chosen, &fields)
    }

    fn rows_where(&self, fits: impl Fn(&Pattern) -> bool) -> Vec<usize> {
        (0..self.rows.len())
            .filter(|&row| fits(self.rows[row][0]))
            .collect()
    }

    /// Covers `fields` and the later columns with the chosen rows, and uses up those it needs.
    fn spend(&mut self, mut chosen: Vec<usize>, fields: &[Ty]) -> bool {
        let types = [fields, self.later_types].concat();
        let suffice = |chosen: &[usize]| {
            let rows = chosen
                .iter()
                .map(|&row| opened(&self.rows[row], fields.len()));
            self.prover.covers(&types, &rows.collect::<Vec<_>>())
        };
        if !suffice(&chosen) {
            return false;
        }
        if !self.prover.rules.reuses_arms {
            for index in (0..chosen.len()).rev() {
                let row = chosen.remove(index);
                // A record pattern is of no use to another part.
                if matches!(self.rows[row][0], Pattern::Record(..)) || !suffice(&chosen) {
                    chosen.insert(index, row);
                }
            }
            for row in chosen.into_iter().rev() {
                self.rows.remove(row);
            }
        }
        true
    }
}
