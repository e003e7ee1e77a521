//! Whether a problem is legal in a language, gaps and dominated cases aside.

use super::hierarchy::Site;
use super::model::{Arm, Class, ClassId, Kind, Parent, Pattern, Problem, Role, Ty};
use super::rules::Rules;
use crate::dialect::Dialect;

impl Problem {
    /// Whether a stored problem, which may be damaged, is one that the other methods can take.
    pub fn is_intact(&self, dialect: &Dialect) -> bool {
        let count = self.classes.len();
        let follows_parents = |id: ClassId| self.classes[id].parents.iter().all(|it| it.class < id);
        self.class_ids().all(follows_parents)
            && self
                .declared_types()
                .iter()
                .all(|ty| names_classes_below(ty, count))
            && self
                .cases()
                .all(|(pattern, _)| tests_classes_below(pattern, count))
            && Rules::find(dialect).is_some_and(|rules| self.is_well_formed(rules))
    }

    fn lacks_children(&self, class: ClassId) -> bool {
        self.kind(class).is_sealed() && self.children(class).next().is_none()
    }

    pub(super) fn finalize_childless(&mut self) {
        for class in self.class_ids() {
            if self.lacks_children(class) {
                self.classes[class].kind = Kind::Final;
            }
        }
    }

    pub(super) fn is_well_formed(&self, rules: &Rules) -> bool {
        self.has_legal_classes(rules)
            && !self.class_ids().any(|id| self.lacks_children(id))
            && self.has_legal_subject(rules)
            && self.has_legal_arms(rules)
    }

    pub(super) fn has_legal_classes(&self, rules: &Rules) -> bool {
        self.class_ids().all(|id| self.is_legal_class(id, rules))
    }

    fn is_legal_class(&self, id: ClassId, rules: &Rules) -> bool {
        let class = &self.classes[id];
        let is_interface = |parent: &Parent| self.kind(parent.class) == Kind::SealedInterface;
        let may_extend_class = match class.kind {
            Kind::SealedInterface | Kind::Enum(_) => false,
            Kind::Record => rules.records_extend_classes,
            _ => true,
        };
        let is_legal_parent = |(index, parent): (usize, &Parent)| {
            parent.class < id
                && (is_interface(parent) || (index == 0 && may_extend_class))
                && class.parents[..index]
                    .iter()
                    .all(|it| it.class != parent.class)
                && self.is_legal_parent(parent, class, rules)
        };
        let is_legal_field = |field: &Ty| {
            // Deeper, a wildcard could not stand for it.
            let is_shallow = field.parts().skip(2).all(|part| *part != Ty::Parameter);
            is_shallow && *field != Ty::Nothing && self.is_legal_member_type(field, class, rules)
        };
        let inherits_once = |ancestor| {
            self.arguments_to(id, ancestor)
                .windows(2)
                .all(|it| it[0] == it[1])
        };
        rules.has(class.kind)
            && class.kind != Kind::Enum(0)
            && (class.parameter.is_none() || class.kind.constants().is_none())
            && (rules.covariance || !class.is_covariant())
            && self.is_legal_bound(class.bound())
            && class.parents.iter().enumerate().all(is_legal_parent)
            && (0..id).all(inherits_once)
            && (class.kind == Kind::Record || class.fields.is_empty())
            && class.fields.iter().all(is_legal_field)
    }

    fn is_legal_bound(&self, bound: &Ty) -> bool {
        match bound {
            Ty::Class(class, None) => {
                self.kind(*class).is_extensible() && self.classes[*class].parameter.is_none()
            }
            _ => *bound == Ty::Top,
        }
    }

    fn is_legal_parent(&self, parent: &Parent, child: &Class, rules: &Rules) -> bool {
        let ty = Ty::class(parent.class, parent.argument.clone());
        self.kind(parent.class).is_extensible()
            && parent.argument.iter().all(|it| it.inner().is_none())
            && self.is_legal_member_type(&ty, child, rules)
    }

    fn is_legal_member_type(&self, ty: &Ty, owner: &Class, rules: &Rules) -> bool {
        let keeps_variance = |part: &Ty| match part {
            Ty::Class(class, _) => self.classes[*class].is_covariant() || !owner.is_covariant(),
            _ => true,
        };
        let may_use_parameter = owner.parameter.is_some() && ty.parts().all(keeps_variance);
        (may_use_parameter || !ty.mentions(&Ty::Parameter))
            && !ty.mentions(&Ty::Variable)
            && self.is_legal_type(&ty.given(Some(owner.bound())), rules)
    }

    fn is_legal_type(&self, ty: &Ty, rules: &Rules) -> bool {
        let Ty::Class(id, argument) = ty else {
            return matches!(ty, Ty::Top | Ty::Boolean | Ty::Text | Ty::Variable);
        };
        let class = &self.classes[*id];
        let is_legal_argument = |argument: &Ty| match argument {
            Ty::Nothing => class.is_covariant(),
            _ if *argument == Ty::star() => rules.infers_existentials || *class.bound() == Ty::Top,
            _ => {
                let argument = argument.without_wildcard();
                self.is_legal_type(argument, rules) && self.is_subtype(argument, class.bound())
            }
        };
        class.kind != Kind::Object
            && class.parameter.is_some() == argument.is_some()
            && argument.as_deref().is_none_or(is_legal_argument)
    }

