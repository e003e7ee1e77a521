//! What other compilers, and other releases, say of a finding's program.

use std::time::Duration;

use anyhow::Result;

use super::confirm::{ask_stock, can_read};
use super::exploit;
use super::finding::{Finding, Opinion, Record, libraries_of};
use super::neighbour;
use crate::dialect::ReadsDialect;
use compilers::jvm::unless_needs_code;
use compilers::remote::RemoteCompiler;
use compilers::toolchain::{self, Compiler, CompilerSpec, Version};
use model::case::{Case, Claim};
use model::dialect::Dialect;
use model::ir::{Function, Library, Modifiers, Name, Passing, Program};
use model::oracle::Symptom;
use subject::note;
use subject::source::Language;

/// Adds the exploits, neighbours and opinions that `records` lack, starting each witness once. Only with `fetch`
/// does it install one.
pub fn gather(records: &mut [Record], fetch: bool, time_limit: Duration) -> Result<()> {
    let is_new = |it: &Finding| {
        it.symptom == Symptom::WronglyAccepted
            && it.claim.expectation().is_none()
            && it.evidence.is_empty()
            && it.exploit.is_none()
    };
    for record in records.iter_mut().filter(|record| is_new(&record.finding)) {
        if let Err(error) = add_exploit(record) {
            note!("misjudge: no exploit of {}: {error:#}", record.finding.id);
        }
    }
    if let Err(error) = add_neighbours(records, time_limit) {
        note!("misjudge: no nearby programs: {error:#}");
    }
    for witness in witnesses(records, fetch)? {
        let dialect = witness.dialect();
        let lacks = |record: &&mut Record| {
            let finding = &record.finding;
            let is_its_own = finding.compiler == witness && finding.discovery.build.is_none();
            !is_its_own
                && finding
                    .evidence
                    .iter()
                    .all(|opinion| opinion.compiler != witness)
        };
        let questions = records
            .iter_mut()
            .filter(lacks)
            .filter_map(|record| Some((question(&record.finding, dialect)?, record)));
        let questions: Vec<_> = questions.collect();
        if questions.is_empty() {
            continue;
        }
        note!("Asking {witness}");
        let ask = || -> Result<()> {
            let libraries = libraries_of(questions.iter().map(|(_, record)| &**record));
            let toolchain = toolchain::resolve(&witness)?.with_libraries(&libraries)?;
            let mut compiler = RemoteCompiler::start_stock(&toolchain, time_limit)?;
            for (question, record) in questions {
                if !can_read(&toolchain, &record.finding.claim) {
                    continue;
                }
                let answer = match question {
                    Question::AsStored => record.form().ask(&mut compiler),
                    Question::Translated(case) => {
                        ask_stock(&mut compiler, &case.claim, dialect, &case.sources())
                    }
                };
                // A program may name options that only its own compiler is trusted with.
                let Some(answer) = unless_needs_code(answer)? else {
                    continue;
                };
                record.finding.evidence.push(Opinion {
                    compiler: witness.clone(),
                    verdict: answer.outcome.verdict,
                    detail: answer.failure.map(|failure| failure.code),
                });
            }
            Ok(())
        };
        if let Err(error) = ask() {
            note!("misjudge: no evidence from {witness}: {error:#}");
        }
    }
    Ok(())
}

/// Findings that need the same compiler, flags and libraries share its process.
fn add_neighbours(records: &mut [Record], time_limit: Duration) -> Result<()> {
    let is_at_hand = |spec: &CompilerSpec| {
        let installed = toolchain::installed_releases(spec.compiler).unwrap_or_default();
        spec.version()
            .is_none_or(|version| installed.iter().any(|it| Version::new(&it.0) == version))
    };
    let mut started: Vec<RemoteCompiler> = Vec::new();
    for record in records
        .iter_mut()
        .filter(|it| neighbour::is_wanted(&it.finding) && is_at_hand(it.finding.found_on()))
    {
        let toolchain = record.finding.toolchain(record.finding.found_on())?;
        started.retain(|it| *it.toolchain() == toolchain);
        if started.is_empty() {
            note!(
                "Looking for nearby programs that {} gets right",
                toolchain.label()
            );
            started.push(RemoteCompiler::start_stock(&toolchain, time_limit)?);
        }
        record.finding.neighbour = neighbour::find(record, &mut started[0])?;
    }
    Ok(())
}

fn add_exploit(record: &mut Record) -> Result<()> {
    let finding = &record.finding;
    note!("Trying to exploit {}", finding.id);
    let toolchain = finding.toolchain(finding.found_on())?;
    record.finding.exploit = exploit::find(&toolchain, record)?;
    Ok(())
}

/// Each compiler's default release; and of the findings' own compiler, the installed releases next
/// to their own, the oldest and the newest.
fn witnesses(records: &[Record], fetch: bool) -> Result<Vec<CompilerSpec>> {
    let mut witnesses = Vec::new();
    for compiler in Compiler::ALL {
        let installed: Vec<String> = toolchain::installed_releases(compiler)?
            .into_iter()
            .map(|(version, _)| version)
            .collect();
        let default = toolchain::default_version(compiler).or(installed.last().map(String::as_str));
        let mut versions: Vec<&str> = default
            .into_iter()
            .filter(|default| fetch || installed.iter().any(|it| it == default))
            .collect();
        let own = records
            .iter()
            .map(|record| &record.finding.compiler)
            .filter(|spec| spec.compiler == compiler);
        for version in own.filter_map(CompilerSpec::version) {
            let before = installed
                .iter()
                .rfind(|other| Version::new(other) < version);
            let after = installed.iter().find(|other| Version::new(other) > version);
            versions.extend(
                [installed.first(), before, after, installed.last()]
                    .into_iter()
                    .flatten()
                    .map(String::as_str),
            );
        }
        versions.sort_by_key(|version| Version::new(version));
        versions.dedup();
        witnesses.extend(
            versions
                .into_iter()
                .map(|version| CompilerSpec::release(compiler, version)),
        );
    }
    Ok(witnesses)
}

