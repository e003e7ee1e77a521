//! One stored program of a finding, as it is put to any release.

use std::cell::OnceCell;

use anyhow::{Context, Result};

use super::finding::{Record, Variant};
use super::provenance;
use super::signature::Signature;
use crate::dialect::ReadsDialect;
use compilers::jvm::allow_stored_flags;
use compilers::remote::RemoteCompiler;
use model::case::{Case, Claim};
use model::ir::Program;
use model::oracle::{Answer, ask_in_full};
use subject::outcome::Verdict;
use subject::source::SourceFile;
use subject::task::Task;

pub struct Form<'r> {
    pub shape: &'r Signature,
    pub claim: &'r Claim,
    /// The main file comes first.
    pub sources: Vec<SourceFile>,
    pub tree: &'r Program,
    record: &'r Record,
    twin: OnceCell<Option<Vec<SourceFile>>>,
}

impl Record {
    /// Makes variants of those that it lacks.
    pub fn add_forms_of(&mut self, other: &Record) {
        let own = Vec::from_iter(self.forms().map(|it| it.sources));
        let lacking = other.forms().filter(|it| !own.contains(&it.sources));
        self.finding.variants.extend(lacking.map(|it| {
            Variant::new(
                it.shape.clone(),
                it.claim.clone(),
                it.tree.clone(),
                it.sources,
            )
        }));
    }

    /// Its own program.
    pub fn form(&self) -> Form<'_> {
        let finding = &self.finding;
        Form {
            shape: &finding.shape,
            claim: &finding.claim,
            tree: &finding.tree,
            sources: self.sources(),
            record: self,
            twin: OnceCell::new(),
        }
    }

    /// Its own program, then each variant.
    pub fn forms(&self) -> impl Iterator<Item = Form<'_>> {
        let variants = self.finding.variants.iter().map(|variant| {
            let main = SourceFile {
                name: variant.name.clone().unwrap_or(self.source.name.clone()),
                text: variant.source.clone(),
            };
            Form {
                shape: &variant.shape,
                claim: &variant.claim,
                tree: &variant.tree,
                sources: [&[main], &variant.with[..]].concat(),
                record: self,
                twin: OnceCell::new(),
            }
        });
        std::iter::once(self.form()).chain(variants)
    }
}

impl Form<'_> {
    /// Has no failure only if the compiler gets both the program and its twin right.
    pub fn ask(&self, compiler: &mut RemoteCompiler) -> Result<Answer> {
        let finding = &self.record.finding;
        provenance::allow_run(
            self.tree,
            self.claim,
            &self.sources,
            finding.compiler.dialect(),
        )?;
        let mut flags = finding.flags_for(compiler.toolchain());
        if compiler.toolchain().flags == flags {
            flags = &[];
        } else if self.claim.is_reported() && !flags.is_empty() {
            // A user's flags may clash with our own, which only the start of a compiler settles.
            allow_stored_flags(finding.compiler.compiler, flags)?;
            let mut own = compiler.toolchain().clone();
            own.flags = flags.to_vec();
            return self.ask(&mut RemoteCompiler::start_stock(
                &own,
                compiler.time_limit(),
            )?);
        }
        let claim = match compiler.toolchain().compiler == finding.compiler.compiler {
            true => self.claim.clone(),
            false => self.claim.at_default_level(),
        };
        let answer = ask_in_full(
            &claim,
            finding.compiler.dialect(),
            &self.sources,
            || self.twin.get_or_init(|| self.find_twin()).clone(),
            &mut |sources, task| compiler.perform_with(sources, task, flags).map(Some),
        )?;
        answer.context("the compiler gave no answer")
    }

    /// For a program that is run and may have been edited, those of its tree.
    pub fn harmless_sources(&self) -> Option<Vec<SourceFile>> {
        let dialect = self.record.finding.compiler.dialect();
        if !matches!(self.claim.task(dialect), Task::Run(_)) {
            return Some(self.sources.clone());
        }
        let sources = Case::restore(self.tree, self.claim, dialect)?.sources();
        provenance::allow_run(self.tree, self.claim, &sources, dialect)
            .is_ok()
            .then_some(sources)
    }

    /// The program with its fault mended; or with its types written out, if that is known to compile.
    fn find_twin(&self) -> Option<Vec<SourceFile>> {
        let finding = &self.record.finding;
        match self.claim {
            Claim::Fault(_) => {
                let faulty = Case::restore(self.tree, self.claim, finding.compiler.dialect())?;
                Some(faulty.nearest_twin()?.sources())
            }
            _ if *self.tree == finding.tree
                && finding.annotated_verdict == Some(Verdict::Accepted) =>
            {
                self.record.annotated_twin()
            }
            _ => None,
        }
    }
}
