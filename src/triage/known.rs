//! The known-bug lists: ours, which is built in, and the user's.

use std::collections::HashSet;
use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::finding::{FORMAT_VERSION, Finding, Record};
use super::footprint::Kin;
use super::reduce::Compile;
use super::signature::Signature;
use super::store::{FINDING_FILE, Store};
use crate::dialect::ReadsDialect;
use crate::files::parse_json;
use compilers::toolchain::{Compiler, CompilerSpec};
use model::case::Claim;
use model::oracle::{Failure, ask};
use std::sync::LazyLock;
use subject::source::SourceFile;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/known");

/// The user's list: `MISJUDGE_KNOWN`, or else a folder among the user's settings.
pub fn users_list() -> Result<PathBuf> {
    let default = || Some(dirs::config_dir()?.join("misjudge").join("known"));
    env::var_os("MISJUDGE_KNOWN")
        .map(PathBuf::from)
        .or_else(default)
        .context("there is no home folder; set MISJUDGE_KNOWN")
}

pub fn built_in() -> &'static [Record] {
    static RECORDS: LazyLock<Vec<Record>> = LazyLock::new(read_built_in);
    &RECORDS
}

fn read_built_in() -> Vec<Record> {
    let read = |folder: &Dir<'_>| {
        let text = |name: &str| folder.get_file(folder.path().join(name))?.contents_utf8();
        let finding = parse_json::<Finding>(text(FINDING_FILE)?, FORMAT_VERSION)
            .ok()?
            .migrated();
        let file = |name: &String| {
            Some(SourceFile {
                name: name.clone(),
                text: text(name)?.to_owned(),
            })
        };
        Some(Record {
            source: file(&finding.program)?,
            with: finding.with.iter().map(file).collect::<Option<_>>()?,
            finding,
            input: Vec::new(),
        })
    };
    BUILT_IN
        .dirs()
        .map(|folder| read(folder).expect("the tests open every built-in known bug"))
        .collect()
}

/// One form of a known bug.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    id: String,
    shape: Signature,
    claim: Claim,
    /// That it was found on, which gives its dialect.
    compiler: CompilerSpec,
    sources: Vec<SourceFile>,
    /// Whether the compiler under test has this bug; `None` until it matters.
    is_live: Option<bool>,
}

impl Entry {
    fn is_live(&mut self, compile: Compile<'_, '_>) -> Result<bool> {
        if self.is_live.is_none() {
            // With no compiler left to ask, a hang is taken to be the known one.
            let answer = ask(&self.claim, self.compiler.dialect(), &self.sources, compile)?;
            self.is_live = Some(answer.is_none_or(|it| {
                self.shape
                    .failure
                    .is_shown_by(it.failure.as_ref(), &it.outcome)
            }));
        }
        Ok(self.is_live == Some(true))
    }
}

/// The known bugs of one compiler.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct KnownBugs(Vec<Entry>);

impl KnownBugs {
    pub fn load(compiler: Compiler) -> Result<Self> {
        let users = Store::at(users_list()?).load()?;
        Ok(Self::of(built_in().iter().chain(&users).filter(|record| {
            record.finding.compiler.compiler == compiler
        })))
    }

