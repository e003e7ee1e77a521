//! Type tests, null checks, switches and pattern matches.

use smol_str::format_smolstr;

use super::bind;
use super::branches::can_join;
use super::members::{FIELD_OF_VARIABLE, METHOD_OF_VARIABLE};
use crate::choice::{Choice, Key};
use crate::dialect::Feature;
use crate::generate::choose::{DEEPEST_NESTING, expr};
use crate::generate::goal::{Goal, Typed};
use crate::generate::pick::Place;
use crate::generate::scope::{ExprRule, StmtRule};
use crate::generate::scope::{Local, Origin, Scope};
use crate::ir::{Arm, ClassKind, ENUM_CONSTANTS, Expr, Match, Modifiers, Name, Pattern, Ty};
use crate::types::Substitution;

pub const MATCH: ExprRule = ExprRule {
    name: "match",
    feature: Some(Feature::Matches),
    weights: [0, 3, 8],
    build: matching,
};

pub const LOCAL_OF_MATCH: StmtRule = StmtRule {
    name: "local-of-match",
    feature: Some(Feature::Matches),
    weight: 9,
    build: |scope, choice, slot| {
        let value = matching(scope, choice, Goal::outermost(&Ty::Top))?;
        Some(bind(scope, choice, slot.name, value))
    },
};

fn matching(scope: &Scope<'_>, choice: Choice<'_>, goal: Goal<'_>) -> Option<Typed> {
    if scope.nesting >= DEEPEST_NESTING || !can_join(scope, goal, goal.ty) {
        return None;
    }
    let (subject, mut patterns) = subject(scope, choice, goal)?;
    let is_complete =
        covers_all(scope, &subject.ty, &patterns) && choice.at("exhaustive").percent(75);
    if !is_complete {
        patterns.truncate(choice.at("arms").among(&[1, 1, 2]));
    }
    // Within the arms, the subject is narrowed.
    let known = scope.shared.borrow().smart_cast.len();
    scope
        .shared
        .borrow_mut()
        .smart_cast
        .push(subject.ty.clone());
    let (binder, mut ty) = (scope.nested().fresh("w"), goal.ty.clone());
    let mut arms = Vec::new();
    for (index, pattern) in patterns.into_iter().enumerate() {
        let (inner, choice) = (
            arm_scope(scope, &subject, &pattern, &binder),
            choice.at(("arm", index)),
        );
        // The first arm shows off what the pattern made known, and the others follow its type.
        let arm_goal = Goal {
            depth: goal.depth.clamp(1, 2),
            ..goal
        }
        .part(&ty);
        let member = [&METHOD_OF_VARIABLE, &FIELD_OF_VARIABLE]
            .into_iter()
            .filter(|_| index == 0)
            .find_map(|rule| (rule.build)(&inner, choice, arm_goal));
        let value = member.unwrap_or_else(|| {
            expr(
                &inner,
                choice,
                if index == 0 {
                    arm_goal
                } else {
                    goal.branch(&ty)
                },
            )
        });
        if index == 0
            && ty == Ty::Top
            && can_join(scope, goal, &value.ty)
            && !matches!(value.ty, Ty::Intersection(_))
        {
            ty = value.ty;
        }
        arms.push(Arm {
            pattern,
            value: value.expr,
        });
    }
    let otherwise = (!is_complete)
        .then(|| expr(&scope.nested(), choice.at("otherwise"), goal.branch(&ty)).expr);
    let may_throw = arms
        .iter()
        .map(|it| &it.value)
        .chain(&otherwise)
        .any(|it| *it == Expr::Throw);
    let smart_cast = &mut scope.shared.borrow_mut().smart_cast;
    if !may_throw && smart_cast.len() == known + 1 {
        smart_cast.pop();
    }
    Some(Typed {
        expr: Expr::Match(Box::new(Match {
            subject: subject.expr,
            binder,
            arms,
            otherwise,
        })),
        ty,
    })
}

