//! Feeds any bytes to our own decoders and parsers. `ci/fuzz-decoders.sh` runs each under libFuzzer.
//!
//! This exists only in tests and under `cargo fuzz`, and is no part of the API.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::campaign::protocol::{Assignment, Message};
use crate::campaign::summary::Summary;
use crate::dialect::ReadsDialect;
use crate::engine::literal::{self, Literal, origin};
use crate::files::parse_json;
use crate::reader::{Reader, Subject};
use crate::search::{History, Profile};
use crate::suite::programs_in;
use crate::triage::finding::{FORMAT_VERSION, Finding};
use crate::triage::title::title;
use crate::triage::waivers::Waivers;
use compilers::remote::framing::{receive, send};
use compilers::remote::protocol::{Reply, Request};
use compilers::toolchain::Compiler;
use model::case::{Case, Oracle, Oracles};
use model::choice::Input;
use model::dialect::Dialect;
use model::generate::Recipe;
use model::idioms::IdiomFile;
use model::ir::parse::try_parse;
use model::patterns;
use subject::source::SourceFile;
use subject::source::{Language, is_inner_path};
use syntax::lexer::lex;
use syntax::mutate::{MUTATORS, Material, Wrapper};
use syntax::program::Program;
use syntax::rewrite::REWRITES;

/// Says whether the bytes were of its format. Panics at a flaw of ours.
pub type Decoder = fn(&[u8]) -> bool;

pub const DECODERS: [(&str, Decoder); 11] = [
    ("directives", directives),
    ("idioms", idioms),
    ("input", input),
    ("ir", ir_text),
    ("json", stored_json),
    ("literal", literal),
    ("protocol", protocol),
    ("source", source),
    ("report", report),
    ("seed", seed),
    ("waivers", waivers),
];

fn input(bytes: &[u8]) -> bool {
    let dialects = Dialect::all();
    let dialect = &dialects[bytes.len() % dialects.len()];
    let oracles = if patterns::supports(dialect) {
        Oracles::ALL
    } else {
        Oracles::ALL.without(Oracle::Matches)
    };
    let input = Input::from_bytes(bytes);
    let cases = Case::decode(
        &input,
        &Recipe::without_library(dialect),
        oracles.pick(&input, dialect.language),
    );
    assert!(!cases.is_empty() && cases.iter().all(|case| !case.sources().is_empty()));
    true
}

fn idioms(bytes: &[u8]) -> bool {
    IdiomFile::parse(
        "fuzzed.toml",
        &String::from_utf8_lossy(bytes),
        Dialect::of(Language::Kotlin),
    )
    .is_ok()
}

fn ir_text(bytes: &[u8]) -> bool {
    try_parse(&String::from_utf8_lossy(bytes)).is_ok()
}

fn stored_json(bytes: &[u8]) -> bool {
    let text = &String::from_utf8_lossy(bytes);
    let finding = parse_json(text, FORMAT_VERSION).map(|finding: Finding| {
        assert!(!title(&finding).is_empty());
        Case::restore(&finding.tree, &finding.claim, finding.compiler.dialect())
            .map(|case| case.sources())
    });
    let profile = parse_json(text, Profile::FORMAT_VERSION)
        .map(|profile: Profile| profile.check(Dialect::of(Language::Java)));
    let history = parse_json(text, History::FORMAT_VERSION).map(|it: History| it.reaches());
    let summary = parse_json::<Summary>(text, u32::MAX);
    finding.is_ok() || profile.is_ok() || history.is_ok() || summary.is_ok()
}

/// Takes the JSON alone, since random bytes never match the digest before it.
fn literal(bytes: &[u8]) -> bool {
    origin(&[b"#!misjudge ", bytes].concat());
    let Ok(literal) =
        parse_json::<Literal>(&String::from_utf8_lossy(bytes), literal::FORMAT_VERSION)
    else {
        return false;
    };
    assert!(Literal::read(&literal.to_bytes()).is_some_and(|it| it.is_ok()));
    let cases = literal.cases_in(literal.compiler.dialect());
    cases.is_ok_and(|cases| cases.iter().all(|it| !it.sources().is_empty()))
}

fn waivers(bytes: &[u8]) -> bool {
    let Ok(file) = Waivers::parse(&String::from_utf8_lossy(bytes)) else {
        return false;
    };
    for waiver in &file.waivers {
        let record = waiver.record();
        assert!(record.forms().all(|it| !it.sources.is_empty()));
        waiver.covers(&record.finding);
    }
    true
}

fn protocol(bytes: &[u8]) -> bool {
    // A random length is nearly always refused, so the bytes also get a true one.
    let framed = [&(bytes.len() as u32).to_le_bytes(), bytes].concat();
    let readers = [
        relays::<Assignment>,
        relays::<Message>,
        relays::<Request>,
        relays::<Reply>,
    ];
    let read = readers.map(|relays| relays(bytes) | relays(&framed));
    read.contains(&true)
}

