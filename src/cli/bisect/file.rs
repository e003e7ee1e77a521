//! Bisects a user's program, of which we know only what a compiler does with it.

use anyhow::{Result, bail, ensure};

use super::{Arguments, search_alone};
use crate::bisect::{Behaviour, Subject};
use compilers::remote::RemoteCompiler;
use model::case::Expectation;
use model::oracle::{Answer, Failure, Symptom, judge_reported};
use subject::note;
use subject::source::SourceFile;

pub fn search(arguments: &Arguments) -> Result<()> {
    let Arguments { compiler, path, .. } = arguments;
    let (subject, toolchain) =
        arguments
            .setting
            .open(compiler, path, &arguments.libraries.names)?;
    let given = arguments.expectations.of(&subject)?;
    let (label, file) = (toolchain.label(), path.display());
    let mut stock = RemoteCompiler::start_stock(&toolchain, arguments.time_limit)?;
    let bad = ask(
        &mut stock,
        &subject.files,
        given.as_ref().unwrap_or(&Expectation::Accepted),
    )?;
    drop(stock);
    let Some(Failure { symptom, .. }) = bad.failure else {
        let verb = match given {
            Some(Expectation::Accepted) => "accepts",
            Some(Expectation::Rejected) => "rejects",
            Some(_) => "compiles",
            None => bail!(
                "{label} accepts {file} and its classes verify, so it shows no bug; if it must be rejected, say --expect rejected"
            ),
        };
        bail!("{label} {verb} {file}, as expected; name a release that does not");
    };
    let is_presumed = given.is_none() && symptom == Symptom::WronglyRejected;
    let expectation = given.unwrap_or(match is_presumed {
        true => Expectation::Accepted,
        false => Expectation::AnyVerdict,
    });
    note!(
        "Following the releases that do as {label}, which {} {file}",
        verb(symptom)
    );
    let subject = Subject {
        known_bad: toolchain,
        test: Box::new(|compiler| {
            let answer = ask(compiler, &subject.files, &expectation)?;
            let both = answer.failed().zip(bad.failed());
            let is_the_bug = both.is_some_and(|(it, bad)| it.is_like(bad));
            Ok((answer, is_the_bug))
        }),
    };
    search_alone(arguments, subject, |bisection| {
        ensure!(
            !is_presumed
                || bisection
                    .probes
                    .iter()
                    .any(|it| it.behaviour == Behaviour::Good),
            "no release that was tried accepts {file}, so nothing shows that {label} is wrong to reject it; if it is, say --expect accepted"
        );
        Ok(())
    })
}

pub fn ask(
    compiler: &mut RemoteCompiler,
    files: &[SourceFile],
    expectation: &Expectation,
) -> Result<Answer> {
    let outcome = compiler.perform(files, &expectation.task())?;
    ensure!(
        outcome.execution.as_ref().is_none_or(|it| !it.lacks_main),
        "the program has no main method to run"
    );
    Ok(Answer {
        failure: judge_reported(expectation, files, &outcome),
        outcome,
        measured: None,
    })
}

pub fn verb(symptom: Symptom) -> &'static str {
    match symptom {
        Symptom::WronglyAccepted => "accepts",
        Symptom::WronglyRejected => "rejects",
        Symptom::MisleadingReport => "warns about",
        Symptom::Crash => "crashes on",
        Symptom::Slow => "times out on",
        Symptom::Miscompiled => "miscompiles",
    }
}
