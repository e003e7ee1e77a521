//! Finds a value that one pattern matches and others do not.
//!
//! A value that is found can be built without casts, and has null only where its type says so.
//! Finding none proves nothing: the search tries a few type arguments, to a limited depth.

use std::cell::Cell;

use super::model::{ClassId, Pattern, Problem, Role, Ty};

/// How deep a value may go below the patterns that look at it.
const SAMPLE_DEPTH: usize = 3;
const STEPS: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Null,
    /// An instance of the root class itself.
    Foreign,
    Text,
    Boolean(bool),
    Constant(ClassId, usize),
    Instance(ClassId, Option<Ty>, Vec<Value>),
}

pub struct Witness {
    /// What [`Ty::Variable`] stands for.
    pub variable: Ty,
    pub value: Value,
}

type Row<'a> = Vec<&'a Pattern>;

impl Problem {
    /// A value that no arm takes when the guards fail.
    pub(super) fn missed(&self) -> Option<Witness> {
        self.reaching(&Pattern::Any, self.cases().count())
    }

    pub(super) fn can_match(&self, pattern: &Pattern) -> bool {
        self.reaching(pattern, 0).is_some()
    }

    /// Each case is reached by a value, and each type test in it can succeed on one.
    pub(super) fn all_cases_are_live(&self) -> bool {
        self.cases().enumerate().all(|(index, (pattern, _))| {
            let is_reached = |pattern: &Pattern| self.reaching(pattern, index).is_some();
            is_reached(pattern) && pattern.plain_test().as_ref().is_none_or(is_reached)
        })
    }

    pub(super) fn has_instance(&self, class: ClassId) -> bool {
        let search = Search::new(self);
        search.sample(&self.starred(class), SAMPLE_DEPTH).is_some()
    }

    /// A value for `wanted` that gets past the first `earlier` cases.
    fn reaching(&self, wanted: &Pattern, earlier: usize) -> Option<Witness> {
        let cases = self.cases().take(earlier);
        let unguarded = cases.filter(|(_, role)| *role != Role::Guarded);
        let rows: Vec<Row> = unguarded.map(|(pattern, _)| vec![pattern]).collect();
        let search = Search::new(self);
        let mut variables = self.arguments_below(&self.variable_bound, &self.variable_bound);
        if !self.is_generic() {
            variables.truncate(1);
        }
        variables.into_iter().find_map(|variable| {
            let subject = self.subject.replace(&Ty::Variable, &variable);
            let value = search.find(&[subject], &[wanted], &rows)?.pop()?;
            Some(Witness { variable, value })
        })
    }

    /// The type arguments worth trying: the widest, and those that some subclass insists on.
    fn arguments_below(&self, widest: &Ty, bound: &Ty) -> Vec<Ty> {
        let parents = self.classes.iter().flat_map(|class| &class.parents);
        let fixed = parents.flat_map(|parent| &parent.argument);
        let mut arguments = Vec::new();
        for argument in [widest, bound].into_iter().chain(fixed) {
            let is_new = *argument != Ty::Parameter && !arguments.contains(argument);
            if is_new && self.is_subtype(argument, bound) {
                arguments.push(argument.clone());
            }
        }
        arguments
    }

    /// The outermost layers of a type's values: instances come without their fields.
    pub(super) fn shapes(&self, ty: &Ty) -> Vec<Value> {
        let booleans = [false, true].map(Value::Boolean);
        let instances = self
            .class_ids()
            .flat_map(|class| self.shapes_of_class(class, ty));
        match ty {
            Ty::Nullable(inner) => [self.shapes(inner), vec![Value::Null]].concat(),
            Ty::Boolean => booleans.to_vec(),
            Ty::Text => vec![Value::Text],
            Ty::Top => {
                let built_in = [Value::Foreign, Value::Text].into_iter().chain(booleans);
                built_in.chain(instances).collect()
            }
            _ => instances.collect(),
        }
    }

    fn shapes_of_class(&self, id: ClassId, ty: &Ty) -> Vec<Value> {
        let class = &self.classes[id];
        if class.kind.is_abstract() || !self.erases_below(&Ty::class(id, None), ty) {
            return Vec::new();
        }
        let mut arguments = vec![None];
        if class.parameter.is_some() {
            let solved = self.solved_argument(ty, id);
            let tried = self.arguments_below(solved.without_wildcard(), class.bound());
            arguments = tried.into_iter().map(Some).collect();
        }
        arguments.retain(|argument| self.is_subtype(&Ty::class(id, argument.clone()), ty));
        let shapes = |argument| match class.kind.constants() {
            Some(count) => (0..count).map(|index| Value::Constant(id, index)).collect(),
            None => vec![Value::Instance(id, argument, Vec::new())],
        };
        arguments.into_iter().flat_map(shapes).collect()
    }

