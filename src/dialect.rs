//! Which of the model's dialects a compiler reads.

use compilers::toolchain::{CompilerSpec, Toolchain};
use model::dialect::Dialect;

pub trait ReadsDialect {
    fn dialect(&self) -> &'static Dialect;
}

impl ReadsDialect for Toolchain {
    fn dialect(&self) -> &'static Dialect {
        Dialect::of_release(self.compiler.language(), &self.version)
    }
}

impl ReadsDialect for CompilerSpec {
    fn dialect(&self) -> &'static Dialect {
        let version = self.dialect_version().unwrap_or_default();
        Dialect::of_release(self.compiler.language(), &version)
    }
}

/// Whether a bug of one may be the other's too. Scala 2 and Scala 3 share only their name.
pub fn shares_bugs(one: &CompilerSpec, other: &CompilerSpec) -> bool {
    one.compiler == other.compiler && one.dialect().name == other.dialect().name
}
