//! The Java sources of `harness/`, embedded in the binary.

use crate::toolchain::Compiler;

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
    Bridge, CompilerThread, Driver, HarnessFailure, Probes, Report, Session, Source, Trace, Workspace
);

pub const INSTRUMENTER: &[JavaSource] = embed!("probes": Instrumenter, ProbePlacer);

/// Uses only public API, so it should build against any release.
pub fn stock_driver(compiler: Compiler) -> &'static [JavaSource] {
    match compiler {
        Compiler::Kotlin => embed!("kotlin": KotlinMessages, KotlinStock),
        Compiler::Groovy => embed!("groovy": GroovyMessages, GroovyStock),
        Compiler::Java => embed!("javac": JavacMessages, JavacStock),
        Compiler::Scala => embed!("scala": ScalaMessages, ScalaStock),
        Compiler::Ecj => embed!("ecj": EcjMessages, EcjStock),
    }
}

/// Uses internal API, so it may not build against some releases.
pub fn fast_driver(compiler: Compiler) -> &'static [JavaSource] {
    match compiler {
        Compiler::Kotlin => embed!("kotlin": KotlinContext, KotlinDiagnostics, KotlinFast, Wiring),
        Compiler::Groovy => embed!("groovy": GroovyFast),
        Compiler::Java => embed!("javac": JavacFast),
        Compiler::Scala => embed!("scala": ScalaFast),
        Compiler::Ecj => embed!("ecj": EcjFast),
    }
}
