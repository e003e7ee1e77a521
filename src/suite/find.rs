//! Finds the seeds in a test folder, a source tree, or the output of `mine`.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::embedded::programs_in;
use crate::mine;
use crate::pattern::pattern;
use crate::reader::{Reader, Subject, is_markdown, visible_entries};
use crate::seed::Seed;
use compilers::toolchain::Compiler;
use compilers::user_source::read_text;
use subject::source::{Language, SourceFile};
use syntax::program::{Program, language_of};

const MOST_KIBIBYTES: usize = 256;
/// A folder with more files is a list of tests, and not one test.
const MOST_FILES_OF_ONE: usize = 16;

/// A seed, or its name and why it cannot be read.
pub type Found = Result<Seed, (String, anyhow::Error)>;

/// Fails only if `root` itself cannot be read, or holds nothing for the compiler.
pub fn find(root: &Path, compiler: Compiler) -> Result<Vec<Found>> {
    fs::metadata(root).with_context(|| format!("cannot read the seeds {}", root.display()))?;
    let finder = Finder(Reader::new(compiler, &mut Vec::new())?);
    let mined = if root.ends_with(mine::FILE) {
        root.with_file_name("")
    } else {
        root.to_owned()
    };
    let found = if mined.join(mine::FILE).is_file() {
        finder.in_fixes(&mined)?
    } else if is_markdown(root) {
        vec![finder.seed(
            root.file_name().unwrap_or_default().display().to_string(),
            finder.0.read(root),
        )]
    } else {
        finder.in_tree(root)
    };
    ensure!(
        !found.is_empty(),
        "{} holds no .{} program",
        root.display(),
        compiler.language().extension()
    );
    Ok(found)
}

struct Finder(Reader);

impl Finder {
    fn language(&self) -> Language {
        self.0.compiler.language()
    }

    fn in_fixes(&self, folder: &Path) -> Result<Vec<Found>> {
        let mut found = Vec::new();
        for fix in mine::load(folder)?
            .into_iter()
            .filter(|it| !it.sample.trim().is_empty())
        {
            let embedded = self.in_strings(&fix.ticket, &fix.sample);
            let own = fix
                .tests
                .iter()
                .find(|it| Language::of_file(it) == Some(self.language()));
            // What a fix adds to a file of many tests is no program by itself.
            if let Some(name) = own
                .filter(|_| embedded.is_empty())
                .and_then(|it| it.rsplit('/').next())
            {
                let file = SourceFile {
                    name: name.to_owned(),
                    text: fix.sample,
                };
                found.push(self.seed(fix.ticket, self.0.read_files(vec![file])));
            }
            found.extend(embedded);
        }
        Ok(found)
    }

    fn in_tree(&self, root: &Path) -> Vec<Found> {
        // A name starts with the folder that was given, so it is the same wherever that lies.
        let base = std::path::absolute(root).unwrap_or_default();
        let name = |path: &Path| {
            let inner = Path::new(base.file_name().unwrap_or_default())
                .join(path.strip_prefix(root).unwrap_or(path));
            inner
                .components()
                .collect::<PathBuf>()
                .display()
                .to_string()
        };
        let (mut found, mut folders) = (Vec::new(), BTreeMap::<PathBuf, Vec<PathBuf>>::new());
        for entry in visible_entries(root) {
            match entry {
                Ok(file)
                    if file.file_type().is_file()
                        && self.0.reads(&file.file_name().to_string_lossy()) =>
                {
                    folders
                        .entry(file.path().with_file_name(""))
                        .or_default()
                        .push(file.into_path());
                }
                Ok(_) => {}
                Err(error) => found.push(Err((name(error.path().unwrap_or(root)), error.into()))),
            }
        }
        for paths in folders.into_values() {
            let mut files = Vec::new();
            for path in &paths {
                match read_text(path).map(|text| (self.in_strings(&name(path), &text), text)) {
                    Err(error) => found.push(Err((name(path), error))),
                    Ok((embedded, _)) if !embedded.is_empty() => found.extend(embedded),
                    Ok((_, text)) => {
                        let name = path
                            .file_name()
                            .unwrap_or_default()
                            .to_string_lossy()
                            .into_owned();
                        files.push(SourceFile { name, text });
                    }
                }
            }
            for group in groups(files) {
                if let Some(main) = group
                    .iter()
                    .find(|it| Language::of_file(&it.name) == Some(self.language()))
                {
                    found.push(self.seed(
                        name(&paths[0].with_file_name(&main.name)),
                        self.0.read_files(group),
                    ));
                }
            }
        }
        found
    }

