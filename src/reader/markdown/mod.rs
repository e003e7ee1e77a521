//! Finds the program in a report, among its prose and the compiler's output.

mod blocks;
mod fragment;

use std::collections::BTreeSet;

use super::{Subject, words};
use crate::pattern::pattern;
use blocks::{Block, Document};
use compilers::toolchain::{Compiler, sort_flags};
use subject::source::{Language, SourceFile};
use subject::task::Expected;

pub fn read(text: &str, compiler: Compiler, subject: &mut Subject) {
    let mut document = blocks::parse(text);
    // Without fences, the indented lines of a class pass for blocks.
    if !pattern!(r"```|~~~|\{code").is_match(text) {
        let whole = blocks::unfenced(text);
        if is_code(&whole) {
            document.blocks = vec![whole];
        }
    }
    let own = compiler.language();
    let (code, rest): (Vec<&Block>, Vec<&Block>) =
        document.blocks.iter().partition(|it| is_code(it));
    let has_tagged = code.iter().any(|it| tagged(it) == Some(own));
    let mut declared = BTreeSet::new();
    for block in code {
        let language = match tagged(block) {
            // Jira calls all code Java.
            Some(Language::Java) if !has_tagged && own == Language::Groovy => own,
            Some(language) => language,
            None => own,
        };
        let names = declarations(&block.text);
        let reason = match () {
            () if language != own && language != Language::Java => "is in another language",
            () if is_beside_the_point(block) && !subject.files.is_empty() => {
                "is no part of the reproducer"
            }
            () if !names.is_disjoint(&declared) => "declares the same names as an earlier one",
            () if names.is_empty() && !subject.files.is_empty() => "declares nothing",
            () if names.is_empty() && has_declarations(&document, own) => "declares nothing",
            () => {
                declared.extend(names);
                add_files(block, language, &mut subject.files);
                continue;
            }
        };
        let line = block.offset + 1;
        subject
            .notes
            .push(format!("the code at line {line} {reason}, and is left out"));
    }
    for file in &mut subject.files {
        subject.notes.extend(fragment::complete(file));
    }
    subject.quoted_output = rest.iter().map(|it| &*it.text).collect();
    let commands = subject
        .quoted_output
        .lines()
        .chain(document.spans.iter().map(String::as_str));
    subject.flags = commands
        .filter_map(|it| flags_of(it, compiler))
        .next()
        .unwrap_or_default();
    subject.expected = verdict_in(&document.prose);
    let versions = pattern!(r"\b\d+\.\d+\.\d+(?:-(?:RC|Beta|M|alpha-|beta-|rc-)\d*)?\b");
    subject.versions = versions
        .find_iter(text)
        .map(|it| it.as_str().to_owned())
        .collect();
    if compiler == Compiler::Ecj {
        // Eclipse 4.37 has ecj 3.43.
        let eclipses = pattern!(r"\b4\.(\d\d)(?:\b|M|RC)").captures_iter(text);
        let minors = eclipses.filter_map(|it| it[1].parse::<u32>().ok());
        subject
            .versions
            .extend(minors.map(|minor| format!("3.{}.0", minor + 6)));
    }
}

fn tagged(block: &Block) -> Option<Language> {
    let tag = block
        .info
        .split([' ', ',', ':', '{'])
        .next()
        .unwrap_or_default();
    match &*tag.to_lowercase() {
        "kotlin" | "kt" => Some(Language::Kotlin),
        "scala" | "scala3" | "scala2" | "sc" | "dotty" => Some(Language::Scala),
        "groovy" => Some(Language::Groovy),
        "java" => Some(Language::Java),
        _ => file_name(&block.info).and_then(|name| Language::of_file(&name)),
    }
}

/// Templates and authors often tag the compiler's output with its language, and code with none.
fn is_code(block: &Block) -> bool {
    let output = pattern!(
        r"(?mx)^(--\ (\[E\d+\]|Error|Warning) | \s*at\ [\w.$/<>@]+\( | Exception\ in | Caused\ by: | BUG!
        | \s*\[(error|warn|ERROR|WARNING)\] | [ew]:\ | (error|warning):\ | \S+\.\w+:\d+(:\d+)?:\ | \S+\.groovy:\ \d+:
        | \d+\.\ (ERROR|WARNING)\ in | [$%>]\ | scala>\ | \s*\d*\ ?\|.*\^ | [\w.]+(Exception|Error)\b:?\ )"
    );
    let comments = pattern!(r"(?s)/\*.*?\*/");
    let is_source =
        tagged(block).is_some() || block.info.is_empty() && !declarations(&block.text).is_empty();
    is_source && !output.is_match(&comments.replace_all(&block.text, ""))
}