/// Whether the pipe holds a message. One that was received can be sent and received again.
fn relays<T: Serialize + DeserializeOwned>(mut pipe: &[u8]) -> bool {
    let Ok(Some(message)) = receive::<T>(&mut pipe) else {
        return false;
    };
    let mut onward = Vec::new();
    send(&mut onward, &message).unwrap();
    receive::<T>(&mut &onward[..]).unwrap().is_some()
}

fn source(bytes: &[u8]) -> bool {
    let text = &String::from_utf8_lossy(bytes);
    for language in Language::ALL {
        let mut end = 0;
        for token in lex(text, language).tokens {
            assert!(end <= token.span.start && text.get(token.span.clone()).is_some());
            end = token.span.end;
        }
    }
    true
}

fn directives(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let read = |compiler: Compiler| {
        let file = SourceFile::main(compiler.language(), text.to_string());
        Reader::new(compiler, &mut Vec::new())?.read_files(vec![file])
    };
    stay_inside(Compiler::ALL.map(read))
}

fn report(bytes: &[u8]) -> bool {
    let text = &String::from_utf8_lossy(bytes);
    let read = |compiler| Reader::new(compiler, &mut Vec::new())?.read_markdown(text);
    stay_inside(Compiler::ALL.map(read))
}

/// Whether there are files. None may have a name that leads out of its folder.
fn stay_inside(subjects: impl IntoIterator<Item = Result<Subject>>) -> bool {
    let subjects = subjects.into_iter().flatten();
    let files: Vec<_> = subjects.flat_map(|subject| subject.files).collect();
    assert!(files.iter().all(|file| is_inner_path(&file.name)));
    !files.is_empty()
}

/// Takes tests out of strings, and puts the text to a mutator and a rewrite that its length picks.
fn seed(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes).replace('\0', " ");
    let rng = &mut fastrand::Rng::with_seed(bytes.len() as u64);
    let language = Language::ALL[rng.usize(..Language::ALL.len())];
    if let Ok(program) = Program::within_limits(vec![SourceFile::main(language, text.clone())]) {
        let wrapper = Wrapper {
            code: Wrapper::VALUE.repeat(2),
            ..Wrapper::default()
        };
        let material = Material {
            turn: rng.usize(..50),
            donor: Some(&program),
            wrapper: Some(&wrapper),
        };
        MUTATORS[rng.usize(..MUTATORS.len())].mutate(&program, &material, rng);
        REWRITES[rng.usize(..REWRITES.len())].apply(&program);
    }
    Language::ALL.map(|it| programs_in(&text, it).len()) != [0; 4]
}

#[cfg(test)]
mod tests {
    use super::*;
    use model::choice::seeded_bytes;

    #[test]
    fn each_reads_its_sample_and_survives_damage_to_it() {
        let finding = include_bytes!("../tests/fixtures/findings/explicit-argument/finding.json");
        let text = b"class A<T>(val f: T) { fun m(): T = cast<T>(this.f) } /* \"${1}\" */";
        let pinned = include_str!("../known/groovy-null-for-primitive-before-varargs/input.bin");
        let waiver = format!(
            r#"{{"version": 1, "waivers": [{{"reason": "r", "sources": [{{"name": "A.kt", "text": ""}}], "finding": {}}}]}}"#,
            String::from_utf8_lossy(finding)
        );
        let samples: [&[u8]; 11] = [
            include_bytes!("../tests/fixtures/directives.txt"),
            include_bytes!("../idioms/kotlin/destructuring.toml"),
            &seeded_bytes(1, 0),
            &text[..53],
            finding,
            pinned.lines().nth(1).unwrap().as_bytes(),
            b"\x01\x02hi",
            text,
            b"```kt\n// MODULE: a\n// FILE: a.kt\n<!A!>class A<!>\n```\n```java\n/* @compile -g B.java */\npublic class B {}\n```",
            b"class A {\n  def f(int a) { assertScript('a\\n') }\n}\nclass B {}",
            waiver.as_bytes(),
        ];
        let mut rng = fastrand::Rng::with_seed(1);
        for ((name, decoder), sample) in DECODERS.into_iter().zip(samples) {
            assert!(decoder(sample), "{name}");
            for _ in 0..40 {
                let mut damaged = sample.to_vec();
                damaged[rng.usize(..sample.len())] = rng.u8(..);
                decoder(&damaged);
                decoder(&damaged[..rng.usize(..sample.len())]);
            }
        }
        assert!(!ir_text(b"class A(") && !stored_json(b"{}") && !protocol(b"\x09"));
    }
}
