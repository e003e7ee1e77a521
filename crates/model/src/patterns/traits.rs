//! What a problem is made of.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::hierarchy::Site;
use super::model::{Class, Kind, Pattern, Problem, Role, Ty};
use crate::dialect::Dialect;
use subject::source::Language;

/// A sealed interface, its final classes and tests for them are in every problem, and have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trait {
    NestedSealed,
    TwoParents,
    SealedClass,
    /// A class that has both instances and subclasses, or may have.
    ConcreteParent,
    Enum,
    Object,
    GenericClass,
    /// A class gives its parent an argument other than its own parameter.
    FixedArgument,
    Bound,
    Covariance,
    Wildcard,
    TypeVariable,
    Nothing,
    Nullable,
    RecordPattern,
    NestedRecordPattern,
    /// Some pattern has several components.
    SeveralComponents,
    Constant,
    NullCase,
    /// A test for a type that is no subtype of the static one.
    WiderTest,
    TestWithArgument,
    NegatedTest,
    Default,
    Alternatives,
    Guard,
    EarlyReturn,
    Statement,
}

impl Trait {
    pub fn name(self) -> String {
        let name = serde_json::to_value(self).expect("a trait is a string");
        name.as_str().unwrap_or_default().into()
    }
}

fn those_that_hold<T>(facts: impl IntoIterator<Item = (T, bool)>) -> impl Iterator<Item = T> {
    facts
        .into_iter()
        .filter_map(|(item, holds)| holds.then_some(item))
}

impl Problem {
    pub fn traits(&self) -> BTreeSet<Trait> {
        let has_role = |role| self.arms.iter().any(|arm| arm.role == role);
        let mut traits: BTreeSet<Trait> = those_that_hold([
            (Trait::Alternatives, self.cases().count() > self.arms.len()),
            (Trait::Guard, has_role(Role::Guarded)),
            (Trait::EarlyReturn, has_role(Role::EarlyReturn)),
            (Trait::Statement, self.statement),
        ])
        .collect();
        traits.extend(
            self.classes
                .iter()
                .flat_map(|class| self.class_traits(class)),
        );
        traits.extend(self.sites().iter().flat_map(|site| self.site_traits(site)));
        let parts = self.declared_types().into_iter().flat_map(Ty::parts);
        traits.extend(parts.filter_map(|part| match part {
            Ty::Below(_) => Some(Trait::Wildcard),
            Ty::Variable => Some(Trait::TypeVariable),
            Ty::Nothing => Some(Trait::Nothing),
            Ty::Nullable(_) => Some(Trait::Nullable),
            _ => None,
        }));
        traits
    }

    fn class_traits(&self, class: &Class) -> Vec<Trait> {
        let mut passed = class.parents.iter().flat_map(|parent| &parent.argument);
        those_that_hold([
            (
                Trait::NestedSealed,
                class.kind.is_sealed() && !class.parents.is_empty(),
            ),
            (Trait::TwoParents, class.parents.len() > 1),
            (Trait::SealedClass, class.kind == Kind::SealedAbstract),
            (
                Trait::ConcreteParent,
                matches!(class.kind, Kind::SealedConcrete | Kind::Open),
            ),
            (Trait::Enum, matches!(class.kind, Kind::Enum(_))),
            (Trait::Object, class.kind == Kind::Object),
            (Trait::GenericClass, class.parameter.is_some()),
            (Trait::FixedArgument, passed.any(|it| *it != Ty::Parameter)),
            (Trait::Bound, *class.bound() != Ty::Top),
            (Trait::Covariance, class.is_covariant()),
        ])
        .collect()
    }

    fn site_traits(&self, site: &Site) -> Vec<Trait> {
        let is_nested = !site.path.is_empty();
        match site.pattern {
            Pattern::Any => those_that_hold([(Trait::Default, !is_nested)]).collect(),
            Pattern::Null => vec![Trait::NullCase],
            Pattern::Boolean(_) | Pattern::Constant(..) => vec![Trait::Constant],
            Pattern::NegatedTest(_) => vec![Trait::NegatedTest],
            Pattern::Test(tested) => those_that_hold([
                (Trait::WiderTest, !self.erases_below(tested, &site.ty)),
                (
                    Trait::TestWithArgument,
                    tested
                        .without_null()
                        .inner()
                        .is_some_and(|it| *it != Ty::star()),
                ),
            ])
            .collect(),
            Pattern::Record(_, components) => those_that_hold([
                (Trait::RecordPattern, true),
                (Trait::NestedRecordPattern, is_nested),
                (Trait::SeveralComponents, components.len() > 1),
            ])
            .collect(),
        }
    }

    /// The source's features, as the study of typing bugs names them.
    pub fn study_features(&self, dialect: &Dialect) -> Vec<&'static str> {
        let traits = self.traits();
        let has = |wanted| traits.contains(&wanted);
        let any_class = |test: fn(&Class) -> bool| self.classes.iter().any(test);
        let is_scala = dialect.language == Language::Scala;
        let is_sealed = any_class(|class| class.kind.is_sealed());
        let sites = self.sites();
        let tested = sites.iter().filter_map(|site| match site.pattern {
            Pattern::Test(ty) | Pattern::NegatedTest(ty) => Some(ty),
            _ => None,
        });
        let types = self.declared_types().into_iter().chain(tested);
        let parts: Vec<&Ty> = types.flat_map(Ty::parts).collect();
        let is_applied = parts
            .iter()
            .any(|part| matches!(part, Ty::Class(_, Some(_))))
            || any_class(|class| class.parents.iter().any(|it| it.argument.is_some()));
        let is_projection = |part: &&Ty| matches!(part, Ty::Below(bound) if **bound != Ty::Top);
        those_that_hold([
            ("Algebraic data type", is_scala && is_sealed),
            (
                "Bounded type parameters",
                has(Trait::Bound) || self.variable_bound != Ty::Top,
            ),
            (
                "Case class",
                is_scala && any_class(|class| class.kind == Kind::Record),
            ),
            ("Conditionals", dialect.language == Language::Kotlin),
            ("Declaration-site variance", has(Trait::Covariance)),
            ("Enums", has(Trait::Enum)),
            ("Inheritance", any_class(|class| !class.parents.is_empty())),
            ("Multiple implements", has(Trait::TwoParents)),
            ("Nothing", has(Trait::Nothing)),
            ("Nullable type", has(Trait::Nullable)),
            ("Parameterized class", has(Trait::GenericClass)),
            ("Parameterized function", self.is_generic()),
            ("Parameterized type", is_applied),
            ("Pattern matching", dialect.language != Language::Kotlin),
            ("Sealed class", is_sealed),
            ("Singleton object", has(Trait::Object)),
            ("Use-site variance", parts.iter().any(is_projection)),
            ("Wildcard type", parts.contains(&&Ty::star())),
        ])
        .collect()
    }
}