    pub(super) fn field_types(&self, shape: &Value) -> Vec<Ty> {
        let Value::Instance(class, argument, _) = shape else {
            return Vec::new();
        };
        let fields = self.classes[*class].fields.iter();
        fields.map(|field| field.given(argument.as_ref())).collect()
    }

    /// Whether the pattern matches, its components aside.
    pub(super) fn admits(&self, pattern: &Pattern, shape: &Value) -> bool {
        match (pattern, shape) {
            (Pattern::Any, _) | (Pattern::Null, Value::Null) => true,
            (Pattern::Boolean(wanted), Value::Boolean(found)) => wanted == found,
            (Pattern::Constant(class, index), _) => *shape == Value::Constant(*class, *index),
            (Pattern::Record(record, _), Value::Instance(class, ..)) => record == class,
            (Pattern::Test(ty), _) => self.passes_test(shape, ty),
            (Pattern::NegatedTest(ty), _) => !self.passes_test(shape, ty),
            _ => false,
        }
    }

    fn passes_test(&self, shape: &Value, tested: &Ty) -> bool {
        let own = match shape {
            Value::Null => return self.admits_null(tested),
            Value::Foreign => Ty::Top,
            Value::Text => Ty::Text,
            Value::Boolean(_) => Ty::Boolean,
            Value::Constant(class, _) | Value::Instance(class, ..) => Ty::class(*class, None),
        };
        self.erases_below(&own, tested)
    }
}

impl Value {
    pub fn with_fields(self, fields: Vec<Value>) -> Value {
        match self {
            Self::Instance(class, argument, _) => Self::Instance(class, argument, fields),
            other => other,
        }
    }
}

struct Search<'a> {
    problem: &'a Problem,
    steps_left: Cell<usize>,
}

impl<'a> Search<'a> {
    fn new(problem: &'a Problem) -> Self {
        Self {
            problem,
            steps_left: Cell::new(STEPS),
        }
    }

    fn step(&self) -> Option<()> {
        self.steps_left.set(self.steps_left.get().checked_sub(1)?);
        Some(())
    }

    /// One value for each type, which together match `wanted` and none of the rows.
    fn find(&self, types: &[Ty], wanted: &[&Pattern], rows: &[Row]) -> Option<Vec<Value>> {
        self.step()?;
        let takes_all = |row: &Row| row.iter().all(|pattern| **pattern == Pattern::Any);
        if rows.iter().any(takes_all) {
            return None;
        }
        let Some((ty, later_types)) = types.split_first() else {
            return Some(Vec::new());
        };
        let mut failed_with = Vec::new();
        for shape in self.problem.shapes(ty) {
            let admits = |row: &[&Pattern]| self.problem.admits(row[0], &shape);
            if !admits(wanted) {
                continue;
            }
            let rows: Vec<&Row> = rows.iter().filter(|row| admits(row)).collect();
            let mut heads = rows.iter().map(|row| row[0]).chain([wanted[0]]);
            if heads.any(|head| !head.components().is_empty()) {
                let fields = self.problem.field_types(&shape);
                let rows: Vec<Row> = rows.iter().map(|row| opened(row, fields.len())).collect();
                let types = [&fields, later_types].concat();
                if let Some(mut found) = self.find(&types, &opened(wanted, fields.len()), &rows) {
                    let fields = found.drain(..fields.len()).collect();
                    found.insert(0, shape.with_fields(fields));
                    return Some(found);
                }
                continue;
            }
            let rows: Vec<Row> = rows.iter().map(|row| row[1..].to_vec()).collect();
            if !failed_with.contains(&rows)
                && let Some(value) = self.completed(shape, SAMPLE_DEPTH)
            {
                match self.find(later_types, &wanted[1..], &rows) {
                    Some(later) => return Some([vec![value], later].concat()),
                    None => failed_with.push(rows),
                }
            }
        }
        None
    }

    fn sample(&self, ty: &Ty, depth: usize) -> Option<Value> {
        self.step()?;
        let mut shapes = self.problem.shapes(ty);
        shapes.sort_by_cached_key(|shape| self.problem.field_types(shape).len());
        shapes
            .into_iter()
            .find_map(|shape| self.completed(shape, depth))
    }

    fn completed(&self, shape: Value, depth: usize) -> Option<Value> {
        let types = self.problem.field_types(&shape);
        let fields = types
            .iter()
            .map(|ty| self.sample(ty, depth.checked_sub(1)?));
        Some(shape.with_fields(fields.collect::<Option<_>>()?))
    }
}

/// The row with its first pattern's components, or wildcards, in that pattern's place.
pub fn opened<'a>(row: &[&'a Pattern], arity: usize) -> Row<'a> {
    let component = |index| row[0].components().get(index).unwrap_or(&Pattern::Any);
    (0..arity)
        .map(component)
        .chain(row[1..].iter().copied())
        .collect()
}
