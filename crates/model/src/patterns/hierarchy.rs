//! Subtyping, and the static type at each place in a pattern.

use super::model::{Arm, ClassId, Kind, Pattern, Problem, Ty};

/// One node of one pattern.
#[derive(Clone)]
pub struct Site<'a> {
    pub arm: usize,
    pub alternative: usize,
    /// The components that lead to it.
    pub path: Vec<usize>,
    pub pattern: &'a Pattern,
    /// The static type of what it is matched against.
    pub ty: Ty,
    /// That type only bounds the real one, which depends on an unknown type argument.
    pub is_existential: bool,
}

impl Problem {
    pub(super) fn kind(&self, class: ClassId) -> Kind {
        self.classes[class].kind
    }

    pub(super) fn children(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        self.class_ids().filter(move |&child| {
            let mut parents = self.classes[child].parents.iter();
            parents.any(|parent| parent.class == class)
        })
    }

    pub(super) fn inherits(&self, class: ClassId, ancestor: ClassId) -> bool {
        let mut parents = self.classes[class].parents.iter();
        class == ancestor || parents.any(|parent| self.inherits(parent.class, ancestor))
    }

    /// What `class` passes to a generic ancestor, once for each way up.
    pub(super) fn arguments_to(&self, class: ClassId, ancestor: ClassId) -> Vec<Ty> {
        if class == ancestor {
            let parameter = self.classes[class].parameter.iter();
            return parameter.map(|_| Ty::Parameter).collect();
        }
        let mut arguments = Vec::new();
        for parent in &self.classes[class].parents {
            let above = self.arguments_to(parent.class, ancestor);
            arguments.extend(above.iter().map(|it| it.given(parent.argument.as_ref())));
        }
        arguments
    }

    fn argument_to(&self, class: ClassId, ancestor: ClassId) -> Option<Ty> {
        self.arguments_to(class, ancestor).pop()
    }

    /// The type of all the class's instances.
    pub(super) fn starred(&self, class: ClassId) -> Ty {
        let parameter = self.classes[class].parameter.as_ref();
        Ty::class(class, parameter.map(|_| Ty::star()))
    }

    pub(super) fn is_subtype(&self, sub: &Ty, sup: &Ty) -> bool {
        match (sub, sup) {
            _ if sub == sup => true,
            (Ty::Nothing, _) => true,
            (Ty::Variable, _) => self.is_subtype(&self.variable_bound, sup),
            (_, Ty::Nullable(sup)) => self.is_subtype(sub.without_null(), sup),
            (Ty::Nullable(_), _) => false,
            (_, Ty::Top) => true,
            (Ty::Class(class, _), Ty::Class(ancestor, None)) => self.inherits(*class, *ancestor),
            (Ty::Class(class, own), Ty::Class(ancestor, Some(wanted))) => {
                let Some(passed) = self.argument_to(*class, *ancestor) else {
                    return false;
                };
                let passed = passed.given(own.as_deref());
                if self.classes[*ancestor].is_covariant() || matches!(**wanted, Ty::Below(_)) {
                    self.is_subtype(passed.without_wildcard(), wanted.without_wildcard())
                } else {
                    passed == **wanted
                }
            }
            _ => false,
        }
    }

    /// The type without nullability, and with its bound in place of a variable.
    pub(super) fn widened<'a>(&'a self, ty: &'a Ty) -> &'a Ty {
        match ty.without_null() {
            Ty::Variable => self.variable_bound.without_null(),
            other => other,
        }
    }

    pub(super) fn admits_null(&self, ty: &Ty) -> bool {
        match ty {
            Ty::Variable => self.admits_null(&self.variable_bound),
            _ => matches!(ty, Ty::Nullable(_)),
        }
    }

    /// Subtyping that ignores type arguments and null.
    pub(super) fn erases_below(&self, sub: &Ty, sup: &Ty) -> bool {
        match (self.widened(sub), self.widened(sup)) {
            (Ty::Class(class, _), Ty::Class(ancestor, _)) => self.inherits(*class, *ancestor),
            (sub, sup) => sub == sup || *sup == Ty::Top,
        }
    }

    pub(super) fn is_unconditional(&self, pattern: &Pattern, ty: &Ty) -> bool {
        match pattern {
            Pattern::Test(tested) => !self.admits_null(ty) && self.erases_below(ty, tested),
            _ => *pattern == Pattern::Any,
        }
    }