    fn in_strings(&self, name: &str, text: &str) -> Vec<Found> {
        let seed = |(line, files): (usize, Vec<SourceFile>)| {
            let mut subject = self.0.read_files(files);
            // Their test cases turn this on from outside.
            if let Ok(subject) = &mut subject
                && self.language() == Language::Groovy
                && !pattern!("@(groovy.transform.)?(CompileStatic|TypeChecked)")
                    .is_match(&subject.files[0].text)
            {
                subject.flags.push("--compile-static".into());
            }
            self.seed(format!("{name}:{line}"), subject)
        };
        programs_in(text, self.language())
            .into_iter()
            .map(seed)
            .collect()
    }

    fn seed(&self, name: String, subject: Result<Subject>) -> Found {
        let prepare = || {
            let Subject {
                mut files, flags, ..
            } = subject?;
            let bytes: usize = files.iter().map(|it| it.text.len()).sum();
            ensure!(
                bytes <= MOST_KIBIBYTES << 10,
                "it is over the limit of {MOST_KIBIBYTES} KiB for a seed"
            );
            for file in &mut files {
                file.text = file.text.trim_start_matches('\n').to_owned();
            }
            // Only these languages leave a file's name free, and a finding should not carry its seed's.
            if let ([only], Language::Kotlin | Language::Scala) = (&mut files[..], self.language())
            {
                only.name = format!("Main.{}", self.language().extension());
            }
            Ok((Program::within_limits(files)?.files, self.useful(flags)))
        };
        match prepare() {
            Ok((files, flags)) => Ok(Seed { name, files, flags }),
            Err(error) => Err((name, error)),
        }
    }

    /// Without those that only shape messages, or make warnings fatal, which rewrites would disturb.
    fn useful(&self, flags: Vec<String>) -> Vec<String> {
        let shapes_messages = pattern!(
            r"^-(Werror|Xfatal-warnings|Wconf|deprecation|feature|unchecked|explain|nowarn|color|XD|Xdiags|Xmax[ew]|Xlint|Ystop)"
        );
        let is_kept = |flag: &String| match self.0.compiler {
            // Their tests name levels that have since been dropped.
            Compiler::Java | Compiler::Ecj => flag == "--enable-preview",
            _ => !shapes_messages.is_match(flag) && !flag.contains([' ', '\'', '\\', '#', '"']),
        };
        flags.into_iter().filter(is_kept).collect()
    }
}

/// Joins the files of a small folder where one uses a name that only one other declares.
fn groups(files: Vec<SourceFile>) -> Vec<Vec<SourceFile>> {
    let mut group_of: Vec<usize> = (0..files.len()).collect();
    if files.len() <= MOST_FILES_OF_ONE {
        let declaration = pattern!(
            r"(?m)(?:\b(?:class|interface|trait|object|enum|record)|^(?:\w+ )*(?:def|fun|val|type)) +(\w+)"
        );
        let mut homes: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, file) in files.iter().enumerate() {
            for name in declaration
                .captures_iter(&file.text)
                .filter_map(|it| it.get(1))
            {
                homes.entry(name.as_str()).or_default().push(index);
            }
        }
        for (index, file) in files.iter().enumerate() {
            let words = syntax::lexer::lex(&file.text, language_of(file))
                .tokens
                .into_iter()
                .map(|it| &file.text[it.span]);
            // A lone letter may as well be a type parameter or a local, unless the files are stages.
            let is_stage = pattern!(r"_\d\.\w+$").is_match(&file.name);
            let names =
                words.filter(|it| is_stage || it.len() > 1 && it.starts_with(char::is_uppercase));
            for home in names.filter_map(|it| homes.get(it)) {
                if home.iter().all(|it| *it == home[0]) {
                    let (old, new) = (group_of[index], group_of[home[0]]);
                    group_of
                        .iter_mut()
                        .filter(|it| **it == old)
                        .for_each(|it| *it = new);
                }
            }
        }
    }
    let mut groups: BTreeMap<usize, Vec<SourceFile>> = BTreeMap::new();
    for (group, file) in group_of.into_iter().zip(files) {
        groups.entry(group).or_default().push(file);
    }
    groups.into_values().collect()
}
