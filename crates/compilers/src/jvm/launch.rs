//! Starts the process's one JVM.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use jni::{InitArgsBuilder, JNIVersion, JavaVM};

use super::build::Harness;
use super::guard;
use super::javac::JAVAC_EXPORT;
use super::profile::{class_path, required_jvm_options};
use crate::toolchain::{Compiler, Toolchain};
use subject::source::Language;

/// `docs/harness.md` gives the reason for each.
const OPTIONS: &[&str] = &[
    // Living inside another program.
    "-Xrs",
    "-Xlog:disable",
    "-XX:+DisplayVMOutputToStderr",
    "-XX:+SuppressFatalErrorMessage",
    "-XX:-CreateCoredumpOnCrash",
    "-XX:-DumpReplayDataOnError",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-Djava.awt.headless=true",
    #[cfg(target_os = "linux")]
    "-XX:+UseTransparentHugePages",
];

const JIT: &[&str] = &[
    "-XX:ReservedCodeCacheSize=320m",
    "-XX:SweeperThreshold=15",
    "-XX:-DontCompileHugeMethods",
    "-XX:MaxInlineLevel=4",
    "-XX:FreqInlineSize=50",
    "-XX:InlineSmallCode=400",
    "-XX:LoopOptsCount=5",
    "-XX:LoopUnrollLimit=0",
    "-XX:Tier0InvokeNotifyFreqLog=5",
    "-XX:Tier3InvocationThreshold=60",
    "-XX:Tier3MinInvocationThreshold=30",
    "-XX:Tier3CompileThreshold=600",
    "-XX:Tier3InvokeNotifyFreqLog=9",
    "-XX:Tier4InvocationThreshold=1500",
    "-XX:Tier4MinInvocationThreshold=300",
    "-XX:Tier4CompileThreshold=4000",
];

/// Among the extra options, it leaves out `JIT`, which changes the size of stack frames.
pub const PLAIN_JIT: &str = "-Dmisjudge.plainJit";

/// Leaves out the optimising JIT, and the profiling that it needs.
pub const QUICK_JIT: &str = "-XX:TieredStopAtLevel=1";

/// Whether a worker with so much CPU time gets through more programs under [`QUICK_JIT`].
pub fn favours_quick_jit(language: Language, budget: Duration) -> bool {
    let break_even_seconds = match language {
        Language::Java => 120,
        Language::Groovy => 180,
        Language::Kotlin | Language::Scala => 450,
    };
    budget <= Duration::from_secs(break_even_seconds)
}

const COLLECTOR: &str = "-XX:+UseSerialGC";
const HEAP: [&str; 3] = ["-Xms512m", "-Xmx1g", "-Xmn256m"];

/// Extra options, separated by spaces, which override ours.
pub const OPTIONS_VARIABLE: &str = "MISJUDGE_JVM_OPTIONS";

pub fn launch(toolchain: &Toolchain, harness: &Harness) -> Result<JavaVM> {
    static LAUNCHED: AtomicBool = AtomicBool::new(false);
    ensure!(
        !LAUNCHED.swap(true, Ordering::Relaxed),
        "a process can hold only one warm compiler"
    );
    let home = &toolchain.host.home;
    let library = home.join(format!("lib/server/{DLL_PREFIX}jvm{DLL_SUFFIX}"));
    let arguments = [guard::options(toolchain)?, options(toolchain, harness)]
        .concat()
        .into_iter()
        .fold(InitArgsBuilder::new(), InitArgsBuilder::option)
        .version(JNIVersion::V1_8)
        .build()?;
    JavaVM::with_libjvm(arguments, || Ok(&library))
        .with_context(|| format!("cannot start the JVM in {}", library.display()))
}

fn options(toolchain: &Toolchain, harness: &Harness) -> Vec<String> {
    let extra = std::env::var(OPTIONS_VARIABLE).unwrap_or_default();
    let jit = if extra.contains(PLAIN_JIT) { &[] } else { JIT };
    let mut options: Vec<String> = [OPTIONS, jit, &required_jvm_options(toolchain)]
        .concat()
        .into_iter()
        .chain(memory_options())
        .chain(warm_options(toolchain.compiler).iter().copied())
        .map(str::to_owned)
        .collect();
    let mut entries = vec![&harness.classes];
    if let Some(probes) = &harness.probes {
        options.push(format!("-Dmisjudge.probes={}", probes.count));
        if toolchain.compiler == Compiler::Java {
            let jar = probes.jar.display();
            options.push(format!("--patch-module=jdk.compiler={jar}"));
            options.push("--add-reads=jdk.compiler=ALL-UNNAMED".to_owned());
        } else {
            entries.push(&probes.jar);
        }
    }
    entries.extend(&toolchain.jars);
    if let Some(agent) = &harness.agent {
        options.push(agent.option.clone());
        entries.extend(&agent.class_path);
    }
    options.push(format!(
        "-Djava.class.path={}",
        class_path(entries).display()
    ));
    let libraries = class_path(&toolchain.class_path);
    options.push(format!("-Dmisjudge.classPath={}", libraries.display()));
    options.extend(extra.split_whitespace().map(str::to_owned));
    options
}

/// A JVM refuses to start with two collectors, or with sizes that contradict each other.
fn memory_options() -> impl Iterator<Item = &'static str> {
    let is_set = |variables: &[&str], test: fn(&str) -> bool| {
        let mut values = variables.iter().filter_map(|it| std::env::var(it).ok());
        values.any(|value| value.split_whitespace().any(test))
    };
    // Ours override those of the first.
    let variables = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", OPTIONS_VARIABLE];
    let has_collector = is_set(&variables, |it| {
        it.starts_with("-XX:+Use") && it.ends_with("GC")
    });
    let has_heap = is_set(&variables[1..], |it| {
        it.starts_with("-Xmx") || it.starts_with("-Xms")
    });
    let heap = HEAP.into_iter().filter(move |_| !has_heap);
    heap.chain((!has_collector).then_some(COLLECTOR))
}

/// What a compiler needs in order to stay warm from one program to the next.
fn warm_options(compiler: Compiler) -> &'static [&'static str] {
    match compiler {
        Compiler::Kotlin => &["-Dkotlin.environment.keepalive=true"],
        // Groovy 3 would otherwise drop its parser's tables every 64 files.
        Compiler::Groovy => &["-Dgroovy.antlr4.cache.threshold=10000", JAVAC_EXPORT],
        Compiler::Java => &[JAVAC_EXPORT],
        Compiler::Scala => &[],
        // The time limit watches one thread.
        Compiler::Ecj => &["-Djdt.compiler.useSingleThread=true"],
    }
}
