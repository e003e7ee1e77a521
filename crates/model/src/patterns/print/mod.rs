//! Source text. What the languages share is here, and each has a file for the rest.

mod java;
mod kotlin;
mod scala;

use std::cell::Cell;

use super::model::{ClassId, Kind, Pattern, Problem, Ty};
use super::rules::Rules;
use super::witness::{Value, Witness};
use crate::dialect::Dialect;
use subject::source::{Language, SourceFile};

struct Syntax {
    top: &'static str,
    brackets: [&'static str; 2],
    star: &'static str,
    /// What comes before the bound of a wildcard, and of a type parameter.
    below: &'static str,
    bounded_by: &'static str,
    covariant: &'static str,
    new: &'static str,
    end_of_statement: &'static str,
    main_class: &'static str,
    /// What only the line that starts the match has.
    match_keyword: &'static str,
    class: fn(&Printer, ClassId) -> String,
    case: fn(&Printer, &Pattern) -> String,
    /// The lines of the function `test`, and of a `main` that makes the given call.
    functions: fn(&Printer, Option<&Witness>) -> Vec<String>,
}

pub struct Printer<'a> {
    problem: &'a Problem,
    language: Language,
    syntax: &'static Syntax,
    /// How many variables the current case has bound.
    binders: Cell<usize>,
}

impl Problem {
    pub fn sources(&self, dialect: &Dialect, package: Option<&str>) -> Vec<SourceFile> {
        Printer::new(self, dialect).sources(package, None)
    }

    /// Counted from 1.
    pub fn match_line(&self, dialect: &Dialect, package: Option<&str>) -> u32 {
        let printer = Printer::new(self, dialect);
        let lines = printer.lines(package, None);
        let before = lines
            .iter()
            .take_while(|line| !line.contains(printer.syntax.match_keyword));
        before.count() as u32 + 1
    }

    /// The program with a `main` that passes a missed value, and the JVM class to run.
    pub fn exploit(&self, dialect: &Dialect) -> Option<(Vec<SourceFile>, String)> {
        let missed = self.expected_gap(Rules::of(dialect))?;
        let printer = Printer::new(self, dialect);
        Some((
            printer.sources(None, Some(&missed)),
            printer.syntax.main_class.into(),
        ))
    }
}

fn class_name(class: ClassId) -> String {
    char::from(b'A' + class as u8).to_string()
}

fn constant_name(index: usize) -> String {
    format!("X{index}")
}

fn constant_names(count: usize) -> String {
    joined((0..count).map(constant_name), ", ")
}

fn joined(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    items.into_iter().collect::<Vec<_>>().join(separator)
}

/// The list after its keyword, or nothing for an empty one.
fn clause(keyword: &str, list: String) -> String {
    if list.is_empty() {
        list
    } else {
        format!("{keyword}{list}")
    }
}

impl<'a> Printer<'a> {
    pub fn new(problem: &'a Problem, dialect: &Dialect) -> Self {
        let syntax = match dialect.language {
            Language::Java | Language::Groovy => &java::SYNTAX,
            Language::Kotlin => &kotlin::SYNTAX,
            Language::Scala if dialect.name == "scala2" => &scala::SYNTAX_2,
            Language::Scala => &scala::SYNTAX,
        };
        Self {
            problem,
            language: dialect.language,
            syntax,
            binders: Cell::new(0),
        }
    }

    fn sources(&self, package: Option<&str>, call: Option<&Witness>) -> Vec<SourceFile> {
        let text = self.lines(package, call).join("\n") + "\n";
        vec![SourceFile::main(self.language, text)]
    }

