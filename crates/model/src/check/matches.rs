//! Type tests, switches and pattern matches.

use super::expressions::{Found, Target};
use super::scope::{Binding, Local};
use super::{Checked, Checker};
use crate::dialect::Feature;
use crate::ir::{ENUM_CONSTANTS, Expr, Match, Modifiers, Name, Pattern, Ty};
use crate::types::Substitution;

impl<'a> Checker<'a> {
    pub(super) fn matching(
        &mut self,
        choice: &'a Match,
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let Match {
            subject,
            binder,
            arms,
            otherwise,
        } = choice;
        let found = self.infer(subject, None)?;
        // A narrower subject could make a test impossible or needless, which some compilers refuse.
        self.unsure_unless(
            found.exact && !arms.is_empty(),
            "the subject's type is not certain",
        )?;
        let narrowed = self.narrowed.len();
        let patterns: Vec<&Pattern> = arms.iter().map(|arm| &arm.pattern).collect();
        let is_variable = matches!(
            subject,
            Expr::Var(_) | Expr::Field { .. } | Expr::This { .. }
        );
        if choice.is_switch() {
            self.switch(&found.ty, &patterns)?;
        } else {
            self.stable_subject(subject)?;
            self.narrow(subject, &found);
        }
        let mut branches = Vec::new();
        for arm in arms {
            branches.push(self.scoped(|this| {
                this.bind(&found.ty, &arm.pattern, binder, choice)?;
                this.branch(&arm.value, target)
            })?);
        }
        match otherwise {
            Some(value) => branches.push(self.branch(value, target)?),
            None => self.unsure_unless(
                self.is_exhaustive(&found.ty, &patterns),
                "the match may not be exhaustive",
            )?,
        }
        // What a test found lasts beyond it only if the other branches throw.
        if is_variable
            && !choice.is_switch()
            && branches.iter().all(|found| found.ty != Ty::NOTHING)
            && self.narrowed.len() == narrowed + 1
        {
            self.narrowed.pop();
        }
        self.join(branches, target)
    }

    fn switch(&self, subject: &Ty, patterns: &[&Pattern]) -> Checked {
        let is_sound = patterns.iter().enumerate().all(|(at, pattern)| {
            !patterns[..at].contains(pattern)
                && matches!(pattern, Pattern::EnumConstant { class, index }
                    if subject.class_name() == Some(class) && usize::from(*index) < ENUM_CONSTANTS.len())
        });
        self.unsure_unless(
            is_sound && self.types.has_modifier(subject, Modifiers::ENUM),
            "these cases do not suit the subject",
        )
    }

    /// With flow typing, a variable is narrowed itself, and must not change meanwhile.
    fn stable_subject(&self, subject: &Expr) -> Checked {
        let dialect = self.types.dialect;
        let is_stable = match subject {
            Expr::Var(name) => {
                !dialect.narrows_locals || self.variable(name)?.binding != Binding::Mutable
            }
            // Java's tests repeat the subject, and with it whatever it declares.
            _ => {
                !dialect.groovy.tests_variables_only
                    && (dialect.exhaustive_matches || subject.is_simple())
            }
        };
        self.unsure_unless(is_stable, "the subject cannot be narrowed")
    }

    fn bind(&mut self, subject: &Ty, pattern: &Pattern, binder: &Name, choice: &Match) -> Checked {
        match pattern {
            Pattern::EnumConstant { .. } => {
                self.unsure_unless(choice.is_switch(), "constants are mixed with type tests")
            }
            Pattern::NotNull => {
                self.needs(Feature::NullableTypes)?;
                let is_sound = matches!(subject, Ty::Nullable(_))
                    && choice.arms.len() == 1
                    && choice.otherwise.is_some();
                self.unsure_unless(is_sound, "this null check is not modelled")?;
                self.declare(Local::value(binder, subject.without_null(), false))
            }
            Pattern::Type(ty) => {
                self.well_formed(ty)?;
                // Java 17 refuses a pattern that always matches.
                let is_narrower = ty.class_name() != self.types.upper_class(subject).class_name();
                self.unsure_unless(
                    is_narrower && self.types.can_test(subject, ty),
                    "this type cannot be tested for",
                )?;
                let dialect = self.types.dialect;
                let is_plain = !dialect.groovy.tests_variables_only && !dialect.exhaustive_matches;
                // A receiver's binder is that receiver, and is hidden with it.
                let binding = match &choice.subject {
                    Expr::Var(name) if self.variable(name)?.binding == Binding::Receiver => {
                        Binding::Receiver
                    }
                    _ => Binding::Value,
                };
                self.declare(Local {
                    binding,
                    ..Local::value(binder, ty, is_plain)
                })
            }
            Pattern::Record(ty, names) => {
                self.well_formed(ty)?;
                let class = self.types.own_class(ty).filter(|class| {
                    class.is(Modifiers::RECORD) && class.fields.len() == names.len()
                });
                // The pattern has no type arguments. Neither a variant parameter nor a type member fixes them.
                let leaves_open = self.types.is_variant(subject)
                    || self
                        .types
                        .has_modifier(self.types.upper_class(subject), Modifiers::TYPE_MEMBERS);
                let is_known = ty.args().iter().all(Ty::is_star) || !leaves_open;
                let class = class.filter(|_| {
                    self.types.dialect.scala.record_patterns
                        && is_known
                        && self.types.can_test(subject, ty)
                });
                let class =
                    class.ok_or_else(|| self.doubt("this record pattern is not modelled"))?;
                let arguments = Substitution::of(&class.type_params, ty.args());
                names
                    .iter()
                    .zip(&class.fields)
                    .try_for_each(|(name, field)| {
                        let ty = self.types.read(field.ty.boxed(), &arguments);
                        self.declare(Local::value(name, &ty, false))
                    })
            }
        }
    }

    fn is_exhaustive(&self, subject: &Ty, patterns: &[&Pattern]) -> bool {
        let is_covered = |name| {
            patterns
                .iter()
                .any(|pattern| pattern.ty().and_then(Ty::class_name) == Some(name))
        };
        self.types.own_class(subject).is_some_and(|class| {
            let dialect = self.types.dialect;
            class.is(Modifiers::ENUM) && patterns.len() == ENUM_CONSTANTS.len()
                || class.is(Modifiers::SEALED)
                    && dialect.exhaustive_matches
                    && self
                        .types
                        .direct_subclasses(class)
                        .all(|it| is_covered(&it.name))
                || class.is(Modifiers::RECORD)
                    && dialect.scala.record_patterns
                    && is_covered(&class.name)
        })
    }
}
