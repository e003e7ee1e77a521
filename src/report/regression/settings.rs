//! The options and directives under which each suite compiles a program as we did.

use std::collections::BTreeSet;

use super::expected::{Due, FALSE_GAP, MISSED_GAP, false_warnings};
use crate::triage::finding::Finding;
use compilers::toolchain::Compiler;
use model::case::Claim;

pub fn of(finding: &Finding) -> Vec<String> {
    match finding.compiler.compiler {
        Compiler::Kotlin => kotlin_directives(finding),
        Compiler::Scala => scala_options(finding),
        Compiler::Java | Compiler::Ecj | Compiler::Groovy => options(finding).to_vec(),
    }
}

fn options(finding: &Finding) -> &[String] {
    match &finding.claim {
        Claim::Run(run) if !run.level.options.is_empty() => &run.level.options,
        Claim::Reported(_) => &finding.flags,
        Claim::Seeded(seeded) => &seeded.flags,
        _ => finding.tree.flags(),
    }
}

/// Only a match and some idioms need a newer Java. All else is generated for the oldest JDK that we run on.
pub fn java_level(finding: &Finding) -> u32 {
    match finding.claim {
        Claim::Match(_) => 21,
        Claim::Reported(_) | Claim::Seeded(_) => finding.discovery.level.unwrap_or(17),
        _ => finding
            .tree
            .used_idioms()
            .filter_map(|it| it.since.as_ref()?.parse().ok())
            .fold(17, u32::max),
    }
}

pub fn ecj_level_found(finding: &Finding) -> &str {
    let mut names = options(finding)
        .iter()
        .filter_map(|it| it.strip_prefix('-'));
    let asked = names.find(|name| name.parse::<u8>().is_ok());
    let of_jdk = finding.discovery.jdk.split(['.', '-', '+']).next();
    asked.or(of_jdk).unwrap_or_default()
}

fn scala_options(finding: &Finding) -> Vec<String> {
    let (expected, mut options) = (Due::of(finding), options(finding).to_vec());
    if expected.warning || expected.no_warning {
        let is_gap = [MISSED_GAP, FALSE_GAP].contains(&&*finding.shape.failure.code);
        let filters: &[&str] = match (finding.compiler.is_scala_2(), is_gap) {
            (true, true) => &["msg=may.not.be.exhaustive"],
            (true, false) => &["msg=unreachable.code", "msg=after.a.variable.pattern"],
            (false, true) => &["id=E029"],
            (false, false) => &["id=E030", "id=E121"],
        };
        // The match may rightly get other warnings. The last filter that fits counts.
        options.extend(["-Werror".into(), "-Wconf:any:s".into()]);
        options.extend(filters.iter().map(|filter| format!("-Wconf:{filter}:w")));
    } else if finding.compiler.is_scala_2() && finding.claim.run().is_some() {
        // partest takes a warning for output.
        options.push("-nowarn".into());
    }
    options
}

/// `FULL_JDK` is the suite's own JDK, which may lack a call that the library's model offers.
pub fn kotlin_needs_jdk_17(finding: &Finding) -> bool {
    let library = &finding.tree.library;
    let methods = library.classes.iter().flat_map(|class| &class.methods);
    let origins = methods.chain(&library.functions).flat_map(|it| &it.origin);
    let mut names = origins.chain(library.classes.iter().map(|class| &class.name));
    names.any(|name| name.starts_with("java."))
        || options(finding).iter().any(|it| it == "-jvm-target")
}

fn kotlin_directives(finding: &Finding) -> Vec<String> {
    let mut directives = Vec::new();
    if finding.claim.run().is_some() {
        directives.push("TARGET_BACKEND: JVM".into());
    } else {
        let version = finding.compiler.version();
        let is_old = version.is_some_and(|it| it.is_numbered() && it.minor_line() < (2, 5));
        let phase = match (Due::of(finding).error, is_old) {
            (true, _) => "FRONTEND",
            (false, true) => "BACKEND",
            (false, false) => "CODEGEN",
        };
        let shown: BTreeSet<_> = false_warnings(finding)
            .map(|it| format!(" +{it}"))
            .collect();
        directives.extend([
            format!("RUN_PIPELINE_TILL: {phase}"),
            format!("DIAGNOSTICS: -warnings{}", String::from_iter(shown)),
            "DISABLE_GENERATED_FIR_TAGS".into(),
        ]);
    }
    let jdk = match kotlin_needs_jdk_17(finding) {
        true => "JDK_KIND: FULL_JDK_17",
        false => "FULL_JDK",
    };
    directives.extend(["WITH_STDLIB".into(), jdk.into()]);
    let mut words = options(finding).iter().flat_map(|it| it.splitn(2, '='));
    while let Some(option) = words.next() {
        let mut value = || words.next().unwrap_or_default();
        let directive = match option {
            "-Xno-optimize" => "DISABLE_OPTIMIZATION".into(),
            "-Xno-param-assertions" => "DISABLE_PARAM_ASSERTIONS".into(),
            "-progressive" => "PROGRESSIVE_MODE".into(),
            language if language.starts_with("-XXLanguage:") => {
                language.replace("-XXLanguage:", "LANGUAGE: ")
            }
            "-Xlambdas" => format!("LAMBDAS: {}", value().to_uppercase()),
            "-Xsam-conversions" => format!("SAM_CONVERSIONS: {}", value().to_uppercase()),
            "-Xstring-concat" => format!("STRING_CONCAT: {}", value()),
            "-jvm-target" => format!("JVM_TARGET: {}", value()),
            "-jvm-default" => format!("JVM_DEFAULT_MODE: {}", value()),
            "-language-version" => {
                let version = value();
                directives.extend(["LANGUAGE", "API"].map(|it| format!("{it}_VERSION: {version}")));
                "ALLOW_DANGEROUS_LANGUAGE_VERSION_TESTING".into()
            }
            _ => format!("Needs the compiler option {option}"),
        };
        directives.push(directive);
    }
    directives
}
