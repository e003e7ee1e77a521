//! What differs from one compiler to the next, as data.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::toolchain::{Compiler, Toolchain};

pub struct Profile {
    /// The start of the drivers' class names in `harness/`.
    pub drivers: &'static str,
    /// A Java regular expression for the start of the internal names of the classes to probe.
    pub probed: &'static str,
    /// The same for all the compiler's own classes, without its libraries.
    pub own: &'static str,
    /// `None` for javac, which has a launcher in the JDK.
    main_class: Option<&'static str>,
}

impl Profile {
    pub fn of(toolchain: &Toolchain) -> Self {
        match toolchain.compiler {
            // Loading a library symbol happens once, so it would count for whichever program
            // came first. The generated tree and visitors have no decisions of their own.
            Compiler::Kotlin => Self {
                drivers: "Kotlin",
                own: "org/jetbrains/kotlin/(?!(com|gnu|io|it|javax|kotlinx|net|org|protobuf)/)",
                probed: "org/jetbrains/kotlin/(\
                    fir/(resolve/(?!providers)|types/(?!impl|builder|jvm)|scopes/|\
                        analysis/(checkers|cfa|jvm)/|declarations/[^/]*$|expressions/[^/]*Util)|\
                    resolve/calls/(inference/|results/|[^/]*$)|\
                    types/(model/|Abstract|TypeChecker))",
                main_class: Some("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler"),
            },
            Compiler::Groovy => Self {
                drivers: "Groovy",
                own: "(org/(apache|codehaus)/)?groovy/",
                probed: "org/codehaus/groovy/(\
                    transform/(stc/(?!.*Cache)|sc/|trait/)|ast/(GenericsType|ClassNode|tools/)|\
                    classgen/(asm/sc/|[^/]*Verifier|FinalVariable|VariableScope)|\
                    control/(Resolve|Generics|Static)Visitor)",
                main_class: Some("org.codehaus.groovy.tools.FileSystemCompiler"),
            },
            Compiler::Java => Self {
                drivers: "Javac",
                own: "com/sun/tools/javac/",
                probed: "com/sun/tools/javac/(comp/(?!Modules)|code/(Type|Symbol))",
                main_class: None,
            },
            Compiler::Scala if toolchain.is_scala_2() => Self {
                drivers: "Scala2",
                own: "scala/(tools/nsc|reflect/internal)/",
                probed: "scala/(tools/nsc/(typechecker/(?!Macros|TreeCheckers|splain/)|\
                        transform/(patmat/|Erasure|OverridingPairs|TypeAdaptingTransformer))|\
                    reflect/internal/(tpe/|Types|BaseTypeSeqs|ExistentialsAndSkolems|Kinds|\
                        SymbolPairs|Variances|transform/Erasure))",
                main_class: Some("scala.tools.nsc.Main"),
            },
            Compiler::Scala => Self {
                drivers: "Scala",
                own: "dotty/tools/",
                probed: "dotty/tools/dotc/(typer/|\
                    core/(Type(?!rState)|[^/]*Constraint|CheckRealizable|Substituters|Variances)|\
                    transform/(patmat/|Erasure|PostTyper|Bridges|OverridingPairs|TypeTestsCasts))",
                main_class: Some("dotty.tools.dotc.Main"),
            },
            // The jar is signed, so a package must be shadowed whole or not at all.
            Compiler::Ecj => Self {
                drivers: "Ecj",
                own: "org/eclipse/jdt/",
                probed: "org/eclipse/jdt/internal/compiler/(lookup|ast|flow)/",
                main_class: Some("org.eclipse.jdt.internal.compiler.batch.Main"),
            },
        }
    }
}

/// The compiler's own command line, with no harness involved.
pub fn stock_command(toolchain: &Toolchain, files: &[PathBuf], out: &Path) -> Command {
    let bin = toolchain.host.home.join("bin");
    let mut command = match Profile::of(toolchain).main_class {
        None => Command::new(bin.join("javac")),
        Some(main_class) => {
            let mut java = Command::new(bin.join("java"));
            java.args(required_jvm_options(toolchain))
                .arg("-cp")
                .arg(class_path(&toolchain.jars))
                .arg(main_class);
            java
        }
    };
    command.args(compiler_options(toolchain));
    let is_java = |file: &PathBuf| file.extension() == Some(OsStr::new("java"));
    if toolchain.compiler == Compiler::Groovy && files.iter().any(is_java) {
        command.args(["--jointCompilation", "-Fproc:none"]);
    }
    command.arg("-d").arg(out).args(files);
    command
}

/// The JVM options that any run of a compiler needs, warm or not.
pub fn required_jvm_options(toolchain: &Toolchain) -> Vec<&'static str> {
    let mut options = vec!["-Dfile.encoding=UTF-8", "-Duser.language=en"];
    if toolchain.compiler == Compiler::Groovy {
        options.push("-Dgroovy.grape.enable=false");
    }
    if toolchain.host.feature >= 23 {
        options.push("--sun-misc-unsafe-memory-access=allow");
        options.push("--enable-native-access=ALL-UNNAMED");
    }
    options
}

/// The compiler's options, less the output folder and the files.
pub fn compiler_options(toolchain: &Toolchain) -> Vec<String> {
    let library = |prefixes: &[&str]| {
        let jars = toolchain.jars.iter().filter(|jar| {
            let name = jar.file_name().unwrap_or_default().to_string_lossy();
            prefixes.iter().any(|prefix| name.starts_with(prefix))
        });
        class_path(jars.chain(&toolchain.class_path))
            .to_string_lossy()
            .into_owned()
    };
    let options: &[&str] = match toolchain.compiler {
        Compiler::Kotlin => &[
            "-no-stdlib",
            "-no-reflect",
            "-Xdisable-default-scripting-plugin",
            "-Xrender-internal-diagnostic-names",
            "-Xreport-all-warnings",
            "-classpath",
            &library(&["kotlin-stdlib", "annotations"]),
        ],
        Compiler::Groovy => &["--encoding", "UTF-8"],
        // Without `dev`, javac hides a crash that follows an error.
        Compiler::Java => &["-proc:none", "-encoding", "UTF-8", "-XDdev"],
        Compiler::Scala if toolchain.is_scala_2() => &[
            "-encoding",
            "UTF-8",
            "-classpath",
            &library(&["scala-library"]),
        ],
        Compiler::Scala => &[
            "-color:never",
            "-encoding",
            "UTF-8",
            "-classpath",
            &library(&["scala-library", "scala3-library"]),
        ],
        Compiler::Ecj => &["-proc:none", "-encoding", "UTF-8"],
    };
    let mut all = Vec::new();
    // groovyc reads a class path only as its first option.
    if !toolchain.class_path.is_empty() && !options.contains(&"-classpath") {
        all.extend(["-classpath".to_owned(), library(&[])]);
    }
    all.extend(options.iter().map(|&option| option.to_owned()));
    all.extend(match toolchain.compiler {
        Compiler::Ecj => toolchain.ecj_flags(),
        Compiler::Java => toolchain.javac_flags(),
        _ => toolchain.flags.clone(),
    });
    all
}

pub fn class_path<'a>(entries: impl IntoIterator<Item = &'a PathBuf>) -> OsString {
    let entries: Vec<_> = entries.into_iter().map(|path| path.as_os_str()).collect();
    entries.join(OsStr::new(":"))
}