    /// Whether the type is declared as a list of cases.
    pub(super) fn is_closed(&self, ty: &Ty) -> bool {
        match ty.without_null() {
            Ty::Class(class, _) => {
                self.kind(*class).is_sealed() || matches!(self.kind(*class), Kind::Enum(_))
            }
            other => *other == Ty::Boolean,
        }
    }

    /// What the argument of `class` must be in an instance that has type `ty`; often a wildcard.
    pub(super) fn solved_argument(&self, ty: &Ty, class: ClassId) -> Ty {
        match self.widened(ty) {
            Ty::Class(ancestor, Some(argument))
                if self.argument_to(class, *ancestor) == Some(Ty::Parameter) =>
            {
                if self.classes[*ancestor].is_covariant() {
                    argument.without_wildcard().clone().below()
                } else {
                    (**argument).clone()
                }
            }
            _ => Ty::star(),
        }
    }

    /// Whether type arguments rule out that an instance of `class` has type `ty`. Wildcards,
    /// variables and variance never do here, since compilers may differ on them.
    pub(super) fn is_excluded(&self, ty: &Ty, class: ClassId) -> bool {
        let Ty::Class(ancestor, Some(argument)) = self.widened(ty) else {
            return false;
        };
        if self.classes[*ancestor].is_covariant() || argument.is_vague() {
            return false;
        }
        match self.argument_to(class, *ancestor) {
            Some(Ty::Parameter) => !self.is_subtype(argument, self.classes[class].bound()),
            passed => passed.is_some_and(|passed| passed != **argument),
        }
    }

    /// The types of a record's components when it is matched against `ty`, unless they would
    /// need an intersection with the record's own bound.
    pub(super) fn component_types(&self, ty: &Ty, record: ClassId) -> Option<Vec<Ty>> {
        let class = &self.classes[record];
        let argument = match self.solved_argument(ty, record) {
            solved if solved == Ty::star() => class.bound().clone().below(),
            solved if self.is_subtype(solved.without_wildcard(), class.bound()) => solved,
            _ => return None,
        };
        let seen = |field: &Ty| field.given(Some(&argument)).without_wildcard().clone();
        Some(class.fields.iter().map(seen).collect())
    }

    /// Every node of every pattern, outer ones first.
    pub(super) fn sites(&self) -> Vec<Site<'_>> {
        let mut sites = Vec::new();
        for (arm, Arm { alternatives, .. }) in self.arms.iter().enumerate() {
            sites.extend(
                alternatives
                    .iter()
                    .enumerate()
                    .map(|(alternative, pattern)| Site {
                        arm,
                        alternative,
                        path: Vec::new(),
                        pattern,
                        ty: self.subject.clone(),
                        is_existential: false,
                    }),
            );
        }
        let mut next = 0;
        while let Some(site) = sites.get(next) {
            sites.extend(self.sites_within(site));
            next += 1;
        }
        sites
    }

    fn sites_within<'a>(&self, site: &Site<'a>) -> Vec<Site<'a>> {
        let Pattern::Record(record, components) = site.pattern else {
            return Vec::new();
        };
        let types = self.component_types(&site.ty, *record).unwrap_or_default();
        let class = &self.classes[*record];
        let is_known = match self.solved_argument(&site.ty, *record) {
            _ if site.ty.is_vague() => false,
            Ty::Below(bound) => class.is_covariant() && *bound != Ty::Top,
            _ => true,
        };
        let within = |(index, (pattern, ty))| Site {
            path: [&site.path[..], &[index]].concat(),
            pattern,
            ty,
            is_existential: !is_known && class.fields[index].mentions(&Ty::Parameter),
            ..*site
        };
        components
            .iter()
            .zip(types)
            .enumerate()
            .map(within)
            .collect()
    }

    /// The site's whole alternative, with another pattern at the site.
    pub(super) fn alternative_with(&self, site: &Site, pattern: Pattern) -> Pattern {
        self.arms[site.arm].alternatives[site.alternative].with_part(&site.path, pattern)
    }

    pub(super) fn with_pattern(&self, site: &Site, pattern: Pattern) -> Problem {
        let alternative = self.alternative_with(site, pattern);
        self.edited(|it| it.arms[site.arm].alternatives[site.alternative] = alternative)
    }
}
