//! Which version of Java a Java compiler is told to read.

use super::{Compiler, Toolchain};
use subject::source::{SourceFile, own_flags};

const SOURCE_OPTIONS: [&str; 3] = ["--release", "-source", "--source"];

impl Toolchain {
    /// The Java that javac or ecj reads: the one that `flags` ask for, or else that of the JDK,
    /// but none newer than the release knows. `None` for the other languages.
    pub fn language_level(&self) -> Option<u32> {
        let asked = option_value(&self.flags, &SOURCE_OPTIONS);
        let level = asked.map_or(self.compliance(), |asked| self.known(asked));
        matches!(self.compiler, Compiler::Java | Compiler::Ecj).then_some(level)
    }

    /// `flags`, with the one level option that ecj takes.
    pub fn ecj_flags(&self) -> Vec<String> {
        // ecj refuses a level beside `--release`.
        let has_release = self.flags.iter().any(|flag| flag == "--release");
        let level = (!has_release).then(|| format!("-{}", self.compliance()));
        let others = self.flags.iter().filter(|it| ecj_level(it).is_none());
        level.into_iter().chain(others.cloned()).collect()
    }

    /// `flags`, with the level that javac wants beside `--enable-preview`.
    pub fn javac_flags(&self) -> Vec<String> {
        let lacks_level = self.flags.iter().any(|flag| flag == "--enable-preview")
            && option_value(&self.flags, &SOURCE_OPTIONS).is_none();
        let level = lacks_level.then(|| format!("--source={}", self.host.feature));
        self.flags.iter().cloned().chain(level).collect()
    }

    /// Those that the program's first line asks for, unless the toolchain has them.
    pub fn flags_to_add(&self, files: &[SourceFile]) -> Vec<String> {
        let own = own_flags(files);
        if own.is_empty() || self.flags.windows(own.len()).any(|it| it == own) {
            return Vec::new();
        }
        match self.compiler {
            Compiler::Java => Self {
                flags: own,
                ..self.clone()
            }
            .javac_flags(),
            _ => own,
        }
    }

    fn compliance(&self) -> u32 {
        let asked = self.flags.iter().rev().find_map(|flag| ecj_level(flag));
        self.known(asked.unwrap_or(self.host.feature))
    }

    fn known(&self, level: u32) -> u32 {
        level.min(self.newest_java.unwrap_or(level))
    }
}

fn ecj_level(flag: &str) -> Option<u32> {
    number(flag.strip_prefix('-')?)
}

/// The last value of any of these options, which follows a `=` or is the next flag.
fn option_value(flags: &[String], names: &[&str]) -> Option<u32> {
    let words: Vec<&str> = flags.iter().flat_map(|it| it.splitn(2, '=')).collect();
    let pair = words.windows(2).rfind(|pair| names.contains(&pair[0]))?;
    number(pair[1])
}

/// Java 8 is also `1.8` and `8.0`.
fn number(text: &str) -> Option<u32> {
    let text = text.strip_prefix("1.").unwrap_or(text);
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolchain::resolve;

    #[test]
    fn flags_choose_the_level_up_to_what_the_release_knows() {
        let mut ecj = resolve(&"ecj@3.39.0".parse().unwrap()).unwrap();
        for (jdk, flags, level, given) in [
            (21, "", 21, "-21"),
            (25, "-g", 22, "-22 -g"),
            (25, "-25", 22, "-22"),
            (25, "-21 -g -1.8", 8, "-8 -g"),
            (25, "-source 17", 17, "-22 -source 17"),
            (25, "--release 11", 11, "--release 11"),
        ] {
            ecj.host.feature = jdk;
            ecj.flags = flags.split_whitespace().map(str::to_owned).collect();
            assert_eq!(ecj.language_level(), Some(level), "{flags}");
            assert_eq!(ecj.ecj_flags().join(" "), given);
        }
        let javac = resolve(&Compiler::Java.into()).unwrap();
        assert_eq!(javac.language_level(), Some(javac.host.feature));
        let javac = javac.with_options(&["--release=17".to_owned()]);
        assert_eq!(javac.language_level(), Some(17));
        assert!(!javac.has_patterns());
    }
}
