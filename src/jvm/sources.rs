//! The Java sources of `harness/`, embedded in the binary.

use crate::toolchain::{Compiler, Toolchain};

#[derive(Clone, Copy)]
pub struct JavaSource {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! embed {
    ($folder:literal: $($class:ident),+) => {
        &[$(JavaSource {
            name: concat!(stringify!($class), ".java"),
            text: include_str!(concat!("../../harness/", $folder, "/", stringify!($class), ".java")),
        }),+]
    };
}

pub const CORE: &[JavaSource] = embed!("core":
    Bridge, CompilerThread, Driver, HarnessFailure, JavaSourceFile, LibraryNames, Probes, Report, Session, Source, Trace, Workspace
);

pub const INSTRUMENTER: &[JavaSource] = embed!("probes": Instrumenter, ProbePlacer);

/// Uses only public API, so it should build against any release.
pub fn stock_driver(toolchain: &Toolchain) -> &'static [JavaSource] {
    match toolchain.compiler {
        Compiler::Kotlin => embed!("kotlin": KotlinMessages, KotlinStock),
        Compiler::Groovy => embed!("groovy": GroovyMessages, GroovyOptions, GroovyStock),
        Compiler::Java => embed!("javac": JavacMessages, JavacStock),
        Compiler::Scala if toolchain.is_scala_2() => embed!("scala2": Scala2Messages, Scala2Stock),
        Compiler::Scala => embed!("scala": ScalaMessages, ScalaStock),
        Compiler::Ecj => embed!("ecj": EcjMessages, EcjStock),
    }
}

/// Uses internal API, so it may not build against some releases.
pub fn fast_driver(toolchain: &Toolchain) -> &'static [JavaSource] {
    match toolchain.compiler {
        Compiler::Kotlin => {
            embed!("kotlin": KotlinContext, KotlinDiagnostics, KotlinFast, KotlinJavaClasses, KotlinJavaFiles, Wiring)
        }
        Compiler::Groovy => embed!("groovy": GroovyFast, GroovyResolver, MemoryJavac),
        Compiler::Java => embed!("javac": JavacFast),
        Compiler::Scala if toolchain.is_scala_2() => embed!("scala2": Scala2Fast),
        Compiler::Scala => embed!("scala": ScalaFast),
        Compiler::Ecj => embed!("ecj": EcjFast),
    }
}
