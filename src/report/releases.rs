//! Which releases and compilers show a bug, from its evidence and its bisection.

use serde::Serialize;

use crate::bisect::{BadRange, Behaviour, Bisection, Probe};
use crate::triage::finding::{Finding, Opinion};
use crate::triage::title::{full_name, release_name};
use compilers::toolchain::{Compiler, CompilerSpec, Version};
use model::oracle::Symptom;
use subject::outcome::Verdict;

/// What one release of one compiler did with a finding's program.
#[derive(Clone, Serialize)]
pub struct Observation {
    pub release: CompilerSpec,
    pub behaviour: Behaviour,
    pub verdict: Verdict,
}

/// By compiler, oldest first, with a local build last.
pub fn order(spec: &CompilerSpec) -> (Compiler, bool, Option<Version>) {
    (spec.compiler, spec.version().is_none(), spec.version())
}

/// In `order`, one for each release that ran.
pub fn observations(finding: &Finding) -> Vec<Observation> {
    let own = finding.found_on();
    let probes = finding.bisection.iter().flat_map(|it| &it.probes);
    let opinions = finding.evidence.iter();
    let verdict = finding.outcome.verdict;
    let of_opinion = |opinion: &Opinion| match (&opinion.detail, opinion.verdict == verdict) {
        (None, _) => Behaviour::Good,
        (Some(_), true) => Behaviour::Bad,
        (Some(_), false) => Behaviour::Other,
    };
    let mut all: Vec<Observation> = std::iter::once((own, Behaviour::Bad, verdict))
        .chain(probes.filter_map(|probe| Some((&probe.release, probe.behaviour, probe.verdict?))))
        .chain(opinions.map(|opinion| (&opinion.compiler, of_opinion(opinion), opinion.verdict)))
        .map(|(release, behaviour, verdict)| Observation {
            release: release.clone(),
            behaviour,
            verdict,
        })
        .collect();
    all.sort_by_key(|it| order(&it.release));
    all.dedup_by_key(|it| order(&it.release));
    all
}

fn own_observations(finding: &Finding) -> Vec<Observation> {
    let mut all = observations(finding);
    all.retain(|it| it.release.compiler == finding.compiler.compiler);
    all
}

pub fn is_regression(finding: &Finding) -> bool {
    match &finding.bisection {
        Some(bisection) => bisection.is_regression,
        None => older_good_release(finding).is_some(),
    }
}

/// The first later release that was seen to behave.
pub fn fixed_in(finding: &Finding) -> Option<String> {
    let is_later = |it: &&Observation| {
        order(&it.release) > order(&finding.compiler) && it.release.version().is_some()
    };
    let observed = own_observations(finding);
    let last_bad = observed
        .iter()
        .rposition(|it| it.behaviour == Behaviour::Bad)?;
    observed[last_bad..]
        .iter()
        .filter(is_later)
        .find(|it| it.behaviour == Behaviour::Good)
        .map(|it| full_name(&it.release))
}

fn older_good_release(finding: &Finding) -> Option<CompilerSpec> {
    let own = finding.found_on();
    own_observations(finding)
        .into_iter()
        .rfind(|it| it.behaviour == Behaviour::Good && order(&it.release) < order(own))
        .map(|it| it.release)
}

/// Lines about the releases of the finding's own compiler.
pub fn describe_releases(finding: &Finding) -> Vec<String> {
    let mut lines = match (&finding.bisection, older_good_release(finding)) {
        (Some(bisection), _) => describe_bisection(bisection),
        (None, Some(good)) => vec![format!(
            "Regression: {} behaves (not bisected)",
            release_name(&good)
        )],
        (None, None) => Vec::new(),
    };
    let observed = own_observations(finding);
    for (behaviour, label) in [
        (Behaviour::Bad, "Seen to fail"),
        (Behaviour::Good, "Seen to behave"),
        (Behaviour::Other, "Seen to fail in another way"),
    ] {
        let matching = observed.iter().filter(|it| it.behaviour == behaviour);
        lines.extend(labelled(
            label,
            matching.map(|it| release_name(&it.release)),
        ));
    }
    lines
}

/// Lines about the other compilers, including those that speak against the finding.
pub fn describe_other_compilers(finding: &Finding) -> Vec<String> {
    let observed = observations(finding);
    let own = finding.compiler.compiler;
    let mut lines = Vec::new();
    for (is_same_language, program) in [
        (true, "The same source"),
        (false, "The same program, translated,"),
    ] {
        for (verdict, verb) in [
            (Verdict::Accepted, "is accepted by"),
            (Verdict::Rejected, "is rejected by"),
            (Verdict::Crashed, "crashes"),
            (Verdict::TimedOut, "times out in"),
        ] {
            let names: Vec<String> = observed
                .iter()
                .filter(|it| it.verdict == verdict && it.release.compiler != own)
                .filter(|it| (it.release.compiler.language() == own.language()) == is_same_language)
                .map(|it| full_name(&it.release))
                .collect();
            if !names.is_empty() {
                lines.push(format!("{program} {verb} {}.", names.join(", ")));
            }
        }
    }
    lines
}

