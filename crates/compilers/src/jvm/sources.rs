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
    Bridge, CodeGuard, CompilerThread, Driver, HarnessFailure, JavaSourceFile, LibraryNames, MemoryOutput, Output, Probes, Report, Runner,
    Session, Source, Stages, Trace, Workspace
);

pub const INSTRUMENTER: &[JavaSource] =
    embed!("probes": Changes, ClassFiles, Instrumenter, MethodId, ProbePlacer, Proximity);

pub const PROBES: &[JavaSource] = embed!("core": Probes);
pub const AGENT: &[JavaSource] = embed!("spectrum": Agent, PredicatePlacer, Spectrum);

pub const GUARD: &[JavaSource] = &[
    embed!("core": CodeGuard)[0],
    embed!("guard": GuardWeaver)[0],
];

pub const API_CORE: &[JavaSource] = embed!("api/core":
    Arguments, ClassModel, ClassPath, Contest, Inheritance, JavaClasses, JavaElements, JavaTypes,
    JdkBaseline, Library, Member, ModelWriter, Overloads, Param, Request, Selection, Subtyping,
    Type, TypeParam, Vocabulary
);
pub const JAVA_API: &[JavaSource] = embed!("api/java": JavaApi);
pub const GROOVY_API: &[JavaSource] = embed!("api/groovy": ClosureHints, GroovyApi);
pub const KOTLIN_API: &[JavaSource] = embed!("api/kotlin":
    ClassFile, KotlinApi, KotlinJavaTypes, KotlinJavaView, KotlinMetadata, KotlinTypes
);
pub const SCALA_API: &[JavaSource] = embed!("api/scala": ScalaJavaView, ScalaLibrary);
pub const SCALA_2_API: &[JavaSource] = embed!("api/scala2": Scala2Api);
pub const SCALA_3_API: &[JavaSource] = embed!("api/scala3": Scala3Api);

/// Uses only public API, so it should build against any release.
pub fn stock_driver(toolchain: &Toolchain) -> &'static [JavaSource] {
    match toolchain.compiler {
        Compiler::Kotlin => embed!("kotlin": KotlinMessages, KotlinStock),
        Compiler::Groovy => {
            embed!("groovy": GroovyConstants, GroovyMessages, GroovyOptions, GroovyStock)
        }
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
            embed!("kotlin": KotlinBackEnd, KotlinContext, KotlinDiagnostics, KotlinFast, KotlinJavaClasses, KotlinJavaFiles, Wiring)
        }
        Compiler::Groovy => embed!("groovy": GroovyFast, GroovyResolver, MemoryJavac),
        Compiler::Java => embed!("javac": JavacFast),
        Compiler::Scala if toolchain.is_scala_2() => embed!("scala2": Scala2Fast),
        Compiler::Scala => embed!("scala": ScalaFast),
        Compiler::Ecj => embed!("ecj": EcjFast),
    }
}
