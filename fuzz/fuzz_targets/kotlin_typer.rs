#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use misjudge::target::{Kotlin, Typer};

fuzz_target!(init: Typer::<Kotlin>::start(), |program: Typer<Kotlin>| -> Corpus { program.run() });