enum Question {
    AsStored,
    Translated(Box<Case>),
}

/// `None` if we cannot claim the same of the program in the witness's dialect.
fn question(finding: &Finding, dialect: &'static Dialect) -> Option<Question> {
    if dialect.name == finding.compiler.dialect().name {
        return Some(Question::AsStored);
    }
    let case = translate(finding, (&finding.tree, &finding.claim), dialect)?;
    Some(Question::Translated(Box::new(case)))
}

/// One of the finding's trees, in another dialect.
pub(super) fn translate(
    finding: &Finding,
    (tree, claim): (&Program, &Claim),
    dialect: &'static Dialect,
) -> Option<Case> {
    let own = finding.compiler.dialect();
    // Each language sees a library in its own way, but Groovy sees Java's much as Java does.
    let Library { classes, functions } = &*tree.library;
    let is_javas = |name: &Name| name.starts_with("java.") || !finding.libraries.is_empty();
    let is_plain = |it: &Function| {
        (it.is_plain() || it.is(Modifiers::CONSTRUCTOR)) && it.host.iter().all(is_javas)
    };
    let is_called_alike =
        |it: &Function| it.is_variadic || it.params.iter().all(|it| it.passing != Passing::Varargs);
    let methods = classes.iter().flat_map(|class| &class.methods);
    let shares_library = *tree.library == Library::default()
        || (own.language == Language::Groovy
            && dialect.language == Language::Java
            && classes.iter().all(|it| is_javas(&it.name))
            && functions.iter().all(is_plain)
            && methods.chain(functions).all(is_called_alike))
        || (own.language == Language::Java
            && matches!(dialect.language, Language::Java | Language::Groovy));
    claim.faults().filter(|_| shares_library)?;
    Case::restore(tree, &claim.at_default_level(), dialect)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::triage::known::built_in;
    use compilers::jvm::stock_command;
    use compilers::user_source::write_files;
    use model::ir::{Arg, Expr};

    #[test]
    fn arguments_that_only_groovy_spreads_are_not_put_to_javac() {
        let records = built_in();
        let mut findings = records.iter().map(|record| &record.finding);
        let finding = findings.find(|it| it.id == "groovy-call-ignores-target");
        let finding = finding.unwrap();
        let translates = |is_variadic| {
            let mut tree = model::ir::parse::parse(
                "fun spread(vararg xs: String): Int = 1 fun f(s: String): Int = spread(s, s)",
            );
            let body = tree.functions[1].body.as_mut().unwrap();
            let Some(Expr::Call { args, .. }) = &mut body.result else {
                panic!("{body:?}")
            };
            *args = vec![Arg::Varargs(
                args.iter().flat_map(Arg::values).cloned().collect(),
            )];
            let spread = Function {
                body: None,
                host: Some("java.util.Arrays".into()),
                origin: Some("java.util.Arrays.spread(String...)".into()),
                is_variadic,
                ..tree.functions.remove(0)
            };
            let (classes, functions) = (Vec::new(), vec![spread]);
            tree.library = Library { classes, functions }.into();
            let form = (&tree, &Claim::WellTyped);
            translate(finding, form, Dialect::of(Language::Java)).is_some()
        };
        assert!(translates(true) && !translates(false));
    }

    #[test]
    fn javac_accepts_the_groovy_and_ecj_forms_that_java_can_express() {
        let (folder, java) = (tempfile::tempdir().unwrap(), Dialect::of(Language::Java));
        let mut files = Vec::new();
        // These meet a known bug of javac's too, so a twin or another compiler is their evidence.
        let shared = [
            "ecj-inner-diamond",
            "ecj-inner-bound-through-type-variable",
            "ecj-early-construction-report-crash",
            "ecj-reference-for-outer-variable-crash",
            "ecj-containment-skips-capture",
        ];
        let is_shared = |record: &Record| shared.contains(&&*record.finding.id);
        for Record { finding, .. } in built_in().iter().filter(|it| {
            matches!(
                it.finding.compiler.compiler,
                Compiler::Groovy | Compiler::Ecj
            ) && !is_shared(it)
        }) {
            let variants = finding.variants.iter().map(|it| (&it.tree, &it.claim));
            let forms = variants.chain([(&finding.tree, &finding.claim)]);
            for form in forms.filter(|(_, claim)| **claim == Claim::WellTyped) {
                let package = format!("{}_{}", finding.id.replace('-', "_"), files.len());
                let folder = folder.path().join(&package);
                std::fs::create_dir_all(&folder).unwrap();
                files.extend(
                    write_files(
                        &translate(finding, form, java)
                            .map(|it| it.sources_in(Some(&package)))
                            .unwrap_or_default(),
                        &folder,
                    )
                    .unwrap(),
                );
            }
        }
        assert!(files.len() > 100);
        let javac = toolchain::resolve(&"java".parse().unwrap()).unwrap();
        let output = stock_command(&javac, &files, folder.path())
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}
