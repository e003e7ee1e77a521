//! Kotlin; guards need 2.2.

use super::super::model::{ClassId, Kind, Pattern, Role};
use super::super::witness::Witness;
use super::{Printer, Syntax, clause, constant_names, joined};

pub const SYNTAX: Syntax = Syntax {
    top: "Any",
    brackets: ["<", ">"],
    star: "*",
    below: "out ",
    bounded_by: " : ",
    covariant: "out ",
    new: "",
    end_of_statement: "",
    main_class: "MainKt",
    match_keyword: "when (",
    class,
    case,
    functions,
};

fn class(printer: &Printer, id: ClassId) -> String {
    let kind = printer.problem.kind(id);
    let keywords = match kind {
        Kind::SealedInterface => "sealed interface",
        Kind::SealedAbstract => "sealed class",
        Kind::Open => "open class",
        Kind::Final => "class",
        Kind::Object => "data object",
        Kind::Enum(_) => "enum class",
        Kind::SealedConcrete | Kind::Record => unreachable!("Kotlin has no {kind:?}"),
    };
    let parents = printer
        .parents(id)
        .map(|(ty, is_interface)| if is_interface { ty } else { ty + "()" });
    let text = format!(
        "{keywords} {}{}",
        printer.head(id),
        clause(" : ", joined(parents, ", "))
    );
    match kind {
        Kind::Enum(count) => format!("{text} {{ {} }}", constant_names(count)),
        _ => text,
    }
}

fn case(printer: &Printer, pattern: &Pattern) -> String {
    match pattern {
        Pattern::Any => "else".into(),
        Pattern::Null => "null".into(),
        Pattern::Boolean(value) => value.to_string(),
        Pattern::Constant(class, index) => printer.constant(*class, *index),
        Pattern::Test(ty) => format!("is {}", printer.ty(ty)),
        Pattern::NegatedTest(ty) => format!("!is {}", printer.ty(ty)),
        Pattern::Record(..) => unreachable!("Kotlin has no {pattern:?}"),
    }
}

fn functions(printer: &Printer, call: Option<&Witness>) -> Vec<String> {
    let problem = printer.problem;
    let (result, start) = if problem.statement {
        ("", "")
    } else {
        (": Int", "return ")
    };
    let variable = clause(" ", printer.variable());
    let subject = printer.ty(&problem.subject);
    let guard = printer.guard_parameter(", n: Int");
    let mut lines = vec![format!(
        "fun{variable} test(x: {subject}{guard}){result} {{"
    )];
    let mut branches = Vec::new();
    for (index, arm) in problem.arms.iter().enumerate() {
        let condition = printer.cases(&arm.alternatives, ", ");
        let body = if problem.statement {
            "{}".into()
        } else {
            index.to_string()
        };
        match arm.role {
            Role::Plain => branches.push(format!("        {condition} -> {body}")),
            Role::Guarded => {
                branches.push(format!("        {condition} if n == {index} -> {body}"))
            }
            Role::EarlyReturn => {
                let is_test = matches!(
                    arm.alternatives[0],
                    Pattern::Test(_) | Pattern::NegatedTest(_)
                );
                let operator = if is_test { "" } else { "== " };
                let value = if problem.statement {
                    String::new()
                } else {
                    format!(" {index}")
                };
                lines.push(format!("    if (x {operator}{condition}) return{value}"));
            }
        }
    }
    lines.push(format!("    {start}when (x) {{"));
    lines.extend(branches);
    lines.extend(["    }".into(), "}".into()]);
    if let Some(call) = call {
        let (variable, arguments) = (printer.variable_argument(call), printer.arguments(call));
        lines.extend([
            String::new(),
            "fun main() {".into(),
            format!("    test{variable}({arguments})"),
            "}".into(),
        ]);
    }
    lines
}
