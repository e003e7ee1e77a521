//! What the targets in `fuzz/` call.
//!
//! `MISJUDGE_COMPILER` names another compiler of the target's language, such as `groovy@4.0.0` or
//! `ecj`. `MISJUDGE_NO_KNOWN=1` makes a known bug stop the run too. `MISJUDGE_FEATURES`,
//! `MISJUDGE_LIBRARY` and `MISJUDGE_ORACLES` are the command's flags of those names.

mod finding;
mod launch;
mod session;

use std::marker::PhantomData;
use std::sync::{Mutex, OnceLock};
use std::time::Instant;
use std::{env, fmt};

use anyhow::{Context, Result, ensure};
use arbitrary::{Arbitrary, Unstructured};
use libfuzzer_sys::Corpus;

use crate::coverage::{exit_now, forget_own_edges};
use crate::engine::{Decoder, oracles};
use compilers::jvm::Trust;
use compilers::toolchain::{self, CompilerSpec};
use model::case::{Case, Oracle, Oracles};
use model::generate::Focus;
use session::Session;
use subject::note;
use subject::source::Language;

pub use crate::engine::mutation::{cross_over, mutate};

mod sealed {
    pub trait Subject {
        const LANGUAGE: subject::source::Language;
        /// Unless the user names others, the oracles are those that run programs.
        const RUNS: bool = false;
    }
}

macro_rules! subjects {
    ($($language:ident),*) => {$(
        #[doc = concat!("Makes a [`Typer`] one for ", stringify!($language), ".")]
        pub enum $language {}

        impl sealed::Subject for $language {
            const LANGUAGE: Language = Language::$language;
        }
    )*};
}

subjects!(Kotlin, Groovy, Java, Scala);

/// Makes a [`Typer`] one whose programs are run: `Typer<Running<Kotlin>>`.
pub struct Running<L>(PhantomData<L>);

impl<L: sealed::Subject> sealed::Subject for Running<L> {
    const LANGUAGE: Language = L::LANGUAGE;
    const RUNS: bool = true;
}

/// A fuzz input, decoded into programs whose verdict is known. Its `Debug` form is their source.
pub struct Typer<'a, L> {
    bytes: &'a [u8],
    cases: Vec<Case>,
    language: PhantomData<L>,
}

impl<'a, L: sealed::Subject> Arbitrary<'a> for Typer<'a, L> {
    fn arbitrary(input: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let bytes = input.bytes(input.len())?;
        Ok(Self {
            bytes,
            cases: decoder::<L>().cases(bytes),
            language: PhantomData,
        })
    }
}

/// Gives libFuzzer [`mutate`] and [`cross_over`]. Use it once, in a binary that depends on
/// `libfuzzer-sys`. Without it, inputs are mutated as plain bytes.
#[macro_export]
macro_rules! structured_mutators {
    () => {
        ::libfuzzer_sys::fuzz_mutator!(|data: &mut [u8],
                                        size: usize,
                                        max_size: usize,
                                        seed: u32| {
            $crate::target::mutate(data, size, max_size, seed)
        });
        ::libfuzzer_sys::fuzz_crossover!(|first: &[u8],
                                          second: &[u8],
                                          out: &mut [u8],
                                          seed: u32| {
            $crate::target::cross_over(first, second, out, seed)
        });
    };
}

impl<L> fmt::Debug for Typer<'_, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listings: Vec<String> = self
            .cases
            .iter()
            .map(|case| finding::listing(&case.sources()))
            .collect();
        f.write_str(listings.join("\n// ----\n").trim_end())
    }
}

static SESSION: OnceLock<Mutex<Session>> = OnceLock::new();

impl<L: sealed::Subject> Typer<'_, L> {
    /// Starts the compiler; call it in `fuzz_target!`'s `init:`. Exits with 2 if it cannot.
    pub fn start() {
        let start = || {
            Trust::Libraries.grant();
            let started = Instant::now();
            if let launch::Role::RunsInputs(mode) = launch::prepare(L::LANGUAGE)? {
                SESSION.get_or_init(|| {
                    Mutex::new(
                        Session::start(decoder::<L>(), mode, started).unwrap_or_else(give_up),
                    )
                });
            }
            Ok(())
        };
        start().unwrap_or_else(give_up);
    }

    /// Compiles the program. Prints a report and aborts if that shows a new bug.
    pub fn run(self) -> Corpus {
        let session = SESSION.get().expect("`start` runs before any input");
        let verdict = session
            .lock()
            .expect("a panic aborts")
            .run(self.cases, self.bytes)
            .unwrap_or_else(give_up);
        forget_own_edges();
        verdict
    }
}

fn give_up<T>(error: anyhow::Error) -> T {
    note!("misjudge: {error:#}");
    exit_now(2)
}

/// Decoding needs the library's model, but no running compiler.
fn decoder<L: sealed::Subject>() -> &'static Decoder {
    static DECODERS: [[OnceLock<Decoder>; 2]; Language::ALL.len()] =
        [const { [const { OnceLock::new() }; 2] }; Language::ALL.len()];
    let read = || read_environment(L::LANGUAGE, L::RUNS).unwrap_or_else(give_up);
    DECODERS[L::LANGUAGE as usize][usize::from(L::RUNS)].get_or_init(read)
}

fn read_environment(language: Language, runs: bool) -> Result<Decoder> {
    let spec: CompilerSpec = env::var("MISJUDGE_COMPILER")
        .as_deref()
        .unwrap_or(language.name())
        .parse()
        .context("MISJUDGE_COMPILER")?;
    ensure!(
        spec.compiler.language() == language,
        "MISJUDGE_COMPILER names {spec}, which is not a {} compiler",
        language.name()
    );
    let focus = env::var("MISJUDGE_FEATURES").map_or(Focus::default(), |list| list.as_str().into());
    let toolchain =
        toolchain::resolve(&spec)?.with_libraries(env::var("MISJUDGE_LIBRARY").ok().as_slice())?;
    crate::idioms::check_focus(&focus, &toolchain).context("MISJUDGE_FEATURES")?;
    let asked = env::var("MISJUDGE_ORACLES").ok().map(|list| list.parse());
    let asked = asked
        .transpose()
        .map_err(anyhow::Error::msg)
        .context("MISJUDGE_ORACLES")?;
    ensure!(
        !asked.is_some_and(|it: Oracles| it.has(Oracle::Rdt)),
        "the oracle `rdt` starts other compilers, which only `misjudge fuzz` can"
    );
    let oracles = oracles(&toolchain, asked.or(runs.then_some(Oracles::RUNNING)))?;
    Decoder::new(&toolchain, focus, oracles)
}
