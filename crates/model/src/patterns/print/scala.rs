//! Scala 3 and 2.13, with braces.

use super::super::model::{ClassId, Kind, Pattern, Role, Ty};
use super::super::witness::Witness;
use super::{Printer, Syntax, class_name, clause, constant_names, joined};

pub const SYNTAX: Syntax = Syntax {
    top: "Any",
    brackets: ["[", "]"],
    star: "?",
    below: "? <: ",
    bounded_by: " <: ",
    covariant: "+",
    new: "new ",
    end_of_statement: "",
    main_class: "Main",
    match_keyword: " match {",
    class,
    case,
    functions,
};

pub const SYNTAX_2: Syntax = Syntax {
    star: "_",
    below: "_ <: ",
    ..SYNTAX
};

fn class(printer: &Printer, id: ClassId) -> String {
    let class = &printer.problem.classes[id];
    let keywords = match class.kind {
        Kind::SealedInterface => "sealed trait",
        Kind::SealedAbstract => "sealed abstract class",
        Kind::SealedConcrete => "sealed class",
        Kind::Open => "class",
        Kind::Final => "final class",
        Kind::Record => "final case class",
        Kind::Object => "case object",
        Kind::Enum(_) => "enum",
    };
    let mut text = format!("{keywords} {}", printer.head(id));
    if class.kind == Kind::Record {
        let fields = class.fields.iter().enumerate();
        let fields = fields.map(|(index, ty)| format!("f{index}: {}", printer.ty(ty)));
        text += &format!("({})", joined(fields, ", "));
    }
    text += &clause(
        " extends ",
        joined(printer.parents(id).map(|(ty, _)| ty), " with "),
    );
    match class.kind {
        Kind::Enum(count) => format!("{text} {{ case {} }}", constant_names(count)),
        _ => text,
    }
}

fn case(printer: &Printer, pattern: &Pattern) -> String {
    match pattern {
        Pattern::Any => "_".into(),
        Pattern::Boolean(value) => value.to_string(),
        Pattern::Constant(class, index) => printer.constant(*class, *index),
        Pattern::Test(Ty::Class(class, _)) if printer.problem.kind(*class) == Kind::Object => {
            format!("_: {}.type", class_name(*class))
        }
        Pattern::Test(ty) => format!("_: {}", printer.ty(ty)),
        Pattern::Record(class, components) => {
            format!(
                "{}({})",
                class_name(*class),
                printer.cases(components, ", ")
            )
        }
        Pattern::Null | Pattern::NegatedTest(_) => unreachable!("we write no {pattern:?} in Scala"),
    }
}

fn functions(printer: &Printer, call: Option<&Witness>) -> Vec<String> {
    let (variable, subject) = (printer.variable(), printer.ty(&printer.problem.subject));
    let guard = printer.guard_parameter(", n: Int");
    let mut lines = vec![
        "object Main {".into(),
        format!("  def test{variable}(x: {subject}{guard}): Int = x match {{"),
    ];
    for (index, arm) in printer.problem.arms.iter().enumerate() {
        let mut label = printer.cases(&arm.alternatives, " | ");
        if arm.role == Role::Guarded {
            label += &format!(" if n == {index}");
        }
        lines.push(format!("    case {label} => {index}"));
    }
    lines.push("  }".into());
    if let Some(call) = call {
        let (variable, arguments) = (printer.variable_argument(call), printer.arguments(call));
        lines.extend([
            String::new(),
            format!("  def main(args: Array[String]): Unit = test{variable}({arguments})"),
        ]);
    }
    lines.push("}".into());
    lines
}