    pub(super) fn has_legal_subject(&self, rules: &Rules) -> bool {
        let is_legal = |ty: &Ty| {
            (rules.nullable_types || ty == ty.without_null())
                && self.is_legal_type(ty.without_null(), rules)
        };
        let is_bounded = self.variable_bound != Ty::Top;
        let is_matchable = match self.widened(&self.subject) {
            Ty::Class(..) => true,
            Ty::Boolean => rules.constants_anywhere,
            _ => self.subject == Ty::Top,
        };
        is_legal(&self.subject)
            && is_legal(&self.variable_bound)
            && !self.variable_bound.mentions(&Ty::Variable)
            && (!is_bounded
                || (self.is_generic() && self.variable_bound.without_null().class_id().is_some()))
            && is_matchable
            && self.can_match(&Pattern::Any)
    }

    pub(super) fn has_legal_arms(&self, rules: &Rules) -> bool {
        let is_early = |arm: &&Arm| arm.role == Role::EarlyReturn;
        let in_match: Vec<&Arm> = self.arms.iter().skip_while(is_early).collect();
        let Some((_, before_last)) = in_match.split_last() else {
            return false;
        };
        let is_default = |arm: &&Arm| arm.alternatives.contains(&Pattern::Any);
        let is_in_order = !in_match.iter().any(is_early);
        let ends_at_default = !before_last.iter().any(is_default);
        (rules.statements || !self.statement)
            && is_in_order
            && (ends_at_default || !rules.arms_are_conditions)
            && self.arms.iter().all(|arm| is_legal_arm(arm, rules))
            && self
                .sites()
                .iter()
                .all(|site| self.is_legal_site(site, rules))
            && self
                .cases()
                .all(|(pattern, _)| self.is_possible(pattern, rules))
    }

    /// A compiler may reject a pattern that nothing matches.
    pub(super) fn is_possible(&self, pattern: &Pattern, rules: &Rules) -> bool {
        match pattern {
            Pattern::Null => rules.null_cases && (!rules.nullable_types || self.can_match(pattern)),
            _ => {
                self.can_match(pattern) && pattern.plain_test().is_none_or(|it| self.can_match(&it))
            }
        }
    }

    pub(super) fn is_legal_site(&self, site: &Site, rules: &Rules) -> bool {
        match site.pattern {
            Pattern::Any => true,
            _ if site.is_existential && !rules.infers_existentials => false,
            Pattern::Null => site.path.is_empty(),
            Pattern::Boolean(_) => rules.constants_anywhere,
            Pattern::Constant(class, index) => {
                // Nothing is assignable to a captured wildcard.
                let is_label = site.path.is_empty()
                    && !matches!(site.ty.inner(), Some(Ty::Below(_)))
                    && self.is_subtype(&Ty::class(*class, None), &site.ty);
                self.kind(*class)
                    .constants()
                    .is_some_and(|count| *index < count)
                    && (is_label || !rules.constants_are_labels)
            }
            Pattern::Test(tested) => self.is_legal_test(tested, &site.ty, rules),
            Pattern::NegatedTest(tested) => {
                rules.arms_are_conditions && self.is_legal_test(tested, &site.ty, rules)
            }
            Pattern::Record(record, components) => {
                let types = self.component_types(&site.ty, *record);
                self.kind(*record) == Kind::Record
                    && types.is_some_and(|types| types.len() == components.len())
                    && (rules.refines_variables || !self.would_refine_variable(&site.ty, *record))
            }
        }
    }

    /// Whether inferring the record's argument would equate the function's variable with a type.
    fn would_refine_variable(&self, ty: &Ty, record: ClassId) -> bool {
        self.classes[record].parameter.is_some()
            && *ty != Ty::Variable
            && ty.mentions(&Ty::Variable)
            && self.solved_argument(ty, record) == Ty::star()
    }

    /// A test may have only the type argument that follows from the static type.
    fn is_legal_test(&self, tested: &Ty, ty: &Ty, rules: &Rules) -> bool {
        match tested {
            Ty::Nullable(inner) => self.admits_null(ty) && self.is_legal_test(inner, ty, rules),
            Ty::Class(class, _) if *tested == self.starred(*class) => true,
            Ty::Class(class, Some(argument)) => {
                !matches!(**argument, Ty::Below(_))
                    && **argument == self.solved_argument(ty, *class)
                    && self.is_legal_type(tested, rules)
            }
            _ => matches!(tested, Ty::Top | Ty::Boolean | Ty::Text),
        }
    }
}

fn names_classes_below(ty: &Ty, count: usize) -> bool {
    ty.parts().filter_map(Ty::class_id).all(|id| id < count)
}

fn tests_classes_below(pattern: &Pattern, count: usize) -> bool {
    match pattern {
        Pattern::Test(ty) | Pattern::NegatedTest(ty) => names_classes_below(ty, count),
        _ => {
            let mut components = pattern.components().iter();
            pattern.class_id().is_none_or(|id| id < count)
                && components.all(|it| tests_classes_below(it, count))
        }
    }
}

fn is_legal_arm(arm: &Arm, rules: &Rules) -> bool {
    let may_share = |pattern: &Pattern| match pattern {
        Pattern::Any => false,
        Pattern::Constant(..) => true,
        _ => !rules.constants_are_labels,
    };
    match (arm.role, &arm.alternatives[..]) {
        (_, []) => false,
        (Role::Plain, [_]) => true,
        (Role::Plain, several) => several.iter().all(may_share),
        (Role::EarlyReturn, [only]) => rules.arms_are_conditions && *only != Pattern::Any,
        (Role::Guarded, [Pattern::Test(_) | Pattern::NegatedTest(_) | Pattern::Record(..)]) => true,
        (Role::Guarded, [_]) => !rules.constants_are_labels && !rules.arms_are_conditions,
        _ => false,
    }
}
