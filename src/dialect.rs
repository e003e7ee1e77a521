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
