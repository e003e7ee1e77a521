//! The optional features: what a language may lack, and what an input may leave out.

/// Declares the enum together with its table: name, the dialects that have it, odds in the swarm,
/// prerequisites, summary. The dialects are Kotlin, Groovy, Java, Scala and Scala 2.
macro_rules! features {
    ($($variant:ident: $name:literal, $dialects:literal, $odds:literal, [$($needs:ident),*], $summary:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($variant,)*
        }

        const TABLE: &[Row] = &[$(Row {
            feature: Feature::$variant,
            name: $name,
            dialects: $dialects,
            odds: $odds,
            needs: &[$(Feature::$needs),*],
            summary: $summary,
        },)*];
    };
}

features! {
    Library: "library", "KGJS2", 5, [], "calls of real library APIs";
    Lambdas: "lambdas", "KGJS2", 5, [], "lambdas and function types";
    SamConversion: "sam-conversion", "KGJS2", 4, [Lambdas], "lambdas for the program's own interfaces";
    References: "references", "KGJS2", 3, [Lambdas], "function, method, constructor and property references";
    Closures: "closures", "G", 4, [Lambdas], "closures, and their coercion to interfaces";
    Receivers: "receivers", "K", 2, [Lambdas], "function types with a receiver";
    Wildcards: "wildcards", "KGJS2", 3, [], "use-site variance, wildcards and capture";
    MultipleBounds: "multiple-bounds", "KGJS2", 2, [], "several bounds on a type parameter";
    MutualBounds: "mutual-bounds", "KGJS2", 1, [], "type parameters that bound each other";
    LowerBounds: "lower-bounds", "S2", 2, [], "lower bounds on type parameters";
    HigherKinds: "higher-kinds", "S2", 3, [], "higher-kinded parameters";
    TypeLambdas: "type-lambdas", "S", 1, [HigherKinds], "type lambdas";
    TypeMembers: "type-members", "S2", 3, [], "abstract type members and refinements";
    Unions: "unions", "S", 2, [], "union types";
    Intersections: "intersections", "S2", 2, [], "intersection types";
    Aliases: "aliases", "KS2", 2, [], "type aliases";
    NullableTypes: "nullable-types", "K", 4, [], "nullable types, null checks and `!!`";
    SafeCalls: "safe-calls", "KG", 2, [NullableTypes], "`?.` and `?:`";
    NullLiterals: "null", "KGJS2", 2, [], "the null literal";
    Nothing: "nothing", "KS2", 2, [], "branches that throw";
    Arrays: "arrays", "KGJS2", 2, [], "arrays";
    Primitives: "primitives", "GJ", 2, [], "primitive types, boxing and widening";
    Overloads: "overloads", "KGJS2", 3, [], "overloaded functions and methods";
    Varargs: "varargs", "KGJS2", 2, [], "variable arguments";
    NamedArguments: "named-arguments", "KGS2", 2, [], "named arguments";
    DefaultArguments: "default-arguments", "KGS2", 2, [], "default arguments";
    ByName: "by-name", "S2", 2, [], "by-name parameters";
    Givens: "givens", "S2", 3, [], "givens and implicit parameters";
    Extensions: "extensions", "KS", 3, [], "extension functions";
    Operators: "operators", "KGS2", 2, [], "overloaded operators, `invoke` and `apply`";
    Inline: "inline", "S", 1, [], "inline functions";
    InferredResults: "inferred-results", "KS2", 10, [], "result types left to inference";
    StaticMembers: "static-members", "KGJS2", 2, [], "static and companion functions";
    Constructors: "constructors", "KGJS2", 2, [], "secondary constructors";
    AccessModifiers: "access-modifiers", "KGJS2", 2, [], "private and protected members";
    DefaultMethods: "default-methods", "KGJS2", 2, [], "methods with bodies in interfaces";
    Traits: "traits", "G", 2, [DefaultMethods], "Groovy's traits";
    Properties: "properties", "KGS2", 2, [], "getters and lazy properties";
    Delegation: "delegation", "KG", 1, [], "interfaces implemented by a delegate";
    NestedClasses: "nested-classes", "KGJS2", 2, [], "static nested classes";
    InnerClasses: "inner-classes", "KGJ", 2, [], "inner classes";
    AnonymousClasses: "anonymous-classes", "KGJS2", 3, [], "anonymous classes";
    LocalClasses: "local-classes", "KJS2", 1, [AnonymousClasses], "local classes";
    Singletons: "singletons", "KGS2", 2, [], "singleton objects";
    Enums: "enums", "KGJS", 2, [], "enums";
    Records: "records", "KGJS2", 2, [], "records, data classes and case classes";
    Sealed: "sealed", "KGJS2", 2, [], "sealed hierarchies";
    Casts: "casts", "KGJS2", 2, [], "upcasts and downcasts";
    Matches: "matches", "KGJS2", 3, [], "type tests, switches and pattern matches";
    FlowTyping: "flow-typing", "KG", 2, [], "variables narrowed by assignment";
    Loops: "loops", "KGJS2", 2, [], "`while` and `for`";
    Exceptions: "exceptions", "KGJS2", 2, [], "`try` and `catch`";
    Arithmetic: "arithmetic", "KGJS2", 1, [], "arithmetic and compound assignment";
    Templates: "templates", "KGS2", 1, [], "string templates";
    JavaFiles: "mixed-languages", "KGS2", 1, [], "classes declared in Java files";
    JavaEnums: "java-enums", "KGS", 1, [JavaFiles, Enums], "enums declared in Java files";
    Stages: "separate-compilation", "KGJS2", 0, [], "code that is compiled against the classes of the rest";
}

struct Row {
    feature: Feature,
    name: &'static str,
    dialects: &'static str,
    odds: u64,
    needs: &'static [Feature],
    summary: &'static str,
}

impl Feature {
    pub fn all() -> impl Iterator<Item = Feature> {
        TABLE.iter().map(|row| row.feature)
    }

    fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// From 1 for a feature that few real bugs need, to 5 for one that most do, or more. No input draws one with 0.
    pub fn odds(self) -> u64 {
        self.row().odds
    }

    pub fn summary(self) -> &'static str {
        self.row().summary
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Features(u64);

const _: () = assert!(TABLE.len() <= u64::BITS as usize);

impl Features {
    pub const NONE: Self = Self(0);

    /// Those of the dialect with this initial.
    pub(super) fn of(dialect: char) -> Self {
        Feature::all()
            .filter(|it| it.row().dialects.contains(dialect))
            .collect()
    }

    pub fn has(self, feature: Feature) -> bool {
        self.0 >> feature as u32 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Feature> {
        Feature::all().filter(move |feature| self.has(*feature))
    }

    pub fn union(self, other: Features) -> Features {
        Features(self.0 | other.0)
    }

    pub fn within(self, other: Features) -> Features {
        Features(self.0 & other.0)
    }

    pub fn without(self, other: Features) -> Features {
        Features(self.0 & !other.0)
    }

    pub fn with_prerequisites(self) -> Features {
        let needed = self.iter().flat_map(|feature| feature.row().needs);
        self.union(needed.copied().collect())
    }
}

impl FromIterator<Feature> for Features {
    fn from_iter<I: IntoIterator<Item = Feature>>(features: I) -> Self {
        let bits = features.into_iter().map(|feature| 1 << feature as u32);
        Self(bits.fold(0, |all, bit| all | bit))
    }
}
