//! The dialect, the library and the oracles that programs for a compiler are made with.

use std::fs;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use crate::case::{Case, Oracle, Oracles};
use crate::choice::Input;
use crate::dialect::Feature;
use crate::generate::{Focus, Recipe};
use crate::jvm::{levels, library_model};
use crate::library::Api;
use crate::toolchain::Toolchain;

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

/// An input's cases, under the oracle that it picks.
pub fn decode(bytes: &[u8], recipe: &Recipe, oracles: Oracles) -> Vec<Case> {
    let input = Input::from_bytes(bytes);
    Case::decode(&input, recipe, oracles.pick(&input))
}

/// Reads the library with a JVM if its model is not cached yet.
pub fn recipe(toolchain: &Toolchain, focus: Focus) -> Result<Recipe> {
    let dialect = toolchain.dialect();
    let mut recipe = Recipe {
        focus,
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
