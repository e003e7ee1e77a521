//! The checker's verdict on a program.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    WellTyped,
    /// Breaks the rules that the languages share. A language's coercions may still absorb it.
    IllTyped(String),
    /// We claim nothing about this program.
    Unsure(String),
}

impl Judgement {
    /// Its reason without the program's own names, to count by.
    pub fn cause(&self) -> String {
        match self {
            Self::WellTyped => String::new(),
            Self::IllTyped(_) => TYPE_ERROR.to_owned(),
            Self::Unsure(why) => {
                let reason = why
                    .split_once(": ")
                    .map_or(why.as_str(), |(_, reason)| reason);
                let has_names = [
                    "expected ",
                    "unknown ",
                    " has no method ",
                    " has no field ",
                    " hides another v",
                    " within the bound ",
                ]
                .iter()
                .any(|it| reason.contains(it));
                if has_names { TYPE_ERROR } else { reason }.to_owned()
            }
        }
    }
}

const TYPE_ERROR: &str = "a type error";

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WellTyped => f.write_str("well typed"),
            Self::IllTyped(why) => write!(f, "ill typed: {why}"),
            Self::Unsure(why) => write!(f, "unsure: {why}"),
        }
    }
}