    fn lines(&self, package: Option<&str>, call: Option<&Witness>) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(package) = package {
            lines.push(format!("package {package}{}", self.syntax.end_of_statement));
            lines.push(String::new());
        }
        lines.extend(
            self.problem
                .class_ids()
                .map(|class| (self.syntax.class)(self, class)),
        );
        lines.push(String::new());
        lines.extend((self.syntax.functions)(self, call));
        lines
    }

    pub fn case(&self, pattern: &Pattern) -> String {
        self.binders.set(0);
        (self.syntax.case)(self, pattern)
    }

    fn cases(&self, patterns: &[Pattern], separator: &str) -> String {
        joined(patterns.iter().map(|pattern| self.case(pattern)), separator)
    }

    fn bracketed(&self, text: String) -> String {
        let [open, close] = self.syntax.brackets;
        format!("{open}{text}{close}")
    }

    fn applied(&self, class: ClassId, argument: Option<&Ty>) -> String {
        class_name(class) + &argument.map_or_else(String::new, |it| self.bracketed(self.ty(it)))
    }

    fn ty(&self, ty: &Ty) -> String {
        match ty {
            Ty::Top => self.syntax.top.into(),
            Ty::Nothing => "Nothing".into(),
            Ty::Boolean => "Boolean".into(),
            Ty::Text => "String".into(),
            Ty::Parameter => "T".into(),
            Ty::Variable => "V".into(),
            Ty::Class(class, argument) => self.applied(*class, argument.as_deref()),
            Ty::Below(bound) if **bound == Ty::Top => self.syntax.star.into(),
            Ty::Below(bound) => format!("{}{}", self.syntax.below, self.ty(bound)),
            Ty::Nullable(inner) => self.ty(inner) + "?",
        }
    }

    fn type_parameter(&self, name: &Ty, covariant: bool, bound: &Ty) -> String {
        let variance = if covariant { self.syntax.covariant } else { "" };
        let bound = match bound {
            Ty::Top => String::new(),
            _ => format!("{}{}", self.syntax.bounded_by, self.ty(bound)),
        };
        self.bracketed(format!("{variance}{}{bound}", self.ty(name)))
    }

    /// The class's name with its type parameter.
    fn head(&self, class: ClassId) -> String {
        let parameter = self.problem.classes[class].parameter.as_ref();
        let declared =
            parameter.map(|it| self.type_parameter(&Ty::Parameter, it.covariant, &it.bound));
        class_name(class) + &declared.unwrap_or_default()
    }

    /// Each parent's type, and whether it is an interface.
    fn parents(&self, class: ClassId) -> impl Iterator<Item = (String, bool)> {
        self.problem.classes[class].parents.iter().map(|parent| {
            let is_interface = self.problem.kind(parent.class) == Kind::SealedInterface;
            (
                self.applied(parent.class, parent.argument.as_ref()),
                is_interface,
            )
        })
    }

    /// The type parameter of `test`, if it has one.
    fn variable(&self) -> String {
        let declared = || self.type_parameter(&Ty::Variable, false, &self.problem.variable_bound);
        self.problem.is_generic().then(declared).unwrap_or_default()
    }

    /// The type argument for a call of `test`, if it takes one.
    fn variable_argument(&self, call: &Witness) -> String {
        let argument = || self.bracketed(self.ty(&call.variable));
        self.problem.is_generic().then(argument).unwrap_or_default()
    }

    /// `guard` is the parameter that guards compare with their arm's number.
    fn guard_parameter(&self, guard: &'static str) -> &'static str {
        if self.problem.has_guards() { guard } else { "" }
    }

    /// The arguments that make every guard fail.
    fn arguments(&self, call: &Witness) -> String {
        self.value(&call.value) + self.guard_parameter(", -1")
    }

    fn constant(&self, class: ClassId, index: usize) -> String {
        match self.problem.kind(class) {
            Kind::Object => class_name(class),
            _ => format!("{}.{}", class_name(class), constant_name(index)),
        }
    }

    pub fn value(&self, value: &Value) -> String {
        match value {
            Value::Null => "null".into(),
            Value::Foreign if self.syntax.new.is_empty() => format!("{}()", self.syntax.top),
            Value::Foreign => "new Object()".into(),
            Value::Text => "\"\"".into(),
            Value::Boolean(value) => value.to_string(),
            Value::Constant(class, index) => self.constant(*class, *index),
            Value::Instance(class, argument, fields) => {
                let ty = self.applied(*class, argument.as_ref());
                let fields = joined(fields.iter().map(|field| self.value(field)), ", ");
                format!("{}{ty}({fields})", self.syntax.new)
            }
        }
    }
}
