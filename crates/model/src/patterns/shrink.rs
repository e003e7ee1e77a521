//! Smaller problems, for a greedy reducer. Names follow from places, so they stay canonical.

use std::collections::HashSet;

use super::model::{Arm, ClassId, Kind, Parent, Pattern, Problem, Role, Ty};
use super::rules::Rules;
use crate::dialect::Dialect;

impl Problem {
    /// Well-formed problems that are strictly smaller, the smallest first.
    pub fn smaller(&self, dialect: &Dialect) -> Vec<Problem> {
        let rules = Rules::of(dialect);
        let mut candidates = self.projections();
        candidates.push(self.without_unused_classes());
        for class in self.class_ids() {
            candidates.extend(self.simpler_classes(class));
        }
        candidates.extend(self.simpler_types());
        candidates.extend(self.simpler_arms());

        let size = self.size();
        let mut seen = HashSet::new();
        let tidied = candidates.into_iter().map(Problem::tidied);
        let mut smaller: Vec<Problem> = tidied
            .filter(|it| it.size() < size && seen.insert(it.clone()) && it.is_well_formed(rules))
            .collect();
        smaller.sort_by_cached_key(Problem::size);
        smaller
    }

    /// Rarer constructs weigh more, so that one bug's findings reduce to the same traits.
    pub(super) fn size(&self) -> usize {
        let classes = self.classes.iter().map(|class| {
            let kind = match class.kind {
                Kind::Final => 0,
                Kind::SealedInterface | Kind::Record => 1,
                Kind::SealedAbstract | Kind::Object => 2,
                Kind::SealedConcrete | Kind::Open => 3,
                Kind::Enum(count) => 3 + count,
            };
            8 + kind + 2 * class.parents.len() + usize::from(class.is_covariant())
        });
        let types = self.declared_types().into_iter().map(type_size);
        let roles = self.arms.iter().filter(|arm| arm.role != Role::Plain);
        let cases = self.cases().map(|(pattern, _)| 4 + pattern_size(pattern));
        let shared = self.cases().count() - self.arms.len();
        classes.chain(types).chain(cases).sum::<usize>()
            + roles.count()
            + shared
            + usize::from(self.statement)
    }

    /// Repairs what a step may leave behind.
    fn tidied(mut self) -> Problem {
        self.finalize_childless();
        if !self.is_generic() {
            self.variable_bound = Ty::Top;
        }
        self
    }

    fn change_patterns(&mut self, change: impl Fn(Pattern) -> Pattern) {
        for pattern in self.arms.iter_mut().flat_map(|arm| &mut arm.alternatives) {
            *pattern = pattern.map(&change);
        }
    }

    fn change_types(&mut self, change: impl Fn(Ty) -> Ty) {
        for ty in self.declared_types_mut() {
            *ty = ty.map(&change);
        }
        self.change_patterns(|pattern| match pattern {
            Pattern::Test(ty) => Pattern::Test(ty.map(&change)),
            Pattern::NegatedTest(ty) => Pattern::NegatedTest(ty.map(&change)),
            other => other,
        });
    }

    fn drop_cases(&mut self, has_part: impl Fn(&Pattern) -> bool) {
        fn any_part(pattern: &Pattern, test: &impl Fn(&Pattern) -> bool) -> bool {
            test(pattern) || pattern.components().iter().any(|it| any_part(it, test))
        }
        for arm in &mut self.arms {
            arm.alternatives
                .retain(|pattern| !any_part(pattern, &has_part));
        }
        self.arms.retain(|arm| !arm.alternatives.is_empty());
    }

    /// Matches on one component of a record, or on a subclass, in place of the subject.
    fn projections(&self) -> Vec<Problem> {
        let mut projections = Vec::new();
        for class in self.class_ids() {
            let argument = self.classes[class].parameter.as_ref();
            let argument = argument.map(|_| self.solved_argument(&self.subject, class));
            projections.push(self.edited(|it| {
                it.subject = Ty::class(class, argument);
                let is_outside =
                    |other| !self.inherits(other, class) && !self.inherits(class, other);
                it.arms
                    .retain(|arm| !arm.alternatives[0].class_id().is_some_and(is_outside));
            }));
            let types = self
                .component_types(&self.subject, class)
                .unwrap_or_default();
            for (index, ty) in types.into_iter().enumerate() {
                let opened = self
                    .cases()
                    .filter(|(pattern, _)| pattern.class_id() == Some(class));
                let arms = opened.filter_map(|(pattern, role)| {
                    let alternatives = vec![pattern.components().get(index)?.clone()];
                    Some(Arm { alternatives, role })
                });
                projections.push(self.edited(|it| (it.subject, it.arms) = (ty, arms.collect())));
            }
        }
        projections
    }

