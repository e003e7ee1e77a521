//! What a parent and its compiler child say to each other. Each request gets one reply.

use serde::{Deserialize, Serialize};

use crate::jvm::{Entry, Hits, Job, Options, Trust};
use crate::toolchain::Toolchain;
use subject::outcome::Outcome;
use subject::source::SourceFile;

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub toolchain: Toolchain,
    pub options: Options,
    pub entry: Entry,
    /// They override the harness's own.
    pub jvm_options: Vec<String>,
    /// Whether each reply tells what the compiler ran.
    pub is_traced: bool,
    pub trust: Trust,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// The first request, and only the first.
    Start(Box<Setup>),
    Compile(Vec<SourceFile>, Job),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ready,
    Compiled {
        outcome: Box<Outcome>,
        is_spent: bool,
        hits: Hits,
        /// The probes that were hit, under `Options::coverage`.
        edges: Vec<usize>,
    },
    /// The guard kept this from running, and the process ends.
    NeedsCode(String),
    Failed(String),
}
