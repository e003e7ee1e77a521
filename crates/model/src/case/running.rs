//! Cases that go through the back end, and the JVM.

use super::claim::Run;
use super::{Case, Claim, Oracle};
use crate::check::Faults;
use crate::choice::{Choice, Input};
use crate::dialect::{Dialect, Feature, Features};
use crate::eval;
use crate::generate::{Focus, Recipe};
use crate::ir::Modifiers;
use crate::ir::{Expr, Program, Tree};
use crate::mutate::equivalent::variant;
use crate::mutate::erase::keep_certain;
use crate::mutate::runnable::{make_runnable, repair};
use subject::level::Level;
use subject::source::Language;

const MOST_VARIANTS: usize = 3;
const MOST_LEVELS: usize = 3;

impl Run {
    /// The claim about a well-typed program. `None` where the interpreter gets stuck.
    pub(super) fn about(&self, program: &Program, dialect: &Dialect) -> Option<Claim> {
        let needs_types =
            self.level.is_dynamic && (has_overloads(program) || has_bare_lambda(program));
        if needs_types {
            return None;
        }
        Some(Claim::Run(Self {
            output: eval::run(program, dialect).ok()?.output,
            ..self.clone()
        }))
    }
}

/// Dynamic Groovy chooses among them by the arguments' values.
fn has_overloads(program: &Program) -> bool {
    program
        .all_functions()
        .any(|it| it.spelling.is_some() || it.is(Modifiers::CONSTRUCTOR))
}

/// Dynamic Groovy leaves it a closure wherever the target's type is erased or inferred.
fn has_bare_lambda(program: &Program) -> bool {
    program
        .exprs()
        .any(|expr| matches!(expr, Expr::Lambda(lambda) if lambda.ty.omitted))
}

impl Case {
    pub(super) fn decode_running(input: &Input, recipe: &Recipe, oracle: Oracle) -> Self {
        let (dialect, choice) = (recipe.dialect, input.oracle_choice());
        if !recipe.is_runnable {
            let valid = Self::decode_valid(input, recipe, oracle);
            return Self {
                claim: Claim::Run(Run::default()),
                ..valid
            };
        }
        let input = &input.shortened();
        let is_portable = oracle == Oracle::Rdt && choice.at("portable").percent(70);
        let portable =
            is_portable.then(|| Self::runnable(input, &portable(recipe), dialect, oracle));
        let mut case = portable
            .flatten()
            .or_else(|| Self::runnable(input, recipe, dialect, oracle))
            .or_else(|| {
                Self::runnable(
                    input,
                    &Recipe {
                        focus: Focus::NOTHING,
                        ..recipe.clone()
                    },
                    dialect,
                    oracle,
                )
            })
            .expect("a program without optional features can be made to run");
        case.counterparts = match oracle {
            Oracle::Emi => case.variants(choice),
            Oracle::Dol => case.at_other_levels(&recipe.levels, choice),
            _ => Vec::new(),
        };
        case
    }

    /// It is made in the recipe's dialect, and then fitted to `dialect`.
    fn runnable(
        input: &Input,
        recipe: &Recipe,
        dialect: &'static Dialect,
        oracle: Oracle,
    ) -> Option<Self> {
        let mut case = Self {
            dialect,
            ..Self::decode_valid(input, recipe, oracle)
        };
        let mut output =
            make_runnable(&mut case.program, recipe.dialect, input.oracle_choice())?.output;
        if dialect.name != recipe.dialect.name {
            for fitted in [dialect, recipe.dialect, dialect] {
                output = repair(&mut case.program, fitted)?.output;
            }
        }
        case.claim = Claim::Run(Run {
            output,
            ..Run::default()
        });
        Some(case)
    }

    fn variants(&self, choice: Choice<'_>) -> Vec<Self> {
        let programs = (0..MOST_VARIANTS)
            .filter_map(|it| variant(&self.program, self.dialect, choice.at(("variant", it))));
        let mut variants: Vec<Self> = programs
            .map(|program| Self {
                program,
                ..self.clone()
            })
            .collect();
        variants.dedup_by(|one, other| one.program == other.program);
        variants
    }

    fn at_other_levels(&self, levels: &[Level], choice: Choice<'_>) -> Vec<Self> {
        let ranked = choice
            .at("level")
            .ranked(levels.iter().enumerate(), |(index, _)| (*index, 1));
        let at_level = |(_, level): (usize, &Level)| {
            let claim = Run {
                level: level.clone(),
                ..Run::default()
            }
            .about(&self.program, self.dialect)?;
            Some(Self {
                claim,
                ..self.clone()
            })
        };
        ranked.filter_map(at_level).take(MOST_LEVELS).collect()
    }

    /// The same runnable program in another dialect, if it means the same there.
    pub fn in_dialect(&self, dialect: &'static Dialect) -> Option<Self> {
        let mut program = self.program.clone();
        let is_valid = keep_certain(&mut program, dialect, Faults::None);
        let claim = is_valid.then(|| Run::default().about(&program, dialect))??;
        (claim == self.claim).then(|| Self::new(dialect, program, claim))
    }
}

/// For programs that most languages can read: in Java's dialect, with the features that all have.
fn portable(recipe: &Recipe) -> Recipe {
    use Feature::*;
    let java = Dialect::of(Language::Java);
    let shared = Dialect::all()
        .iter()
        .fold(java.features, |shared, it| shared.within(it.features));
    // Where function types are built in, the JDK's interfaces are not.
    let functions = [Lambdas, SamConversion, References]
        .into_iter()
        .filter(|_| recipe.dialect.function_types);
    let excluded: Features = functions.collect();
    Recipe {
        dialect: java,
        excluded: recipe
            .excluded
            .union(excluded)
            .union(java.features.without(shared)),
        ..recipe.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::parse::parse;

    #[test]
    fn dynamic_groovy_gets_no_lambda_that_needs_its_target() {
        let mut run = Run::default();
        run.level.is_dynamic = true;
        let is_claimed = |ty: &str| {
            let text = format!(
                "functional interface A {{ fun m(): Int }}
                fun start() {{ val a: A = lambda {ty} () = 1; print a.m() }}"
            );
            let groovy = Dialect::of(Language::Groovy);
            run.about(&parse(&text), groovy).is_some()
        };
        assert!(is_claimed("A") && !is_claimed("~A"));
    }
}
