//! A family's names, looked up in the tables for one dialect.

use super::Family;
use super::row::{Row, available};
use super::shapes::{SHAPES, Shape};
use super::study::LAMBDA;
use crate::dialect::Dialect;
use subject::source::Language;

/// At most two thirds of the depth that overflows a stack of 1 MB.
const LARGEST_SIZE: usize = 36;
const LARGEST_SIZE_IN_SCALA: usize = 22;
/// groovyc names a closure's class after all those around it, and a file name has 255 bytes.
const MOST_GROOVY_CLOSURES: usize = 20;

#[derive(Clone)]
pub struct Plan<'a> {
    pub dialect: &'a Dialect,
    pub shape: &'static Shape,
    pub steps: Vec<&'static Row>,
    pub setting: &'static Row,
    pub writes_types: bool,
}

impl<'a> Plan<'a> {
    /// Names that the dialect lacks are passed over, since a finding may be replayed on any release.
    pub fn of(family: &Family, dialect: &'a Dialect) -> Self {
        let find = |rows, name: &str| available(rows, dialect).find(|row| row.name == name);
        let steps_in = |shape: &Shape| -> Vec<_> {
            let names = family.steps.iter();
            names.filter_map(|name| find(shape.steps, name)).collect()
        };
        let shape = SHAPES.iter().find(|shape| !steps_in(shape).is_empty());
        let shape = shape.unwrap_or(&SHAPES[0]);
        let setting = family.setting.as_ref();
        let setting = setting.and_then(|name| find(shape.settings, name));
        Self {
            dialect,
            shape,
            steps: steps_in(shape),
            setting: setting.unwrap_or(&shape.settings[0]),
            writes_types: family.writes_types,
        }
    }

    pub fn family(&self, size: usize) -> Family {
        let is_plainest = self.setting.name == self.shape.settings[0].name;
        Family {
            steps: self.steps.iter().map(|it| it.name.to_owned()).collect(),
            setting: (!is_plainest).then(|| self.setting.name.to_owned()),
            writes_types: self.writes_types && self.can_write_types(),
            size,
        }
    }

    /// The steps are distinct, and each takes what the others give.
    pub fn is_coherent(&self) -> bool {
        let steps = &self.steps;
        let is_repeated = |at: usize| steps[..at].iter().any(|it| it.name == steps[at].name);
        let clashes = self.changes_type() && steps.iter().any(|it| it.needs_plain_type);
        !clashes && !(0..steps.len()).any(is_repeated)
    }

    pub fn largest_size(&self) -> usize {
        let has_lambdas = self.steps.iter().any(|it| it.features.contains(&LAMBDA));
        match self.dialect.language {
            Language::Groovy if has_lambdas => MOST_GROOVY_CLOSURES,
            Language::Scala => LARGEST_SIZE_IN_SCALA,
            _ => LARGEST_SIZE,
        }
    }

    /// To write a growing type at each level would take text of quadratic length.
    fn can_write_types(&self) -> bool {
        !self.changes_type() && self.steps.iter().any(|it| it.has_annotations(self.dialect))
    }

    fn changes_type(&self) -> bool {
        self.steps.iter().any(|it| it.changes_type(self.dialect))
    }
}
