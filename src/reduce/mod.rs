//! The judges that hold a user's program to its bug while `syntax::reduce` shrinks it.

mod bug;
mod compiler;
mod host;
mod output;
mod script;
mod witness;

use std::sync::atomic::AtomicBool;

pub use self::compiler::{CompilerJudge, Keep};
pub use self::output::{Output, ensure_empty, ensure_fresh, remove_source};
pub use self::script::ScriptJudge;
pub use self::witness::find_witness;

/// How often the input must show the bug before reduction starts.
const RUNS_OF_INPUT: usize = 3;

/// Set on Ctrl-C.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);
