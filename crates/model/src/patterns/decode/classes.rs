//! The hierarchy, and the subject's type.

use super::super::model::{Class, ClassId, Kind, Parameter, Parent, Problem, Ty};
use super::Decoder;
use crate::choice::{Choice, Chunk, Key};

const MOST_CLASSES: usize = 10;

impl Decoder {
    pub(super) fn declare_classes(&mut self, chunks: &[&Chunk]) {
        let chunks = &chunks[..chunks.len().min(MOST_CLASSES)];
        let choices = || chunks.iter().map(|chunk| chunk.choice()).enumerate();
        let generic_percent = chunks[0].choice().at("generics").among(&[0, 0, 30, 70]);
        for chunk in chunks {
            self.class_keys
                .push((chunk.kind as usize, usize::from(chunk.label)).key());
            self.add_class(chunk.choice(), generic_percent);
        }
        for (class, choice) in choices() {
            self.add_parents(class, choice.at("parents"));
        }
        self.problem.finalize_childless();
        for (class, choice) in choices() {
            self.add_bound(class, choice.at("bound"));
        }
        for (class, choice) in choices() {
            self.add_fields(class, choice.at("fields"));
        }
    }

    fn add_class(&mut self, choice: Choice, generic_percent: u64) {
        let branch_percent = match self.problem.classes.len() {
            0 => 100,
            1..=3 => 45,
            _ => 12,
        };
        let kind = match choice.at("branch").percent(branch_percent) {
            // The first class is the likeliest parent and subject.
            true if self.problem.classes.is_empty() && choice.at("plain").percent(70) => {
                Kind::SealedInterface
            }
            true => choice.at("kind").among(self.rules.branch_kinds),
            false => choice.at("kind").among(self.rules.leaf_kinds),
        };
        let mut class = Class::new(match kind {
            Kind::Enum(_) => Kind::Enum(choice.at("constants").among(&[1, 2, 2, 3])),
            other => other,
        });
        if kind.constants().is_none() && choice.at("generic").percent(generic_percent) {
            class.parameter = Some(Parameter {
                covariant: self.rules.covariance && choice.at("covariant").percent(40),
                bound: Ty::Top,
            });
        }
        self.problem.classes.push(class);
    }

    fn add_parents(&mut self, class: ClassId, choice: Choice) {
        let counts: &[usize] = match self.problem.kind(class) {
            Kind::SealedInterface => &[0, 0, 1, 1, 1, 1, 2],
            _ => &[0, 1, 1, 1, 1, 1, 1, 2, 2],
        };
        for index in 0..choice.at("count").among(counts) {
            let choice = choice.at(index);
            let weight = |parent| match self.problem.children(parent).count() {
                _ if parent >= class || !self.problem.kind(parent).is_extensible() => 0,
                _ if self.problem.kind(parent) == Kind::Open => 1,
                0 | 1 => 6,
                _ => 2,
            };
            let parents = self.ranked_classes(choice, weight).into_iter();
            let parents = parents.flat_map(|parent| self.ways_to_extend(parent, choice));
            let extended = |parent| {
                self.problem
                    .edited(|it| it.classes[class].parents.push(parent))
            };
            self.adopt(
                parents.map(extended).collect::<Vec<_>>(),
                Problem::has_legal_classes,
            );
        }
    }

    fn ways_to_extend(&self, class: ClassId, choice: Choice) -> Vec<Parent> {
        let mut arguments = vec![None];
        if self.problem.classes[class].parameter.is_some() {
            arguments = vec![
                Some(Ty::Parameter),
                Some(self.plain_type(choice.at("argument"))),
            ];
            if self.problem.classes[class].is_covariant() && choice.at("nothing").percent(40) {
                arguments.insert(1, Some(Ty::Nothing));
            }
            if choice.at("fixed").percent(20) {
                arguments.rotate_left(1);
            }
        }
        arguments
            .into_iter()
            .map(|argument| Parent { class, argument })
            .collect()
    }

    /// A type without arguments.
    fn plain_type(&self, choice: Choice) -> Ty {
        let weight = |id: ClassId| match &self.problem.classes[id] {
            class if class.parameter.is_some() || class.kind == Kind::Object => 0,
            class if class.kind.is_sealed() => 5,
            _ => 1,
        };
        match self.ranked_classes(choice, weight).first() {
            Some(&class) if choice.at("own").percent(50) => Ty::class(class, None),
            _ => choice.at("built-in").among(&[
                Ty::Boolean,
                Ty::Boolean,
                Ty::Text,
                Ty::Text,
                Ty::Top,
            ]),
        }
    }