/// A value, and all the patterns that it can be tested for.
fn subject(scope: &Scope<'_>, choice: Choice<'_>, goal: Goal<'_>) -> Option<(Typed, Vec<Pattern>)> {
    let (types, dialect) = (scope.types(), scope.types().dialect);
    let keeps_its_type = |local: &&Local| match local.origin {
        _ if scope.may_be_smart_cast(&local.ty) => false,
        Origin::Pattern => !dialect.narrows_locals && !dialect.exhaustive_matches,
        Origin::Parameter | Origin::Given | Origin::Receiver => true,
        Origin::Value => !dialect.groovy.narrows_on_declaration,
        Origin::Mutable | Origin::Reassigned => !dialect.narrows_locals,
    };
    let weight = |ty: &Ty| {
        if types.has_modifier(ty, Modifiers::SEALED) || types.has_modifier(ty, Modifiers::ENUM) {
            8
        } else {
            1
        }
    };
    let variables = scope
        .locals
        .iter()
        .filter(keeps_its_type)
        .map(|local| (Some(&local.name), local.ty.clone(), 3));
    let classes = types.program.classes.iter().filter(|class| {
        class.is(Modifiers::ENUM)
            || (!dialect.groovy.tests_variables_only
                && (class.kind != ClassKind::Final || class.is(Modifiers::RECORD)))
    });
    let instances = classes.filter_map(|class| {
        Some((
            None,
            scope
                .picker
                .instance(choice.at(&class.name), class, &Ty::Top, Place::CODE)?,
            1,
        ))
    });
    let mut ranked = choice
        .at("subject")
        .ranked(variables.chain(instances), |(_, ty, own)| {
            (ty.key(), own * weight(ty))
        });
    ranked.find_map(|(name, ty, _)| {
        let patterns =
            Some(patterns(scope, choice, &ty)).filter(|patterns| !patterns.is_empty())?;
        let expr = name.cloned().map(Expr::Var).unwrap_or_else(|| {
            let value = expr(scope, choice.at("value"), goal.receiver(&ty));
            if value.expr.is_simple() {
                scope.exactly(value, &ty)
            } else {
                Expr::Stub(ty.clone())
            }
        });
        Some((Typed { expr, ty }, patterns))
    })
}

fn patterns(scope: &Scope<'_>, choice: Choice<'_>, subject: &Ty) -> Vec<Pattern> {
    let types = scope.types();
    if let Some(class) = types
        .own_class(subject)
        .filter(|class| class.is(Modifiers::ENUM))
    {
        let constant = |index| Pattern::EnumConstant {
            class: class.name.clone(),
            index: index as u8,
        };
        return (0..ENUM_CONSTANTS.len()).map(constant).collect();
    }
    if matches!(subject, Ty::Nullable(_)) && choice.at("checks for null").percent(75) {
        return vec![Pattern::NotNull];
    }
    let upper = types.upper_class(subject.without_null());
    let classes = choice
        .at("patterns")
        .ranked(&types.program.classes, |class| (class.name.key(), 1));
    let patterns = classes.filter_map(|class| {
        let mut known = Substitution::default();
        let view = upper.class_name().and_then(|name| {
            types
                .view_as(&class.own_type(), name)
                .map(|view| view.into_owned())
        });
        view.iter()
            .for_each(|view| scope.picker.receive(view, upper, &mut known));
        let with = |arg: &dyn Fn(&Name) -> Ty| {
            Ty::Class(
                class.name.clone(),
                class
                    .type_params
                    .iter()
                    .map(|param| arg(&param.name))
                    .collect(),
            )
        };
        let forms = [
            with(&|name| known.get(name).cloned().unwrap_or_else(Ty::star)),
            with(&|_| Ty::star()),
        ];
        let is_valid = |ty: &Ty| {
            types.all_fit(
                &class.type_params,
                &Substitution::of(&class.type_params, ty.args()),
            ) && types.can_test(subject, ty)
        };
        let ty = forms.into_iter().find(is_valid)?;
        let is_open = !ty.args().iter().all(Ty::is_star) && types.is_variant(subject);
        if class.is(Modifiers::RECORD) && types.dialect.scala.record_patterns && !is_open {
            let names = (0..class.fields.len())
                .map(|index| format_smolstr!("{}c{index}", scope.nested().fresh("w")));
            return Some(Pattern::Record(ty, names.collect()));
        }
        (Some(&class.name) != upper.class_name()).then_some(Pattern::Type(ty))
    });
    patterns.collect()
}

fn covers_all(scope: &Scope<'_>, subject: &Ty, patterns: &[Pattern]) -> bool {
    let types = scope.types();
    let has_pattern = |name: &Name| {
        patterns
            .iter()
            .any(|it| it.ty().and_then(Ty::class_name) == Some(name))
    };
    types.own_class(subject).is_some_and(|class| {
        class.is(Modifiers::ENUM | Modifiers::RECORD)
            || class.is(Modifiers::SEALED)
                && types.dialect.exhaustive_matches
                && types
                    .direct_subclasses(class)
                    .all(|it| has_pattern(&it.name))
    })
}

fn arm_scope<'a>(
    scope: &Scope<'a>,
    subject: &Typed,
    pattern: &Pattern,
    binder: &Name,
) -> Scope<'a> {
    let (mut inner, types) = (scope.nested(), scope.types());
    let is_receiver = scope.locals.iter().any(|local| {
        local.origin == Origin::Receiver && subject.expr == Expr::Var(local.name.clone())
    });
    let origin = if is_receiver {
        Origin::Receiver
    } else {
        Origin::Pattern
    };
    match pattern {
        Pattern::Type(ty) => inner.declare(binder, ty, origin),
        Pattern::NotNull => inner.declare(binder, subject.ty.without_null(), origin),
        Pattern::Record(ty, names) => {
            for (name, field) in names.iter().zip(types.fields(ty)) {
                inner.declare(
                    name,
                    &types.read(field.declared.ty.boxed(), &field.substitution),
                    origin,
                );
            }
        }
        Pattern::EnumConstant { .. } => {}
    }
    inner
}
