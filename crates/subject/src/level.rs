//! A way to compile a program that must not change what it does.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Level {
    pub options: Vec<String>,
    /// The source does not ask for Groovy's static compilation.
    pub is_dynamic: bool,
}

impl Level {
    pub fn with_options(options: &str) -> Self {
        Self {
            options: options.split(' ').map(str::to_owned).collect(),
            is_dynamic: false,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.options[..] {
            [] if self.is_dynamic => f.write_str("dynamic compilation"),
            [] => f.write_str("the default options"),
            options if self.is_dynamic => {
                write!(f, "dynamic compilation and {}", options.join(" "))
            }
            options => f.write_str(&options.join(" ")),
        }
    }
}
