//! The directives and the diagnostic markers of kotlinc's test data.

use anyhow::{Result, ensure};

use super::{Subject, words};
use crate::pattern::pattern;
use subject::source::{SourceFile, without_sole_stage};

/// They steer the test runner, or ask for what a command line has anyway.
const NO_EFFECT: [&str; 16] = [
    "WITH_STDLIB",
    "WITH_RUNTIME",
    "FULL_JDK",
    "JDK_KIND",
    "RUN_PIPELINE_TILL",
    "LATEST_PHASE_IN_PIPELINE",
    "TARGET_BACKEND",
    "IGNORE_BACKEND",
    "FIR_IDENTICAL",
    "FIR_DUMP",
    "DUMP_",
    "RENDER_",
    "SKIP_TXT",
    "DISABLE_GENERATED_FIR_TAGS",
    "ALLOW_DANGEROUS_LANGUAGE_VERSION_TESTING",
    "ISSUE",
];

pub fn apply(subject: &mut Subject) -> Result<()> {
    let (mut files, mut stage) = (Vec::new(), 0);
    for file in std::mem::take(&mut subject.files) {
        let has_directives = pattern!(r"(?m)^// *(FILE|MODULE):").is_match(&file.text);
        if file.is_java() && !has_directives {
            files.push(file);
        } else {
            files.extend(split(&file, &mut stage, subject)?);
        }
    }
    subject.files = without_sole_stage(files);
    Ok(())
}

/// Each part starts with blank lines, so that its lines have their numbers in the whole.
fn split(file: &SourceFile, stage: &mut u32, subject: &mut Subject) -> Result<Vec<SourceFile>> {
    let text = without_markers(&file.text);
    let part = |name: &str, stage: u32, line: usize| {
        let (name, text) = (name.to_owned(), "\n".repeat(line));
        match stage {
            0 => SourceFile { name, text },
            _ => SourceFile { name, text }.in_stage(stage),
        }
    };
    let mut parts = vec![part(&file.name, *stage, 0)];
    for (number, line) in text.split_inclusive('\n').enumerate() {
        let found = pattern!(r"^// *!?([A-Z][A-Z0-9_]+)(?::(.*)|\s*$)").captures(line);
        let (name, value) = found.as_ref().map_or(("", ""), |it| {
            let text = |group| it.get(group).map_or("", |it| it.as_str().trim());
            (text(1), text(2))
        });
        let is_directive = match name {
            "FILE" | "MODULE" => {
                *stage += u32::from(name == "MODULE");
                ensure!(
                    parts.len() < 1_000 && *stage < 1_000,
                    "it is over the limit of 1,000 parts"
                );
                let own = if name == "FILE" { value } else { &file.name };
                parts.push(part(own, *stage, number));
                if name == "MODULE" && value.matches('(').count() > 1 {
                    let note = format!("of `// MODULE: {value}`, only the order of modules counts");
                    subject.notes.push(note);
                }
                true
            }
            _ => obey(name, value, subject),
        };
        let current = parts.last_mut().expect("there is a first part");
        current.text += if is_directive { "\n" } else { line };
    }
    if parts.len() > 1 {
        let is_code = |line: &str| !line.trim().is_empty() && !line.trim().starts_with("//");
        parts.retain(|part| part.text.lines().any(is_code));
    }
    Ok(parts)
}

/// A line with no directive's name is code. Comments such as `// OK` and `// TODO: x` stay too.
fn obey(name: &str, value: &str, subject: &mut Subject) -> bool {
    let values = value.split([' ', ',']).filter(|it| !it.is_empty());
    let mut each = |flag: &str| {
        subject
            .flags
            .extend(values.clone().map(|it| format!("{flag}{it}")))
    };
    match name {
        "LANGUAGE" => each("-XXLanguage:"),
        "OPT_IN" => each("-opt-in="),
        "LAMBDAS" | "SAM_CONVERSIONS" | "STRING_CONCAT" => {
            let flag = format!("-X{name}={value}").replace('_', "-");
            subject
                .flags
                .push(format!("-X{}", flag[2..].to_lowercase()));
        }
        "LANGUAGE_VERSION" | "API_VERSION" | "JVM_TARGET" => {
            let flag = format!("-{}", name.to_lowercase().replace('_', "-"));
            subject.flags.extend([flag, value.to_owned()]);
        }
        "JVM_DEFAULT_MODE" => each("-jvm-default="),
        "PROGRESSIVE_MODE" => subject.flags.push("-progressive".into()),
        "WITH_EXTRA_CHECKERS" => subject.flags.push("-Wextra".into()),
        "DISABLE_OPTIMIZATION" => subject.flags.push("-Xno-optimize".into()),
        "DISABLE_PARAM_ASSERTIONS" => subject.flags.push("-Xno-param-assertions".into()),
        "COMPILER_ARGUMENTS" => subject.flags.extend(words(value)),
        "DIAGNOSTICS" if value == "-warnings" => {}
        _ if NO_EFFECT.iter().any(|it| name.starts_with(it)) => {}
        _ if name.contains('_') || name == "DIAGNOSTICS" => {
            let note = format!("the directive `{name}` is not understood, and has no effect");
            subject.notes.push(note);
            return false;
        }
        _ => return false,
    }
    true
}

/// `<!NAME("parameter")!>code<!>`. Code such as `a<!b` has no end to match.
fn without_markers(text: &str) -> String {
    let start = pattern!(r#"<![A-Z][A-Za-z0-9_]*(?:"(?:[^"\\\n]|\\.)*"|[^"\n])*?!>"#);
    match text.contains("<!>") {
        true => start.replace_all(text, "").replace("<!>", ""),
        false => text.to_owned(),
    }
}