    fn without_unused_classes(&self) -> Problem {
        let mut problem = self.clone();
        for class in self.class_ids().rev() {
            let is_related =
                |other| problem.inherits(class, other) || problem.inherits(other, class);
            let is_declared = problem
                .declared_types()
                .into_iter()
                .flat_map(Ty::parts)
                .filter_map(Ty::class_id)
                .any(is_related);
            let is_tested = problem
                .sites()
                .iter()
                .any(|site| site.pattern.class_id() == Some(class));
            if !is_declared && !is_tested {
                problem = problem.without_class(class, &Ty::Top);
            }
        }
        problem
    }

    /// Its children move up to its parents, its cases go, and `stand_in` takes its place in types.
    fn without_class(&self, gone: ClassId, stand_in: &Ty) -> Problem {
        self.edited(|it| {
            it.drop_cases(|pattern| pattern.class_id() == Some(gone));
            it.change_types(|ty| {
                if ty.class_id() == Some(gone) {
                    stand_in.clone()
                } else {
                    ty
                }
            });
            let grandparents = it.classes.remove(gone).parents;
            let renumbered = |class| class - usize::from(class > gone);
            for class in &mut it.classes {
                let mut parents: Vec<Parent> = Vec::new();
                for parent in std::mem::take(&mut class.parents) {
                    let heirs = match parent.class == gone {
                        true => grandparents.iter().map(|it| it.through(&parent)).collect(),
                        false => vec![Parent {
                            class: renumbered(parent.class),
                            ..parent
                        }],
                    };
                    for heir in heirs {
                        if parents.iter().all(|known| known.class != heir.class) {
                            parents.push(heir);
                        }
                    }
                }
                class.parents = parents;
            }
            it.change_types(|ty| match ty {
                Ty::Class(class, argument) => Ty::Class(renumbered(class), argument),
                other => other,
            });
            it.change_patterns(|pattern| match pattern {
                Pattern::Constant(class, index) => Pattern::Constant(renumbered(class), index),
                Pattern::Record(class, components) => {
                    Pattern::Record(renumbered(class), components)
                }
                other => other,
            });
        })
    }

    /// Its cases and its uses go to `heir`.
    fn merged_into(&self, gone: ClassId, heir: ClassId) -> Problem {
        let retargeted = self.edited(|it| {
            it.change_patterns(|pattern| match pattern.class_id() == Some(gone) {
                true => Pattern::Test(self.starred(heir)),
                false => pattern,
            });
        });
        retargeted.without_class(gone, &self.starred(heir))
    }

    fn simpler_classes(&self, id: ClassId) -> Vec<Problem> {
        let class = &self.classes[id];
        let mut simpler = vec![self.without_class(id, &Ty::Top)];
        let parents = class.parents.iter().map(|parent| parent.class);
        simpler.extend(
            parents
                .chain(self.children(id))
                .map(|heir| self.merged_into(id, heir)),
        );
        for index in 0..class.parents.len() {
            simpler.push(self.edited(|it| drop(it.classes[id].parents.remove(index))));
        }
        simpler.extend((0..class.fields.len()).map(|index| self.without_field(id, index)));
        if let Some(parameter) = &class.parameter {
            let arguments = [&parameter.bound, &self.solved_argument(&self.subject, id)]
                .map(|it| it.without_wildcard().clone());
            simpler.extend(arguments.iter().map(|it| self.without_parameter(id, it)));
            simpler.push(self.edited(|it| {
                it.classes[id]
                    .parameter
                    .iter_mut()
                    .for_each(|it| it.covariant = false);
            }));
        }
        if let Kind::Enum(count) = class.kind {
            simpler.extend((0..count).map(|index| self.without_constant(id, index, count)));
        }
        for kind in [
            Kind::Final,
            Kind::SealedInterface,
            Kind::SealedAbstract,
            Kind::Object,
        ] {
            simpler.push(self.edited(|it| {
                it.classes[id].kind = kind;
                it.classes[id].fields.clear();
                it.change_patterns(|pattern| match pattern {
                    Pattern::Constant(class, _) if class == id && kind == Kind::Object => {
                        Pattern::Constant(id, 0)
                    }
                    Pattern::Constant(class, _) | Pattern::Record(class, _) if class == id => {
                        Pattern::Test(self.starred(id))
                    }
                    other => other,
                });
            }));
        }
        simpler
    }

    fn without_field(&self, record: ClassId, index: usize) -> Problem {
        self.edited(|it| {
            it.classes[record].fields.remove(index);
            it.change_patterns(|mut pattern| {
                if let Pattern::Record(class, components) = &mut pattern
                    && *class == record
                {
                    components.remove(index);
                }
                pattern
            });
            // Arms that differed only there would now hide each other.
            let mut seen = HashSet::new();
            it.arms.retain(|arm| seen.insert(arm.clone()));
        })
    }

