//! The shell commands that reproduce a finding with the stock compiler.

use crate::triage::finding::{Finding, Record};
use crate::triage::title::{release_name, tool_name};
use compilers::toolchain::Compiler;
use model::case::Claim;
use model::ir::ENTRY;
use model::oracle::Symptom;
use model::print::RUNNER;
use subject::source::{SourceFile, stages};

/// A line for each stage.
pub fn command(record: &Record) -> String {
    let (finding, stages) = (&record.finding, stages(&record.sources()));
    if let [files] = &stages[..] {
        let compile = compile(finding, &[], files);
        return match launch(finding) {
            Some(launch) => format!("{compile} && {launch}"),
            None => compile,
        };
    }
    let folders = Vec::from_iter((0..stages.len()).map(|it| format!("out{it}")));
    let mut lines = vec![format!("mkdir {}", folders.join(" "))];
    for (number, files) in stages.iter().enumerate() {
        let earlier = folders[..number].join(":");
        let mut places = Vec::new();
        if number > 0 {
            places.extend(["-classpath", &earlier]);
        }
        places.extend(["-d", &folders[number]]);
        lines.push(compile(finding, &places, files));
    }
    lines.join("\n")
}

/// A user's flags and names may hold anything, so they are quoted.
fn compile(finding: &Finding, places: &[&str], files: &[SourceFile]) -> String {
    let compiler = finding.compiler.compiler;
    let jar = format!("ecj-{}.jar", release_name(&finding.compiler));
    let mut words = match compiler {
        Compiler::Ecj => vec!["java", "-jar", &jar],
        _ => vec![tool_name(compiler)],
    };
    // After an error, javac keeps a crash to itself and only exits with 4.
    if compiler == Compiler::Java
        && finding.symptom == Symptom::Crash
        && finding.outcome.errors().next().is_some()
    {
        words.push("-XDdev");
    }
    words.extend(places);
    if compiler == Compiler::Groovy && files.iter().any(SourceFile::is_java) {
        words.push("-j");
    }
    let flags = flags(finding);
    words.extend(flags.iter().map(String::as_str));
    words.extend(files.iter().map(|it| it.name.as_str()));
    shlex::try_join(words).unwrap_or_default()
}

fn flags(finding: &Finding) -> Vec<String> {
    let mut flags = finding.own_flags();
    flags.retain(|it| !finding.flags.contains(it));
    flags.extend_from_slice(&finding.flags);
    let run = finding.claim.run();
    let of_run = run.map(|it| it.level.options.clone()).unwrap_or_default();
    // ecj needs a level, and refuses a second.
    if finding.compiler.compiler == Compiler::Ecj {
        let is_number = |it: &String| it.get(1..).is_some_and(|it| it.parse::<f32>().is_ok());
        if of_run.iter().any(is_number) {
            flags.retain(|it| !is_number(it));
        } else if !flags.iter().any(|it| it == "--release" || is_number(it)) {
            flags.splice(..0, finding.discovery.level.map(|it| format!("-{it}")));
        }
    }
    [of_run, flags].concat()
}

/// Runs the classes of a generated program, if the failure needs that.
fn launch(finding: &Finding) -> Option<String> {
    if matches!(finding.claim, Claim::Reported(_) | Claim::Seeded(_)) {
        return None;
    }
    let execution = finding.outcome.execution.as_ref()?;
    let launcher = match finding.compiler.compiler {
        Compiler::Kotlin => "kotlin",
        Compiler::Groovy => "java -cp \".:$GROOVY_HOME/lib/*\"",
        Compiler::Scala => "java -cp \".:$SCALA_HOME/lib/*\"",
        Compiler::Java | Compiler::Ecj => "java",
    };
    let main = format!("{launcher} {RUNNER}");
    // The JVM verifies a class before it finds that there is no main method in it.
    let each = format!("for it in *.class; do {launcher} \"${{it%.class}}\"; done");
    let has_main = finding.tree.functions.iter().any(|it| it.name == ENTRY);
    Some(match (has_main, execution.is_unlinked) {
        (true, false) => main,
        (true, true) => format!("{main}; {each}"),
        (false, _) => each,
    })
}
