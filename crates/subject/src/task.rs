//! What a compiler is asked to do with a program.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Expected {
    Accepted,
    Rejected,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// Where a rejection is expected, an acceptance must be that of all its phases.
    Check(Expected),
    /// To build it, and have the JVM verify the classes. None is initialised.
    Verify,
    /// To build it with these further options, and have the JVM verify and run the classes.
    Run(Vec<String>),
}
