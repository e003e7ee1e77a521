//! The template engine. A template's extension decides how its values are escaped.

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Serde, Value};
use minijinja::{AutoEscape, Environment, UndefinedBehavior, escape_formatter};
use serde::Serialize;

use super::{highlight, markdown};

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/report/templates");

pub fn render(name: &str, context: &impl Serialize) -> Result<String> {
    let render = || environment()?.get_template(name)?.render(Serde(context));
    render().with_context(|| format!("cannot fill the template {name}"))
}

fn environment() -> Result<Environment<'static>, minijinja::Error> {
    let mut environment = Environment::new();
    environment.set_syntax(
        SyntaxConfig::builder()
            .trim_blocks(true)
            .lstrip_blocks(true)
            .keep_trailing_newline(true)
            .build()?,
    );
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_loader(|name| {
        let file = TEMPLATES.get_file(name);
        Ok(file
            .and_then(|file| file.contents_utf8())
            .map(str::to_owned))
    });
    environment.set_formatter(|out, state, value| {
        let is_unescaped = matches!(state.auto_escape(), AutoEscape::None) && !value.is_safe();
        if is_unescaped && state.name().ends_with(".md") {
            return Ok(out.write_str(&markdown::escape(&value.to_string()))?);
        }
        escape_formatter(out, state, value)
    });
    let safe = Value::from_safe_string;
    environment.add_filter("span", move |text: &str| safe(markdown::span(text)));
    environment.add_filter("prose", move |text: &str| safe(markdown::prose(text)));
    environment.add_filter("link", move |text: &str| safe(markdown::link(text)));
    environment.add_filter("fenced", move |text: &str, language: &str| {
        safe(markdown::fenced(text, language))
    });
    environment.add_filter("highlighted", |text: &str| {
        Value::from(Serde(highlight::lines(text)))
    });
    environment.add_filter("grouped", |number: u64| {
        indicatif::HumanCount(number).to_string()
    });
    environment.add_test("web_link", markdown::is_web_link);
    Ok(environment)
}
