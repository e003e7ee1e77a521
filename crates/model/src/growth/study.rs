//! The names of features in Chaliasos et al., "Well-Typed Programs Can Go Wrong" (OOPSLA 2021).

use crate::dialect::Dialect;
use subject::source::Language;

pub const ALIAS: &str = "Type definition / member";
pub const ANONYMOUS_CLASS: &str = "Anonymous class";
pub const BOUND: &str = "Bounded type parameters";
pub const BY_NAME: &str = "Call by name";
pub const CAST: &str = "Cast";
pub const COLLECTIONS: &str = "Collection API";
pub const CONDITIONAL: &str = "Conditionals";
pub const ELVIS: &str = "Elvis operator";
pub const EXTENSION: &str = "Extension function / property";
pub const F_BOUND: &str = "F-bounds";
pub const FLOW_TYPING: &str = "Flow typing";
pub const FUNCTION_TYPE: &str = "Function type";
pub const GENERIC_CLASS: &str = "Parameterized class";
pub const GENERIC_FUNCTION: &str = "Parameterized function";
pub const GENERIC_TYPE: &str = "Parameterized type";
pub const IMPLICITS: &str = "Implicits";
pub const INFERRED_ARGUMENTS: &str = "Type argument inference";
pub const INFERRED_PARAMETERS: &str = "Parameter type inference";
pub const INFERRED_VARIABLE: &str = "Variable type inference";
pub const INHERITANCE: &str = "Inheritance";
pub const INTERSECTION: &str = "Intersection type";
pub const LAMBDA: &str = "Lambda";
pub const LOOP: &str = "Loops";
pub const MULTIPLE_INHERITANCE: &str = "Multiple implements";
pub const NAMED_ARGUMENTS: &str = "Named arguments";
pub const NULLABLE: &str = "Nullable type";
pub const OPERATOR: &str = "Operator overloading";
pub const OVERLOADING: &str = "Overloading";
pub const OVERRIDING: &str = "Overriding";
pub const PATTERNS: &str = "Pattern matching";
pub const REFERENCE: &str = "Function reference";
pub const SAM: &str = "SAM type";
pub const SUBTYPING: &str = "Subtyping";
pub const TRY: &str = "Try / catch";
pub const UNION: &str = "Union type";
pub const USE_SITE_VARIANCE: &str = "Use-site variance";
pub const VARARGS: &str = "Variable arguments";
pub const VARIANCE: &str = "Declaration-site variance";
pub const WILDCARD: &str = "Wildcard type";

/// What a row's feature is called once it is printed, if it is still there.
pub fn as_printed(
    feature: &'static str,
    dialect: &Dialect,
    writes_types: bool,
) -> Option<&'static str> {
    let is_scala = dialect.language == Language::Scala;
    match feature {
        INFERRED_ARGUMENTS | INFERRED_PARAMETERS if writes_types => None,
        FLOW_TYPING if !dialect.narrows_locals => None,
        FUNCTION_TYPE if !dialect.function_types => Some(SAM),
        USE_SITE_VARIANCE if is_scala => Some(WILDCARD),
        PATTERNS if !is_scala => Some(CONDITIONAL),
        _ => Some(feature),
    }
}