    fn without_parameter(&self, id: ClassId, argument: &Ty) -> Problem {
        self.edited(|it| {
            let class = &mut it.classes[id];
            class.parameter = None;
            let passed = class
                .parents
                .iter_mut()
                .flat_map(|parent| &mut parent.argument);
            passed
                .chain(&mut class.fields)
                .for_each(|ty| *ty = ty.given(Some(argument)));
            let parents = it.classes.iter_mut().flat_map(|class| &mut class.parents);
            parents
                .filter(|parent| parent.class == id)
                .for_each(|parent| parent.argument = None);
            it.change_types(|ty| {
                if ty.class_id() == Some(id) {
                    Ty::class(id, None)
                } else {
                    ty
                }
            });
        })
    }

    fn without_constant(&self, id: ClassId, gone: usize, count: usize) -> Problem {
        self.edited(|it| {
            it.classes[id].kind = Kind::Enum(count - 1);
            it.drop_cases(|pattern| *pattern == Pattern::Constant(id, gone));
            it.change_patterns(|pattern| match pattern {
                Pattern::Constant(class, index) if class == id && index > gone => {
                    Pattern::Constant(id, index - 1)
                }
                other => other,
            });
        })
    }

    fn simpler_types(&self) -> Vec<Problem> {
        let bound = &self.variable_bound;
        let mut simpler = vec![self.edited(|it| {
            it.change_types(|ty| {
                if ty == Ty::Variable {
                    bound.clone()
                } else {
                    ty
                }
            })
        })];
        for (index, ty) in self.declared_types().into_iter().enumerate() {
            for part in ty.parts() {
                for new in [&Ty::Top, &Ty::Text].into_iter().chain(part.inner()) {
                    simpler.push(
                        self.edited(|it| *it.declared_types_mut()[index] = ty.replace(part, new)),
                    );
                }
            }
        }
        simpler
    }

    fn simpler_arms(&self) -> Vec<Problem> {
        let mut simpler = vec![self.edited(|it| it.statement = false)];
        for (index, arm) in self.arms.iter().enumerate() {
            simpler.push(self.edited(|it| it.arms = vec![arm.clone()]));
            simpler.push(self.edited(|it| drop(it.arms.remove(index))));
            simpler.push(self.edited(|it| it.arms[index].role = Role::Plain));
            let separate = arm.alternatives.iter().cloned().map(Arm::plain);
            simpler.push(self.edited(|it| drop(it.arms.splice(index..=index, separate))));
        }
        for site in self.sites() {
            let test = site
                .pattern
                .class_id()
                .map(|class| Pattern::Test(self.starred(class)));
            for pattern in [Pattern::Any].into_iter().chain(test) {
                let widened = self.with_pattern(&site, pattern);
                // The arms that were split from this one can go with it.
                let whole = &widened.arms[site.arm].alternatives[site.alternative];
                let is_sibling = |arm: &Arm| {
                    let part = site
                        .path
                        .iter()
                        .try_fold(whole, |it, &index| it.components().get(index));
                    part.is_some_and(|part| {
                        arm.alternatives[0].with_part(&site.path, part.clone()) == *whole
                    })
                };
                let mut place = 0..;
                simpler.push(widened.edited(|it| {
                    it.arms
                        .retain(|arm| place.next() == Some(site.arm) || !is_sibling(arm));
                }));
                simpler.push(widened);
            }
        }
        simpler
    }
}

impl Parent {
    /// This parent of a class, as a parent of the child that extends the class by `link`.
    fn through(&self, link: &Parent) -> Parent {
        Parent {
            class: self.class,
            argument: self
                .argument
                .as_ref()
                .map(|it| it.given(link.argument.as_ref())),
        }
    }
}

fn type_size(ty: &Ty) -> usize {
    let weight = |part: &Ty| match part {
        Ty::Top => 1,
        Ty::Text => 2,
        Ty::Variable => 5,
        _ => 3,
    };
    ty.parts().map(weight).sum()
}

fn pattern_size(pattern: &Pattern) -> usize {
    match pattern {
        Pattern::Any => 0,
        Pattern::Test(ty) | Pattern::NegatedTest(ty) => {
            let spelled_out = ty
                .parts()
                .skip(1)
                .filter(|part| !matches!(part, Ty::Below(_) | Ty::Top));
            1 + spelled_out.count() + usize::from(matches!(pattern, Pattern::NegatedTest(_)))
        }
        _ => 2 + pattern.components().iter().map(pattern_size).sum::<usize>(),
    }
}
