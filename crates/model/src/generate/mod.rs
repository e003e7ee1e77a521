//! Decodes an input into a program that is well typed by construction.
//!
//! Class headers come first, then signatures, then bodies, so that a change in a body disturbs
//! nothing else. Annotations are marked as omitted at will; `mutate::erase` has the last word.

mod aliases;
mod bodies;
mod choose;
mod companions;
mod goal;
mod headers;
mod idioms;
mod overrides;
mod pick;
pub mod readings;
mod rules;
mod scope;
mod setting;
mod signatures;
mod solve;
mod swarm;
mod type_params;
mod witnesses;

use std::sync::Arc;

pub use rules::rule_names;
pub use scope::RuleUses;
pub use swarm::Focus;

use crate::choice::{ChunkKind, Input};
use crate::dialect::{Dialect, Feature, Features};
use crate::idioms::IdiomFile;
use crate::ir::idiom::IdiomKind;
use crate::ir::{Idiom, Program};
use crate::library::{Api, Slicer};
use bodies::{Plan, Use};
use setting::Setting;
use subject::level::Level;

/// A program's statements that call a library, at most.
const MOST_CHAINS: usize = 3;

/// All that decides what an input decodes to.
#[derive(Clone)]
pub struct Recipe {
    pub dialect: &'static Dialect,
    pub api: Arc<Api>,
    /// Those that the release takes.
    pub idioms: Arc<[IdiomFile]>,
    pub focus: Focus,
    /// Features that no program may have, whatever the focus.
    pub excluded: Features,
    /// Programs get an entry function, and a value at hand for most type variables.
    pub is_runnable: bool,
    /// Programs may have idioms that leave their verdict open.
    pub allows_crash_only: bool,
    /// What the compiler offers beside its default options.
    pub levels: Arc<[Level]>,
}

impl Recipe {
    /// The optional features that this input's program may have.
    pub fn features(&self, input: &Input) -> Features {
        self.focus
            .features(input, self.dialect)
            .without(self.excluded)
    }

    /// The idioms that this input's program may have. Those with a fault are for injection alone.
    pub fn idioms(&self, input: &Input) -> Vec<Arc<Idiom>> {
        let features = self.features(input);
        self.focus
            .idioms(input, &self.idioms, |it| self.can_use(it, features))
    }

    pub(crate) fn can_use(&self, idiom: &Idiom, features: Features) -> bool {
        let clashes = [
            // An older level hides what the library has gained since.
            features.has(Feature::Library) && idiom.kind == IdiomKind::OlderLevel,
            features.has(Feature::Stages) && idiom.is_joint,
            !self.allows_crash_only && idiom.is_crash_only,
            self.excluded.has(Feature::JavaFiles) && !idiom.java.is_empty(),
            self.is_runnable && idiom.gives.is_none() && idiom.kind != IdiomKind::Type,
        ];
        !clashes.contains(&true)
    }

    /// With only the idioms that pass a test.
    pub fn keeping_idioms(self, is_kept: impl Fn(&Idiom) -> bool) -> Self {
        let mut files = self.idioms.to_vec();
        files
            .iter_mut()
            .for_each(|file| file.idioms.retain(|it| is_kept(it)));
        Self {
            idioms: files.into(),
            ..self
        }
    }

    /// Every feature is left to the input, and there is no library.
    pub fn without_library(dialect: &'static Dialect) -> Self {
        Self {
            dialect,
            api: Arc::default(),
            idioms: Arc::default(),
            focus: Focus::default(),
            excluded: Features::NONE,
            is_runnable: false,
            allows_crash_only: true,
            levels: Arc::default(),
        }
    }
}

pub fn generate(input: &Input, recipe: &Recipe) -> (Program, RuleUses) {
    let mut usable = recipe.idioms(input);
    usable.retain(|it| it.fault.is_none());
    let setting = Setting {
        dialect: recipe.dialect,
        idioms: &usable,
        features: recipe.features(input),
        weights: &input.weights,
        is_runnable: recipe.is_runnable,
    };
    let (mut program, mut plan) = (Program::default(), Plan::default());
    plan_statements(input, setting, &recipe.api, &mut program, &mut plan);
    program.is_staged = setting.features.has(Feature::Stages);
    idioms::plan(input.swarm_choice(), setting, &mut program, &mut plan);
    headers::declare(input, setting, &mut program);
    signatures::declare(input, setting, &mut program, &mut plan);
    overrides::declare(input, setting, &mut program, &mut plan);
    let uses = plan.build(setting, &mut program);
    aliases::declare(input, setting, &mut program);
    idioms::declare(input.swarm_choice(), setting, &mut program);
    (program, uses)
}

/// Some statements are chains of library calls. Their classes are at hand for all that follows.
fn plan_statements<'a>(
    input: &'a Input,
    setting: Setting<'_>,
    api: &Api,
    program: &mut Program,
    plan: &mut Plan<'a>,
) {
    let (mut slicer, mut chains) = (Slicer::new(api), 0);
    for chunk in input.of_kind(ChunkKind::Statement) {
        let choice = chunk.choice();
        let calls_library = setting.features.has(Feature::Library)
            && chains < MOST_CHAINS
            && choice.at("library").percent(45);
        chains += usize::from(calls_library);
        let chain = calls_library
            .then(|| slicer.chain(choice.at("chain")))
            .filter(|chain| !chain.is_empty());
        plan.add_statement(
            chain.map(Use::Chain),
            smol_str::format_smolstr!("v{}", chunk.label),
            choice,
        );
    }
    let iterable = Some(&setting.dialect.iterable)
        .filter(|_| chains > 0 && setting.features.has(Feature::Loops));
    program.library = Arc::new(slicer.finish(iterable));
}