    fn add_bound(&mut self, class: ClassId, choice: Choice) {
        if self.problem.classes[class].parameter.is_none() || !choice.percent(35) {
            return;
        }
        let problem = &self.problem;
        // Subclasses that pass their parameter on need the bound too.
        let bounded = |bound| {
            problem.edited(|it| {
                for (id, heir) in it.classes.iter_mut().enumerate() {
                    if let Some(parameter) = &mut heir.parameter
                        && problem.arguments_to(id, class).contains(&Ty::Parameter)
                    {
                        parameter.bound = Ty::class(bound, None);
                    }
                }
            })
        };
        let bounds = self.ranked_classes(choice.at("class"), |id| {
            problem.kind(id).is_extensible().into()
        });
        self.adopt(
            bounds.into_iter().map(bounded).collect::<Vec<_>>(),
            Problem::has_legal_classes,
        );
    }

    fn add_fields(&mut self, class: ClassId, choice: Choice) {
        if self.problem.kind(class) != Kind::Record {
            return;
        }
        for index in 0..choice.at("count").among(&[0usize, 1, 1, 2, 2, 2, 3]) {
            let choice = choice.at(index);
            let mut types = self.class_types(choice, &Ty::Parameter, |_| 1);
            types.truncate(4);
            if self.problem.classes[class].parameter.is_some() && choice.at("parameter").percent(50)
            {
                types.insert(0, Ty::Parameter);
            } else if choice
                .at("plain")
                .percent(if self.rules.constants_anywhere {
                    30
                } else {
                    10
                })
            {
                types.insert(0, self.plain_type(choice.at("type")));
            }
            let with_field = |ty| self.problem.edited(|it| it.classes[class].fields.push(ty));
            self.adopt(
                types.into_iter().map(with_field).collect::<Vec<_>>(),
                |it, rules| it.has_legal_classes(rules) && it.has_instance(class),
            );
        }
    }

    /// Types to try in turn, which favour classes that can be split. `variable` may be in scope.
    fn class_types(
        &self,
        choice: Choice,
        variable: &Ty,
        per_field: impl Fn(ClassId) -> u32,
    ) -> Vec<Ty> {
        let problem = &self.problem;
        let weight = |id| match problem.kind(id) {
            kind if kind.is_sealed() => 3 * problem.children(id).count() as u32,
            Kind::Record => per_field(id) * problem.classes[id].fields.len() as u32,
            Kind::Enum(_) | Kind::Open => 1,
            _ => 0,
        };
        let plain = self.plain_type(choice.at("argument"));
        let classes = self.ranked_classes(choice.at("class"), weight);
        let generic = classes
            .iter()
            .rfind(|&&id| problem.classes[id].parameter.is_some());
        let argument = match (
            choice.at("form").among(&[0, 0, 0, 0, 1, 1, 2, 3, 4]),
            generic,
        ) {
            (1, _) => variable.clone(),
            (2, _) => Ty::star(),
            (3, _) => plain.clone().below(),
            (4, Some(&generic)) => Ty::class(generic, Some(plain.clone())),
            _ => plain.clone(),
        };
        let types = |id: ClassId| match &problem.classes[id].parameter {
            Some(Parameter { bound, .. }) => [&argument, &plain, bound]
                .map(|it| Ty::class(id, Some(it.clone())))
                .to_vec(),
            None => vec![Ty::class(id, None)],
        };
        classes.into_iter().flat_map(types).collect()
    }

    pub(super) fn pick_subject(&mut self, choice: Choice) {
        let mut types = self.class_types(choice, &Ty::Variable, |_| 3);
        if choice.at("boolean").percent(3) {
            types.insert(0, Ty::Boolean);
        }
        let with_subject = |ty| self.problem.edited(|it| it.subject = ty);
        self.adopt(
            types.into_iter().map(with_subject).collect::<Vec<_>>(),
            Problem::has_legal_subject,
        );

        let mut vary = |key: &str, percent, edit: &dyn Fn(&mut Problem)| {
            if choice.at(key).percent(percent) {
                self.adopt([self.problem.edited(edit)], Problem::has_legal_subject);
            }
        };
        let make_nullable = |it: &mut Problem| it.subject = it.subject.clone().nullable();
        vary("nullable", 25, &make_nullable);
        vary("variable", 10, &|it| {
            it.variable_bound = std::mem::replace(&mut it.subject, Ty::Variable);
        });
        vary("nullable variable", 10, &make_nullable);
        if self.problem.variable_bound == Ty::Top && choice.at("bounded").percent(50) {
            let bound = self.plain_type(choice.at("bound"));
            let bounded = self.problem.edited(|it| it.variable_bound = bound);
            self.adopt([bounded], Problem::has_legal_subject);
        }
        self.problem.statement = self.rules.statements && choice.at("statement").percent(20);
    }
}
