//! Java 21, without unnamed patterns or previews.

use super::super::model::{ClassId, Kind, Pattern, Role};
use super::super::witness::Witness;
use super::{Printer, Syntax, class_name, clause, constant_names, joined};

pub const SYNTAX: Syntax = Syntax {
    top: "Object",
    brackets: ["<", ">"],
    star: "?",
    below: "? extends ",
    bounded_by: " extends ",
    covariant: "",
    new: "new ",
    end_of_statement: ";",
    main_class: "Main",
    match_keyword: "switch (",
    class,
    case,
    functions,
};

fn class(printer: &Printer, id: ClassId) -> String {
    let problem = printer.problem;
    let class = &problem.classes[id];
    let has_sealed_parent = class
        .parents
        .iter()
        .any(|it| problem.kind(it.class).is_sealed());
    let keywords = match class.kind {
        Kind::SealedInterface => "sealed interface",
        Kind::SealedAbstract => "sealed abstract class",
        Kind::SealedConcrete => "sealed class",
        Kind::Open if has_sealed_parent => "non-sealed class",
        Kind::Open => "class",
        Kind::Final | Kind::Object => "final class",
        Kind::Record => "record",
        Kind::Enum(_) => "enum",
    };
    let mut text = format!("{keywords} {}", printer.head(id));
    if class.kind == Kind::Record {
        let fields = class.fields.iter().enumerate();
        let fields = fields.map(|(index, ty)| format!("{} f{index}", printer.ty(ty)));
        text += &format!("({})", joined(fields, ", "));
    }
    let parents = |interfaces| {
        let parents = printer
            .parents(id)
            .filter(|(_, is_interface)| *is_interface == interfaces);
        joined(parents.map(|(ty, _)| ty), ", ")
    };
    text += &clause(" extends ", parents(false));
    text += &match class.kind {
        Kind::SealedInterface => clause(" extends ", parents(true)),
        _ => clause(" implements ", parents(true)),
    };
    if class.kind.is_sealed() {
        text += &clause(
            " permits ",
            joined(problem.children(id).map(class_name), ", "),
        );
    }
    match class.kind {
        Kind::Enum(count) => format!("{text} {{ {} }}", constant_names(count)),
        _ => text + " {}",
    }
}

fn case(printer: &Printer, whole: &Pattern) -> String {
    match whole {
        Pattern::Any => "default".into(),
        _ => pattern(printer, whole),
    }
}

fn pattern(printer: &Printer, part: &Pattern) -> String {
    let binder = || format!("v{}", printer.binders.replace(printer.binders.get() + 1));
    match part {
        Pattern::Any => format!("var {}", binder()),
        Pattern::Null => "null".into(),
        Pattern::Constant(class, index) => printer.constant(*class, *index),
        Pattern::Test(ty) => format!("{} {}", printer.ty(ty), binder()),
        Pattern::Record(class, components) => {
            let components = components.iter().map(|it| pattern(printer, it));
            format!("{}({})", class_name(*class), joined(components, ", "))
        }
        Pattern::Boolean(_) | Pattern::NegatedTest(_) => unreachable!("Java has no {part:?}"),
    }
}

fn functions(printer: &Printer, call: Option<&Witness>) -> Vec<String> {
    let problem = printer.problem;
    let (result, start, end) = match problem.statement {
        true => ("void", "", ""),
        false => ("int", "return ", ";"),
    };
    let variable = clause(" ", printer.variable());
    let subject = printer.ty(&problem.subject);
    let guard = printer.guard_parameter(", int n");
    let mut lines = vec![
        "class Main {".into(),
        format!("    static{variable} {result} test({subject} x{guard}) {{"),
        format!("        {start}switch (x) {{"),
    ];
    for (index, arm) in problem.arms.iter().enumerate() {
        let keyword = if arm.alternatives == [Pattern::Any] {
            ""
        } else {
            "case "
        };
        let mut label = printer.cases(&arm.alternatives, ", ");
        if arm.role == Role::Guarded {
            label += &format!(" when n == {index}");
        }
        let body = if problem.statement {
            "{}".into()
        } else {
            format!("{index};")
        };
        lines.push(format!("            {keyword}{label} -> {body}"));
    }
    lines.extend([format!("        }}{end}"), "    }".into()]);
    if let Some(call) = call {
        let (variable, arguments) = (printer.variable_argument(call), printer.arguments(call));
        lines.extend([
            String::new(),
            "    public static void main(String[] args) {".into(),
            format!("        Main.{variable}test({arguments});"),
            "    }".into(),
        ]);
    }
    lines.push("}".into());
    lines
}
