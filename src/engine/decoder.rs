//! Turns inputs into cases, with the dialect, the library and the oracles that suit a compiler.

use std::fs;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::literal::{Literal, origin};
use crate::dialect::ReadsDialect;
use crate::idioms;
use compilers::jvm::{levels, library_model};
use compilers::toolchain::Toolchain;
use model::case::{Case, Oracle, Oracles};
use model::choice::Input;
use model::dialect::Feature;
use model::generate::{Focus, Recipe};
use model::library::Api;

/// Those that the user asked for, or else all that suit the compiler.
pub fn oracles(toolchain: &Toolchain, asked: Option<Oracles>) -> Result<Oracles> {
    if toolchain.has_patterns() {
        return Ok(asked.unwrap_or(Oracles::ALL));
    }
    let (label, jdk) = (toolchain.label(), toolchain.host.feature);
    ensure!(
        !asked.is_some_and(|asked| asked.has(Oracle::Matches)),
        "the oracle `matches` does not apply to {label} on JDK {jdk}; it needs Scala, Kotlin 2.2 or Java 21"
    );
    Ok(asked.unwrap_or(Oracles::ALL.without(Oracle::Matches)))
}

#[derive(Clone)]
pub struct Decoder {
    pub toolchain: Toolchain,
    pub recipe: Recipe,
    pub oracles: Oracles,
}

impl Decoder {
    pub fn new(toolchain: &Toolchain, focus: Focus, oracles: Oracles) -> Result<Self> {
        Ok(Self {
            toolchain: toolchain.clone(),
            recipe: recipe(toolchain, focus)?,
            oracles,
        })
    }

    /// Fails only for a literal input that is damaged, or does not suit the compiler.
    pub fn exact_cases(&self, bytes: &[u8]) -> Result<Vec<Case>> {
        match Literal::read(bytes) {
            Some(literal) => literal?.cases(&self.toolchain),
            None => Ok(self.generate(bytes)),
        }
    }

    /// Gives at least one, unless the oracles are those of seeds alone. A literal input whose claims may not hold here stands for the bytes that
    /// it came from.
    pub fn cases(&self, bytes: &[u8]) -> Vec<Case> {
        let literal = Literal::read(bytes).and_then(Result::ok);
        let literal = literal.filter(|it| !it.may_outdate(&self.toolchain));
        let cases = literal.and_then(|it| it.cases(&self.toolchain).ok());
        cases.unwrap_or_else(|| self.generate(&origin(bytes)))
    }

    fn generate(&self, bytes: &[u8]) -> Vec<Case> {
        if !self.oracles.use_generator() {
            return Vec::new();
        }
        let input = Input::from_bytes(bytes);
        Case::decode(
            &input,
            &self.recipe,
            self.oracles.pick(&input, self.recipe.dialect.language),
        )
    }
}

/// Reads the library with a JVM if its model is not cached yet.
pub fn recipe(toolchain: &Toolchain, focus: Focus) -> Result<Recipe> {
    let dialect = toolchain.dialect();
    let mut recipe = Recipe {
        focus: focus.clone(),
        idioms: idioms::of_release(toolchain)?.into(),
        levels: levels(toolchain).into(),
        ..Recipe::without_library(dialect)
    };
    // Whoever names a library wants it called.
    if !toolchain.libraries.is_empty() {
        recipe.focus.always = focus.always.union([Feature::Library].into_iter().collect());
    }
    if !focus.is_exclusive || recipe.focus.always.has(Feature::Library) {
        let path = library_model(toolchain)?;
        let read = || Api::from_json(&fs::read(&path)?, dialect);
        recipe.api = Arc::new(read().with_context(|| {
            format!(
                "cannot open the library model {}; remove its folder",
                path.display()
            )
        })?);
    }
    Ok(recipe)
}
