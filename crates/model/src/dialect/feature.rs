//! The optional features: what a language may lack, and what an input may leave out.

/// Declares the enum together with its table: name, odds in the swarm, prerequisites, summary.
macro_rules! features {
    ($($variant:ident: $name:literal, $odds:literal, [$($needs:ident),*], $summary:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($variant,)*
        }

        const TABLE: &[Row] = &[$(Row {
            feature: Feature::$variant,
            name: $name,
            odds: $odds,
            needs: &[$(Feature::$needs),*],
            summary: $summary,
        },)*];
    };
}

features! {
    Library: "library", 5, [], "calls of real library APIs";
    Lambdas: "lambdas", 5, [], "lambdas and function types";
    SamConversion: "sam-conversion", 4, [Lambdas], "lambdas for the program's own interfaces";
    References: "references", 3, [Lambdas], "function, method, constructor and property references";
    Closures: "closures", 4, [Lambdas], "closures, and their coercion to interfaces";
    Receivers: "receivers", 2, [Lambdas], "function types with a receiver";
    Wildcards: "wildcards", 3, [], "use-site variance, wildcards and capture";
    MultipleBounds: "multiple-bounds", 2, [], "several bounds on a type parameter";
    MutualBounds: "mutual-bounds", 1, [], "type parameters that bound each other";
    LowerBounds: "lower-bounds", 2, [], "lower bounds on type parameters";
    HigherKinds: "higher-kinds", 3, [], "higher-kinded parameters";
    TypeLambdas: "type-lambdas", 1, [HigherKinds], "type lambdas";
    TypeMembers: "type-members", 3, [], "abstract type members and refinements";
    Unions: "unions", 2, [], "union types";
    Intersections: "intersections", 2, [], "intersection types";
    Aliases: "aliases", 2, [], "type aliases";
    NullableTypes: "nullable-types", 4, [], "nullable types, null checks and `!!`";
    SafeCalls: "safe-calls", 2, [NullableTypes], "`?.` and `?:`";
    NullLiterals: "null", 2, [], "the null literal";
    Nothing: "nothing", 2, [], "branches that throw";
    Arrays: "arrays", 2, [], "arrays";
    Primitives: "primitives", 2, [], "primitive types, boxing and widening";
    Overloads: "overloads", 3, [], "overloaded functions and methods";
    Varargs: "varargs", 2, [], "variable arguments";
    NamedArguments: "named-arguments", 2, [], "named arguments";
    DefaultArguments: "default-arguments", 2, [], "default arguments";
    ByName: "by-name", 2, [], "by-name parameters";
    Givens: "givens", 3, [], "givens and implicit parameters";
    Extensions: "extensions", 3, [], "extension functions";
    Operators: "operators", 2, [], "overloaded operators, `invoke` and `apply`";
    Inline: "inline", 1, [], "inline functions";
    InferredResults: "inferred-results", 10, [], "result types left to inference";
    StaticMembers: "static-members", 2, [], "static and companion functions";
    Constructors: "constructors", 2, [], "secondary constructors";
    AccessModifiers: "access-modifiers", 2, [], "private and protected members";
    DefaultMethods: "default-methods", 2, [], "methods with bodies in interfaces";
    Traits: "traits", 2, [DefaultMethods], "Groovy's traits";
    Properties: "properties", 2, [], "getters and lazy properties";
    Delegation: "delegation", 1, [], "interfaces implemented by a delegate";
    NestedClasses: "nested-classes", 2, [], "static nested classes";
    InnerClasses: "inner-classes", 2, [], "inner classes";
    AnonymousClasses: "anonymous-classes", 3, [], "anonymous classes";
    LocalClasses: "local-classes", 1, [AnonymousClasses], "local classes";
    Singletons: "singletons", 2, [], "singleton objects";
    Enums: "enums", 2, [], "enums";
    Records: "records", 2, [], "records, data classes and case classes";
    Sealed: "sealed", 2, [], "sealed hierarchies";
    Casts: "casts", 2, [], "upcasts and downcasts";
    Matches: "matches", 3, [], "type tests, switches and pattern matches";
    FlowTyping: "flow-typing", 2, [], "variables narrowed by assignment";
    Loops: "loops", 2, [], "`while` and `for`";
    Exceptions: "exceptions", 2, [], "`try` and `catch`";
    Arithmetic: "arithmetic", 1, [], "arithmetic and compound assignment";
    Templates: "templates", 1, [], "string templates";
    JavaFiles: "mixed-languages", 1, [], "classes declared in Java files";
}

struct Row {
    feature: Feature,
    name: &'static str,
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

    /// From 1 for a feature that few real bugs need, to 5 for one that most do, or more.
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
