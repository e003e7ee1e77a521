//! The language features that a test seems to use, by patterns in its text.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::RegexSet;

use subject::source::Language;

/// The feature, its languages by their initials, whether we generate it, and its pattern.
const FEATURES: &[(&str, &str, bool, &str)] = &[
    ("generics", "kgj", true, r"\w<[A-Z?*]"),
    ("generics", "s", true, r"\w\[[+-]?[A-Z]"),
    ("bounds", "s", true, r"<:|>:"),
    ("bounds", "gj", true, r"<\w+ extends "),
    (
        "wildcards",
        "gjs",
        true,
        r"[<\[,] ?\? ?(extends|super|<:|>:|[>\],])",
    ),
    ("projections", "k", true, r"[<,] ?(\*|out |in )"),
    ("lambdas", "kgj", true, r"->"),
    ("references", "kgj", true, r"\w::\w"),
    ("sealed classes", "kgjs", true, r"\bsealed\b"),
    ("enums", "kgjs", true, r"\benum\b"),
    ("records", "gj", true, r"\brecord \w"),
    ("pattern matching", "s", true, r"\bmatch\b"),
    ("pattern matching", "kj", true, r"\b(when|switch) ?\("),
    ("traits", "gs", true, r"\btrait\b"),
    ("givens", "s", true, r"\b(given|using|implicit)\b"),
    ("extensions", "s", true, r"\bextension\b"),
    ("higher kinds", "s", true, r"\w\[_(, _)*\]"),
    (
        "annotations",
        "kjs",
        false,
        r"(?m)(^|\s)@(?:[a-np-su-zA-NP-RU-Z])\w+",
    ),
    ("tuples", "s", false, r"\*:|\b(Empty|Named)?Tuple\b"),
    ("match types", "s", false, r"\btype .*= .*\bmatch\b"),
    ("singleton types", "s", false, r"\.type\b|\bSingleton\b"),
    ("path-dependent types", "s", false, r": [a-z]\w*\.[A-Z]"),
    ("opaque types", "s", false, r"\bopaque\b"),
    ("export", "s", false, r"\bexport\b"),
    ("inline", "s", false, r"\binline\b"),
    ("macros", "s", false, r"scala\.quoted"),
    ("context functions", "s", false, r"\?=>"),
    ("polymorphic functions", "s", false, r"\[[A-Z]\w*\] => "),
    ("conversions", "s", false, r"\bConversion\["),
    ("extractors", "s", false, r"\bdef unapply"),
    ("self types", "s", false, r"\b(self|this): .*=>"),
    (
        "capture checking",
        "s",
        false,
        r"captureChecking|\bcaps\.|\^\{",
    ),
    ("explicit nulls", "s", false, r"explicit-nulls|\| Null\b"),
    (
        "negated instanceof",
        "g",
        false,
        r"!instanceof|!\(\w+ instanceof|instanceof .*(\|\||&&)",
    ),
    ("GString", "g", false, r#""[^"\n]*\$[\w{]|\bGString\b"#),
    (
        "map literals and properties",
        "g",
        false,
        r"\[:\]|\[\w+: ?\S|\bmap\.\w+ ",
    ),
    (
        "primitive arrays",
        "g",
        false,
        r"\b(int|long|double|char|byte|float|short|boolean)\[\]",
    ),
    ("spread", "g", false, r"\*\.\w|[(\[]\*\w"),
    ("closure hints", "g", false, r"@(DelegatesTo|ClosureParams)"),
    (
        "AST transforms",
        "g",
        false,
        r"@(groovy\.transform\.)?(Delegate|Immutable|Canonical|TupleConstructor|Lazy|Field|Memoized|NamedVariant)\b",
    ),
    ("multiple assignment", "g", false, r"\b(def|var) ?\(\w+"),
    ("suspend", "k", false, r"\bsuspend\b"),
    ("value classes", "k", false, r"\b(value|inline) class\b"),
    ("contracts", "k", false, r"\bcontract \{"),
    ("context parameters", "k", false, r"\bcontext ?\("),
    ("reified", "k", false, r"\breified\b"),
    ("delegated properties", "k", false, r"\bva[lr] .* by "),
    ("destructuring", "k", false, r"\bva[lr] [(\[]"),
    ("definitely non-null types", "k", false, r"& Any\b"),
    ("builder inference", "k", false, r"\bbuild(List|Map|Set)\b"),
    (
        "expect and actual",
        "k",
        false,
        r"\b(expect|actual) (class|fun|interface|val)",
    ),
    ("unnamed patterns", "j", false, r"[ (]_[,) ]"),
    (
        "instanceof patterns",
        "j",
        false,
        r"instanceof [\w.<>?]+[ (]\w",
    ),
    ("checked exceptions", "j", false, r"\bthrows\b"),
    (
        "statements before super",
        "j",
        false,
        r";[^{}]{0,40}\b(super|this)\(",
    ),
    ("raw types", "j", false, r"rawtypes|raw type"),
];

static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
    RegexSet::new(FEATURES.iter().map(|row| row.3)).expect("a test compiles them")
});

pub fn in_text(text: &str, language: Language) -> BTreeSet<String> {
    let rows = PATTERNS
        .matches(text)
        .into_iter()
        .map(|index| FEATURES[index]);
    let own = rows.filter(|row| row.1.contains(&language.name()[..1]));
    own.map(|row| row.0.to_owned()).collect()
}

pub fn is_generated(feature: &str) -> bool {
    FEATURES.iter().any(|row| row.0 == feature && row.2)
}
