//! Brings a tree that an earlier release stored, as JSON, to today's shape.

use serde_json::{Map, Value, json};

/// Leaves a tree of today's shape as it is.
pub fn upgrade(tree: &mut Value) {
    match tree {
        Value::Array(items) => items.iter_mut().for_each(upgrade),
        Value::Object(fields) => {
            fields.values_mut().for_each(upgrade);
            modifiers(fields);
            for call in ["New", "Call"] {
                let args = fields
                    .get_mut(call)
                    .and_then(|it| it.get_mut("args")?.as_array_mut());
                args.into_iter().flatten().for_each(argument);
            }
        }
        _ => {}
    }
}

/// A class had one `flavor`, and a function one `form`.
fn modifiers(fields: &mut Map<String, Value>) {
    let (key, value) = match fields.remove("flavor").or_else(|| fields.remove("form")) {
        Some(Value::String(name)) if name == "TypeMembers" => ("modifiers", json!("TYPE_MEMBERS")),
        Some(Value::String(name)) if name != "Plain" => ("modifiers", json!(name.to_uppercase())),
        Some(Value::Object(form)) => ("operator", json!(form.get("Operator"))),
        _ => return,
    };
    fields.insert(key.into(), value);
}

/// The other kinds were expressions, and are stored as they were.
fn argument(arg: &mut Value) {
    let kinds = ["Positional", "Named", "Varargs", "Given"];
    if arg != "Default" && kinds.iter().all(|kind| arg.get(kind).is_none()) {
        *arg = json!({ "Positional": arg.take() });
    }
}