fn has_declarations(document: &Document, own: Language) -> bool {
    let mut blocks = document
        .blocks
        .iter()
        .filter(|it| is_code(it) && !is_beside_the_point(it));
    blocks.any(|it| tagged(it).is_none_or(|it| it == own) && !declarations(&it.text).is_empty())
}

fn is_beside_the_point(block: &Block) -> bool {
    let heading = pattern!(r"output|expect|actual|work.?around|notes?\b|stack.?trace|related");
    let lead =
        pattern!(r"(?i)work.?around|instead|(works|compiles)( fine)?:|following (works|compiles)");
    heading.is_match(&block.heading) || lead.is_match(&block.lead)
}

/// The names of the classes and functions at the block's own margin.
fn declarations(text: &str) -> BTreeSet<String> {
    let margin = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let least = lines().map(margin).min().unwrap_or(0);
    let declaration = pattern!(
        r"^(?:[@\w.-]+(?:\([^)]*\))? +)*?(?:class|interface|enum|record|trait|object|typealias|type|fun|def|val|void) +(?:(?:class|interface) +)?(?:<[^(]*> *)?(\w+)"
    );
    let names = lines().filter_map(|line| declaration.captures(&line[least..]));
    names.map(|it| it[1].to_owned()).collect()
}

fn file_name(text: &str) -> Option<String> {
    let name = pattern!(r"(?:\w[\w-]*/)*\w[\w-]*\.(?:java|kt|scala|groovy)\b");
    name.find_iter(text).last().map(|it| it.as_str().to_owned())
}

/// A comment that is just a file's name starts that file.
fn add_files(block: &Block, language: Language, files: &mut Vec<SourceFile>) {
    let title =
        pattern!(r"^\s*//+[ =-]*(?:[Ff]ile:? *)?([\w./-]+\.(?:java|kt|scala|groovy))[ :=-]*$");
    let lead = Some(block.lead.trim_end_matches([':', ' ', ')']))
        .and_then(|lead| file_name(lead).filter(|name| lead.ends_with(name)));
    let name = file_name(&block.info)
        .or(lead)
        .filter(|it| Language::of_file(it) == Some(language));
    let mut parts = vec![(name, "\n".repeat(block.offset))];
    for (number, line) in block.text.lines().enumerate() {
        if let Some(found) = title.captures(line) {
            parts.push((file_name(&found[1]), "\n".repeat(block.offset + number)));
        }
        parts.last_mut().expect("there is a first part").1 += &format!("{line}\n");
    }
    for (name, text) in parts
        .into_iter()
        .filter(|(_, text)| !text.trim().is_empty())
    {
        let public =
            pattern!(r"(?m)^ {0,2}public +(?:[\w-]+ +)*?(?:class|@?interface|enum|record) +(\w+)");
        let stem = match public
            .captures(&text)
            .filter(|_| language == Language::Java)
        {
            Some(found) => found[1].to_owned(),
            // A Groovy script is a class with its file's name.
            None if files.is_empty() => "Reported".to_owned(),
            None => format!("Reported{}", files.len() + 1),
        };
        let name = name.unwrap_or_else(|| format!("{stem}.{}", language.extension()));
        files.push(SourceFile { name, text });
    }
}

/// The plain flags of a command line that runs this compiler.
fn flags_of(line: &str, compiler: Compiler) -> Option<Vec<String>> {
    let tool = match compiler {
        Compiler::Kotlin => pattern!(r"(?:^|[\s/])kotlinc(?:-jvm)? (.*)"),
        Compiler::Groovy => pattern!(r"(?:^|[\s/])groovyc (.*)"),
        Compiler::Java => pattern!(r"(?:^|[\s/])javac (.*)"),
        Compiler::Scala => pattern!(r"(?:^|[\s/>])(?:scalac|scala-cli|scala) (.*)"),
        Compiler::Ecj => pattern!(r"(?:^|[\s/])ecj\S* (.*)"),
    };
    let (plain, _) = sort_flags(compiler, &words(&tool.captures(line)?[1]));
    Some(plain).filter(|it| !it.is_empty())
}

/// `None` unless all that the prose says of the verdict agrees.
fn verdict_in(prose: &str) -> Option<(Expected, String)> {
    let accepted = pattern!(
        r"(?i)\b(should|must|ought to|expected to|expect (it|this|the code) to)( still| just| successfully)? (compile|type.?check|be accepted)\b|\b(wrongly|incorrectly|falsely) reject"
    );
    let rejected = pattern!(
        r"(?i)\b(should|must)(n[’']t| not) (compile|type.?check|be accepted)\b|\b(should|must) (fail to compile|be rejected|be a compile)|\b(wrongly|incorrectly|falsely) accept"
    );
    match (accepted.find(prose), rejected.find(prose)) {
        (Some(words), None) => Some((Expected::Accepted, words.as_str().to_owned())),
        (None, Some(words)) => Some((Expected::Rejected, words.as_str().to_owned())),
        _ => None,
    }
}
