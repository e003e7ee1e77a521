//! Each compiler's options that must not change what a program does.

use crate::toolchain::{Compiler, Toolchain, Version};
use subject::level::Level;

/// Each row has the first release line that takes the options.
pub fn levels(toolchain: &Toolchain) -> Vec<Level> {
    let version = Version::new(&toolchain.version);
    let line = if version.is_numbered() {
        version.minor_line()
    } else {
        (u64::MAX as _, 0)
    };
    let earlier_language = format!("-language-version {}.{}", line.0, line.1.saturating_sub(1));
    let rows: &[(_, &str)] = match toolchain.compiler {
        Compiler::Kotlin => &[
            ((1, 0), "-Xno-optimize"),
            ((1, 5), "-Xlambdas=class -Xsam-conversions=class"),
            ((1, 6), "-jvm-target 17"),
            (
                (1, 6),
                "-jvm-target 17 -Xstring-concat=inline -Xno-param-assertions",
            ),
            ((2, 2), "-jvm-default=disable"),
            ((2, 2), "-jvm-default=no-compatibility"),
            (
                (2, 1),
                if version.is_numbered() {
                    &earlier_language
                } else {
                    "-progressive"
                },
            ),
        ],
        Compiler::Groovy => &[((3, 0), "--parameters")],
        Compiler::Java => &[
            ((17, 0), "--release 17"),
            ((17, 0), "-XDstringConcat=inline"),
            ((17, 0), "-g -parameters"),
            ((17, 0), "-g:none"),
        ],
        Compiler::Scala if toolchain.is_scala_2() => &[
            ((2, 13), "-opt:l:method"),
            ((2, 13), "-opt:l:inline -opt-inline-from:<sources>"),
            ((2, 13), "-Ydelambdafy:inline"),
            ((2, 13), "-Xmixin-force-forwarders:false"),
        ],
        Compiler::Scala => &[
            ((3, 0), "-Xmixin-force-forwarders:false"),
            ((3, 3), "-Ylegacy-lazy-vals"),
            ((3, 9), "-opt"),
            ((3, 9), "-opt -opt-inline:<sources>"),
        ],
        Compiler::Ecj => &[((3, 28), "-17"), ((3, 0), "-g -preserveAllLocals")],
    };
    let taken = rows
        .iter()
        .filter(|(since, _)| *since <= line)
        .map(|(_, options)| Level::with_options(options));
    // The second is `@TypeChecked` on every class.
    let dynamic = [Level::default(), Level::with_options("--type-checked")].map(|it| Level {
        is_dynamic: true,
        ..it
    });
    taken
        .chain(
            dynamic
                .into_iter()
                .filter(|_| toolchain.compiler == Compiler::Groovy),
        )
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolchain::{resolve, sort_flags};

    #[test]
    fn a_finding_may_store_each_level() {
        for spec in ["kotlin", "groovy", "java", "scala", "scala@2.13.18", "ecj"] {
            let toolchain = resolve(&spec.parse().unwrap()).unwrap();
            for level in levels(&toolchain) {
                assert_eq!(
                    sort_flags(toolchain.compiler, &level.options).0,
                    level.options
                );
            }
        }
    }
}