pub fn describe_bisection(bisection: &Bisection) -> Vec<String> {
    let range = &bisection.range;
    let oldest = release_name(&range.oldest_bad);
    let mut lines = vec![
        match &bisection.first_bad {
            Some(_) => format!("First bad: {oldest}{}", or_any(&range.skipped_before)),
            None => format!("First bad: {oldest} or earlier"),
        },
        match &bisection.first_fixed {
            Some(fixed) => format!(
                "First fixed: {}{}",
                release_name(fixed),
                or_any(&range.skipped_after)
            ),
            None => format!(
                "First fixed: none; {} still fails",
                release_name(&range.newest_bad)
            ),
        },
        regression_line(bisection),
    ];
    let others = bisection.other_ranges.iter().map(span);
    lines.extend(labelled("Other bad ranges", others));
    let probes = |wanted| {
        bisection
            .probes
            .iter()
            .filter(move |it| it.behaviour == wanted)
    };
    let unable = probes(Behaviour::CannotRun).map(|it| release_name(&it.release));
    lines.extend(labelled("Skipped, cannot run", unable));
    let mut others: Vec<&Probe> = probes(Behaviour::Other).collect();
    while let Some(Probe { detail, .. }) = others.first().copied() {
        let alike = others.extract_if(.., |it| it.detail == *detail);
        let mut names: Vec<String> = alike.map(|it| release_name(&it.release)).collect();
        if let [first, _, _, _, _, _, _, _, .., last] = &names[..] {
            names = vec![format!("{} releases from {first} to {last}", names.len())];
        }
        let line = labelled("Skipped, fails in another way", names.into_iter());
        let how = detail.as_ref().map(|it| format!(" ({it})"));
        lines.extend(line.map(|line| line + &how.unwrap_or_default()));
    }
    lines
}

fn regression_line(bisection: &Bisection) -> String {
    let Some(good) = &bisection.range.last_good else {
        return "Regression: no older release was seen to behave".into();
    };
    let is_older = |other: &BadRange<CompilerSpec>| order(&other.newest_bad) < order(good);
    let line = |spec: &CompilerSpec| spec.version().map(|version| version.minor_line());
    let may_be_backport = bisection.other_ranges.iter().any(is_older)
        && line(good) != line(&bisection.range.oldest_bad);
    let refusal = refusal_of_last_good(bisection);
    let good = release_name(good);
    if !bisection.is_verified {
        format!(
            "Regression: perhaps; {good} gives the right verdict, and a new bisection would check the rest"
        )
    } else if let Some(error) = refusal {
        format!("Regression: yes if the program is invalid; {good} rejects it ({error})")
    } else if may_be_backport {
        format!("Regression: perhaps; {good} behaves, but may hold a backport of the fix")
    } else {
        format!("Regression: yes; {good} behaves")
    }
}

/// Any error is better than a crash, so a release that lacks one of the program's features passes
/// for good. Its error lets the reader tell.
fn refusal_of_last_good(bisection: &Bisection) -> Option<&str> {
    let probe = |release: &CompilerSpec| bisection.probes.iter().find(|it| it.release == *release);
    let good = probe(bisection.range.last_good.as_ref()?)?;
    let bad = probe(&bisection.range.oldest_bad)?;
    let is_miscompiled = |it: &String| it.starts_with(&Symptom::Miscompiled.to_string());
    let fails_any_program = matches!(bad.verdict, Some(Verdict::Crashed | Verdict::TimedOut))
        || bad.detail.as_ref().is_some_and(is_miscompiled);
    let is_refusal = fails_any_program && good.verdict == Some(Verdict::Rejected);
    good.detail.as_deref().filter(|_| is_refusal)
}

fn or_any(skipped: &[CompilerSpec]) -> String {
    let names = labelled("or a skipped release", skipped.iter().map(release_name));
    names.map(|names| format!(" ({names})")).unwrap_or_default()
}

fn span(range: &BadRange<CompilerSpec>) -> String {
    let oldest = release_name(&range.oldest_bad);
    if range.oldest_bad == range.newest_bad {
        return oldest;
    }
    format!("{oldest} to {}", release_name(&range.newest_bad))
}

fn labelled(label: &str, items: impl Iterator<Item = String>) -> Option<String> {
    let items: Vec<String> = items.collect();
    (!items.is_empty()).then(|| format!("{label}: {}", items.join(", ")))
}
