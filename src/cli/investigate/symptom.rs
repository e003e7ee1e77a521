//! Finds what goes wrong with a report's program, and a release on which it does.

use anyhow::{Result, bail};

use super::Arguments;
use crate::cli::bisect::{ask, verb};
use crate::pattern::pattern;
use crate::reader::Subject;
use crate::reduce::find_witness;
use crate::triage::finding::Record;
use crate::triage::raw::ReducedFailure;
use crate::triage::signature::Signature;
use compilers::remote::RemoteCompiler;
use compilers::toolchain::{self, Compiler, CompilerSpec, Origin, Toolchain};
use model::case::{Claim, Expectation};
use model::oracle::{Answer, Symptom, judge_reported};
use subject::note;
use subject::outcome::{Outcome, Severity, Verdict};
use subject::source::SourceFile;

/// Each costs a download and a JVM.
const MOST_NAMED_RELEASES: usize = 3;

/// The bug may be fixed already, so a bare compiler gives way to the releases that the report names.
pub fn find(
    arguments: &Arguments,
    first: Toolchain,
    subject: &Subject,
    stated: Option<Expectation>,
) -> Result<(Toolchain, Record)> {
    let (label, file) = (first.label(), arguments.path.display());
    let mut verdict = None;
    let mut try_on = |toolchain: Toolchain| -> Result<Option<(Toolchain, Record)>> {
        let mut stock = RemoteCompiler::start_stock(&toolchain, arguments.time_limit)?;
        let mut expectation = stated.clone().unwrap_or(Expectation::AnyVerdict);
        let mut answer = ask(&mut stock, &subject.files, &expectation)?;
        verdict.get_or_insert(answer.outcome.verdict);
        if stated.is_none() {
            answer
                .failure
                .take_if(|it| it.symptom == Symptom::WronglyRejected);
        }
        if answer.failure.is_none()
            && matches!(stated, Some(Expectation::Accepted))
            && let Some(code) = quoted_warning(subject, &answer.outcome)
        {
            expectation = Expectation::NoWarning(code);
            answer.failure = judge_reported(&expectation, &subject.files, &answer.outcome);
        }
        if matches!(&answer.failure, Some(it) if it.symptom == Symptom::WronglyRejected)
            && let Some(name) = missing_name(&subject.files, &answer.outcome)
            && find_witness(
                &toolchain,
                &subject.files,
                &expectation,
                arguments.time_limit,
            )
            .is_none()
        {
            bail!(
                "{file} uses `{name}` and does not declare it, and no compiler that was tried finds it; add its source, its import or its --library"
            );
        }
        let Some(record) = record(&toolchain, subject.files.clone(), expectation, answer) else {
            note!("{} shows no bug", toolchain.label());
            return Ok(None);
        };
        let failure = &record.finding.shape.failure;
        note!(
            "{} {} {file} ({})",
            toolchain.label(),
            verb(failure.symptom),
            failure.code
        );
        Ok(Some((toolchain, record)))
    };
    if let Some(found) = try_on(first.clone())? {
        return Ok(found);
    }
    // A report from the IDE may be of a warning that the command line leaves off.
    if first.compiler == Compiler::Ecj
        && matches!(stated, Some(Expectation::NoWarning(_)))
        && let Some(found) = try_on(first.clone().with_options(&["-warn:all".to_owned()]))?
    {
        return Ok(found);
    }
    for spec in named_releases(&arguments.compiler, subject, &first) {
        match first.counterpart(&spec).and_then(&mut try_on) {
            Ok(Some(found)) => return Ok(found),
            Ok(None) => {}
            Err(error) => note!("misjudge: skipping {spec}: {error:#}"),
        }
    }
    match (stated, verdict) {
        (Some(_), _) => {
            bail!("{label} does with {file} as it should; name a release that does not")
        }
        (None, Some(Verdict::Accepted)) => bail!(
            "{label} accepts {file}, and nothing says that it must not; give --expect rejected, --expect runs, or another of the --expect flags"
        ),
        (None, _) => bail!(
            "{label} rejects {file}, and nothing says that it must not; if the program is valid, give --expect accepted"
        ),
    }
}

/// A class that the compiler cannot find, and that the program does not declare either.
fn missing_name(files: &[SourceFile], outcome: &Outcome) -> Option<String> {
    let code = pattern!(
        r"cant\.resolve|doesnt\.exist|^Undefined(Type|Name)|^ImportNotFound|^UNRESOLVED_(REFERENCE|IMPORT)|^MissingIdent|^not found|^unable to resolve class"
    );
    let (word, declaration) = (
        pattern!(r"\b[A-Z]\w\w+"),
        pattern!(r"\b(?:class|interface|enum|record|trait|object|type|typealias|val|case) +(\w+)"),
    );
    let text: String = files.iter().map(|file| &*file.text).collect();
    let is_missing = |name: &&str| {
        word.find_iter(&text).any(|it| it.as_str() == *name)
            && declaration.captures_iter(&text).all(|it| &it[1] != *name)
    };
    // A later line names the place, or the receiver's type.
    let mut errors = outcome.errors().filter(|it| code.is_match(&it.code));
    let name = errors.find_map(|error| {
        let start = error
            .message
            .split("location:")
            .next()?
            .split(" on receiver")
            .next()?;
        word.find_iter(start).map(|it| it.as_str()).find(is_missing)
    });
    name.map(Into::into)
}

/// A report that wants its program accepted, and quotes a warning, is about that warning.
fn quoted_warning(subject: &Subject, outcome: &Outcome) -> Option<String> {
    let mut warnings = outcome
        .diagnostics
        .iter()
        .filter(|it| it.severity == Severity::Warning);
    let is_quoted = |message: &str| {
        message
            .lines()
            .next()
            .is_some_and(|it| subject.quoted_output.contains(it))
    };
    warnings
        .find(|it| is_quoted(&it.message))
        .map(|it| it.code.clone())
}

fn named_releases(asked: &CompilerSpec, subject: &Subject, tried: &Toolchain) -> Vec<CompilerSpec> {
    let named: Vec<&String> = subject.release.iter().chain(&subject.versions).collect();
    if asked.origin != Origin::Default || asked.compiler == Compiler::Java || named.is_empty() {
        return Vec::new();
    }
    let published = toolchain::releases(asked.compiler).unwrap_or_default();
    let mut specs: Vec<CompilerSpec> = Vec::new();
    for version in named {
        // A preview has most of the bugs of its release.
        let spec = CompilerSpec::release(
            asked.compiler,
            version.split('-').next().unwrap_or_default(),
        );
        if published.contains(&spec) && spec != tried.spec() && !specs.contains(&spec) {
            specs.push(spec);
        }
    }
    specs.truncate(MOST_NAMED_RELEASES);
    specs
}

/// `None` if the answer is no failure.
pub fn record(
    toolchain: &Toolchain,
    sources: Vec<SourceFile>,
    expectation: Expectation,
    answer: Answer,
) -> Option<Record> {
    let claim = Claim::Reported(expectation);
    let signature = Signature {
        failure: answer.failure?,
        constructs: Default::default(),
        idioms: Default::default(),
        traits: claim.traits(),
        verifier_reason: None,
        null_use: None,
        root: None,
    };
    let shrunk = ReducedFailure {
        signature,
        claim,
        program: Default::default(),
        unreduced_lines: sources.iter().map(|it| it.text.lines().count()).sum(),
        sources,
        outcome: answer.outcome,
        input: Vec::new(),
        seconds: 0.0,
        is_reduced: false,
        kin: None,
    };
    Some(Record::new(toolchain, shrunk, 0.0))
}