    fn of<'r>(records: impl Iterator<Item = &'r Record>) -> Self {
        let entries = records.flat_map(|record| {
            let Finding { id, compiler, .. } = &record.finding;
            record.forms().filter_map(|form| {
                Some(Entry {
                    id: id.clone(),
                    shape: form.shape.clone(),
                    claim: form.claim.clone(),
                    compiler: compiler.clone(),
                    sources: form.harmless_sources()?,
                    is_live: None,
                })
            })
        });
        Self(entries.collect())
    }

    pub fn failures(&self) -> HashSet<Failure> {
        self.0
            .iter()
            .map(|entry| entry.shape.failure.clone())
            .collect()
    }

    /// The id of a known bug that explains `signature`.
    ///
    /// An entry counts only while its own program still fails on this compiler. So once a bug is
    /// fixed, its entry hides nothing, with no list of versions to keep.
    pub fn explain(
        &mut self,
        signature: &Signature,
        compile: Compile<'_, '_>,
    ) -> Result<Option<&str>> {
        let explains = |known: &Signature| {
            let mut forms = signature.forms();
            forms.any(|form| known.explains(form) && !known.is_other_null(form))
        };
        for entry in self.0.iter_mut().filter(|entry| explains(&entry.shape)) {
            if entry.is_live(compile)? {
                return Ok(Some(&entry.id));
            }
        }
        Ok(None)
    }

    /// Whether the compiler has the bug that one of `shapes` is of.
    pub fn is_live(&mut self, shape: &Signature, compile: Compile<'_, '_>) -> Result<bool> {
        self.0
            .iter_mut()
            .find(|it| it.shape == *shape)
            .map_or(Ok(false), |it| it.is_live(compile))
    }

    /// The forms that pass a test and that the compiler still fails on, each with its source.
    pub fn live_forms(
        &mut self,
        is_wanted: impl Fn(&Signature) -> bool,
        compile: Compile<'_, '_>,
    ) -> Result<Vec<(Kin, Vec<SourceFile>)>> {
        let mut forms = Vec::new();
        for entry in self.0.iter_mut().filter(|it| is_wanted(&it.shape)) {
            if entry.is_live(compile)? {
                forms.push((
                    Kin {
                        shape: entry.shape.clone(),
                        known: Some(entry.id.clone()),
                    },
                    entry.sources.clone(),
                ));
            }
        }
        Ok(forms)
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Signature> {
        self.0.iter().map(|it| &it.shape)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::triage::evidence::translate;
    use compilers::remote::framing::{receive, send};
    use model::case::Case;
    use model::check::Faults;
    use model::dialect::Dialect;
    use model::ir::parse::parse;
    use subject::outcome::{Diagnostic, Outcome, Severity, Verdict};
    use subject::source::Language;

    #[test]
    fn every_built_in_form_is_as_we_claim_and_explained() {
        let mut doubtful = Vec::new();
        for Record {
            finding, source, ..
        } in read_built_in()
        {
            let dialect = finding.compiler.dialect();
            let variants = finding
                .variants
                .iter()
                .map(|it| (&it.tree, &it.claim, &it.source));
            for (tree, claim, text) in
                std::iter::once((&finding.tree, &finding.claim, &source.text)).chain(variants)
            {
                match Case::restore(tree, claim, dialect) {
                    None if claim.seeded().is_some() => {}
                    Some(case) => assert_eq!(&case.sources()[0].text, text, "{}", finding.id),
                    None => doubtful.push(format!("{}: {text}", finding.id)),
                }
            }
            let has_support = finding
                .evidence
                .iter()
                .any(|opinion| opinion.detail.is_none())
                || finding.annotated_verdict == Some(Verdict::Accepted)
                || finding.exploit.is_some();
            let mut dialects = Dialect::all()
                .iter()
                .filter(|other| other.language != dialect.language);
            let form = (&finding.tree, &finding.claim);
            let has_second_opinion =
                dialects.any(|other| translate(&finding, form, other).is_some());
            assert!(
                finding.known.is_some_and(|known| known.note.is_some()),
                "{}",
                finding.id
            );
            assert!(has_support || !has_second_opinion, "{}", finding.id);
        }
        assert!(doubtful.is_empty(), "{}", doubtful.join("\n"));
    }

    #[test]
    fn a_slip_in_a_bounds_check_does_not_hide_its_absence() {
        let records = built_in();
        let mut findings = records.iter().map(|record| &record.finding);
        let slip = findings.find(|it| it.id == "ecj-bound-with-captured-variable");
        let shape = &slip.unwrap().shape;
        let explains = |text| {
            let case = Case::of_tree(parse(text), Dialect::of(Language::Java), Faults::One);
            shape.explains(&Signature::of(shape.failure.clone(), &case.unwrap()))
        };
        assert!(explains(
            "class B<T>; class A<T, U : B<T>> { fun m(x: A<Top, U>) {} }"
        ));
        assert!(!explains("class A<T : String> { fun m(x: A<Top>) {} }"));
    }

    #[test]
    fn the_list_reaches_a_worker_whole() {
        let sent = KnownBugs::of(built_in().iter());
        let mut pipe = Vec::new();
        send(&mut pipe, &sent).unwrap();
        let received: KnownBugs = receive(&mut pipe.as_slice()).unwrap().unwrap();
        let shapes = |list: KnownBugs| Vec::from_iter(list.0.into_iter().map(|it| it.shape));
        assert_eq!(shapes(received), shapes(sent));
    }

    #[test]
    fn a_null_pointer_hides_no_other_in_its_method() {
        let id = "java-class-implements-itself-crash";
        let record = built_in().iter().find(|it| it.finding.id == id).unwrap();
        let (finding, mut known) = (&record.finding, KnownBugs::of([record].into_iter()));
        assert!(!finding.variants.is_empty());
        for shape in finding.shapes() {
            let mut explains = |message: String| {
                let (mut found, mut signature) = (finding.outcome.clone(), shape.clone());
                found.trace.as_mut().unwrap().message = message;
                signature.read_details(&found);
                let id = known.explain(&signature, &mut |_, _| Ok(None));
                id.unwrap().is_some()
            };
            let own = shape.null_use.as_ref().unwrap();
            assert!(explains(format!("{own} because \"<local4>\" is null")));
            assert!(!explains(
                "Cannot throw exception because \"it\" is null".into()
            ));
        }
    }

    #[test]
    fn an_entry_hides_nothing_once_its_bug_is_fixed() {
        let records = built_in();
        let record = records
            .iter()
            .find(|record| record.finding.id == "groovy-bounded-variable-assignment")
            .unwrap();
        let shape = &record.finding.shape;
        let explains = |verdict, diagnostics: Vec<Diagnostic>| {
            let outcome = Outcome {
                verdict,
                diagnostics,
                trace: None,
                cpu_micros: 0,
                execution: None,
            };
            KnownBugs::of([record].into_iter())
                .explain(shape, &mut |_, _| Ok(Some(outcome.clone())))
                .unwrap()
                .is_some()
        };
        let error = Diagnostic {
            file: String::new(),
            severity: Severity::Error,
            code: shape.failure.code.clone(),
            line: 1,
            message: String::new(),
        };
        assert!(explains(Verdict::Rejected, vec![error]));
        assert!(!explains(Verdict::Accepted, Vec::new()));
    }
}
