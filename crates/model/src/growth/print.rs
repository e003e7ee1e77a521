//! Fills in the rows' texts.

use std::collections::BTreeSet;

use super::helpers::HELPERS;
use super::plan::Plan;
use super::row::Row;
use crate::dialect::Dialect;
use subject::source::Language;

pub struct Printed {
    /// The declarations, without the class that holds them.
    members: String,
    /// Every row whose text is in them.
    pub rows: Vec<&'static Row>,
}

#[derive(Default)]
struct Level {
    text: String,
    ty: String,
}

pub fn print(plan: &Plan<'_>, size: usize) -> Printed {
    let steps = plan.steps.iter().copied().cycle().take(size);
    let mut rows: Vec<_> = [&plan.shape.seed].into_iter().chain(steps).collect();
    let top = rows.len() - 1;
    let mut level = Level::default();
    for (number, row) in rows.iter().enumerate() {
        level = fill(row, plan, number, &level);
    }
    let program = fill(plan.setting, plan, top, &level).text;
    let helpers = helpers_of(&program, plan.dialect);
    let texts = helpers.iter().filter_map(|it| it.text(plan.dialect));
    let members = texts.chain(["", &program]).collect::<Vec<_>>().join("\n");
    rows.push(plan.setting);
    rows.extend(helpers);
    Printed { members, rows }
}

impl Printed {
    pub fn file(&self, language: Language, package: Option<&str>) -> String {
        let end = if language == Language::Java { ";" } else { "" };
        let package = package.map_or(String::new(), |name| format!("package {name}{end}\n\n"));
        let members = self.members.trim_start();
        let holder = match language {
            Language::Kotlin => return format!("{package}{members}\n"),
            Language::Groovy => "@groovy.transform.CompileStatic\nclass Main",
            Language::Java => "class Main",
            Language::Scala => "object Main",
        };
        let indented = |line: &str| format!("    {line}").trim_end().to_owned() + "\n";
        let members: String = members.lines().map(indented).collect();
        format!("{package}{holder} {{\n{members}}}\n")
    }
}

fn fill(row: &Row, plan: &Plan<'_>, number: usize, below: &Level) -> Level {
    let template = row.text(plan.dialect).expect("a plan's rows have texts");
    let template = expand(template, ['«', '»'], |annotation| {
        annotation.repeat(usize::from(plan.writes_types))
    });
    let template = expand(&template, ['⟦', '⟧'], |item| {
        (1..=number).map(|each| numbered(item, each)).collect()
    });
    let template = numbered(&template, number);
    let (text, ty) = template.split_once(" ⇒ ").unwrap_or((&template, "$type"));
    let nested = |it: &str| {
        it.replace("$type", &below.ty)
            .replace("$inner", &below.text)
    };
    Level {
        text: nested(text),
        ty: nested(ty),
    }
}

fn numbered(template: &str, number: usize) -> String {
    template
        .replace("$n", &number.to_string())
        .replace("$p", &number.saturating_sub(1).to_string())
}

/// Replaces each bracketed part.
fn expand(template: &str, brackets: [char; 2], replace: impl Fn(&str) -> String) -> String {
    let parts = template.split(brackets).enumerate();
    parts
        .map(|(index, part)| match index % 2 {
            0 => part.to_owned(),
            _ => replace(part),
        })
        .collect()
}

/// A helper mentions only earlier ones, so one pass from the end finds them all.
fn helpers_of(program: &str, dialect: &Dialect) -> Vec<&'static Row> {
    let is_separator = |letter: char| !letter.is_alphanumeric();
    let mut words: BTreeSet<_> = program.split(is_separator).collect();
    let mut helpers = Vec::new();
    for helper in HELPERS.iter().rev() {
        if let Some(text) = helper.text(dialect).filter(|_| words.contains(helper.name)) {
            words.extend(text.split(is_separator));
            helpers.insert(0, helper);
        }
    }
    helpers
}
