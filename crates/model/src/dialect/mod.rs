//! What each language can express, and its built-in types, as data.

mod built_ins;
mod feature;
mod languages;

use once_cell::sync::Lazy;

pub use built_ins::{ARRAY_OF, BuiltIn};
pub use feature::{Feature, Features};

use crate::ir::{Library, Name, Operator};
use languages::{groovy, java, kotlin, scala, scala_2};
use subject::source::Language;

pub struct Dialect {
    pub name: &'static str,
    /// For printers. Rules ask about the fields below.
    pub language: Language,
    pub features: Features,
    /// Programs use these classes, but neither extend nor construct them.
    pub built_ins: Library,
    /// What a `for` loop takes, beside arrays.
    pub iterable: Name,
    /// Those that a class may declare.
    pub operators: &'static [Operator],

    pub declaration_site_variance: bool,
    /// `S[]` is a subtype of `T[]`, and an array's type takes no wildcard.
    pub covariant_arrays: bool,
    /// Numbers and booleans may be primitives, which have no members.
    pub unboxed_values: bool,
    /// Numbers and booleans have the supertypes of their `java.lang` boxes.
    pub boxes_are_objects: bool,

    /// A local's type follows assignments and tests, by smart casts or flow typing.
    pub narrows_locals: bool,
    /// That starts with its initializer, whatever its written type.
    pub narrows_on_declaration: bool,
    /// A narrowed local that is an argument has its written type for inference (GROOVY-9996).
    pub infers_from_written_types: bool,
    /// A type test narrows to a raw type, whose methods' results lose their type variables.
    pub narrows_to_raw_types: bool,
    /// A mutable local without a written type keeps the type of its initializer.
    pub infers_mutable_locals: bool,
    /// A result type can be inferred from a body that has statements.
    pub infers_from_blocks: bool,
    /// A call's type arguments must have a solution before its expected type is looked at.
    pub solves_without_target: bool,
    /// An argument's wildcards are captured before its type is used to infer anything.
    pub captures_arguments: bool,
    /// A subtype test captures wildcards, and so follows them deep into a class's supertypes.
    pub captures_in_supertypes: bool,
    /// Inference is local and has no specification: it is trusted only with plain type variables
    /// in plain classes.
    pub weak_inference: bool,
    /// Arguments for an overloaded function are typed with no expected type, whatever the shapes.
    pub overloads_hide_targets: bool,
    /// An anonymous class may leave its supertype's arguments to inference.
    pub anonymous_diamond: bool,

    /// A conditional that is an argument has the least upper bound of its branches as its type,
    /// whatever is expected. That bound may forget how the branches conform by variance.
    pub joins_argument_branches: bool,
    /// A conditional unboxes numbers and booleans, and so forgets that they were type variables.
    pub unboxes_branches: bool,
    /// `try` has a value.
    pub try_expressions: bool,
    /// A match over all the subclasses of a sealed class needs no default.
    pub exhaustive_matches: bool,
    /// A type test can have type arguments that follow from the subject's.
    pub tests_type_arguments: bool,
    /// A type test can bind a new variable.
    pub binding_patterns: bool,
    pub record_patterns: bool,
    /// A cast can name an intersection, though no variable has one as its type.
    pub intersection_casts: bool,

    /// Lambdas and local classes can use variables that are reassigned.
    pub captures_mutable_locals: bool,
    /// Function types are classes of their own, so a lambda has a type without a target.
    pub function_types: bool,
    /// A lambda converts to an interface wherever one is expected, not only as an argument.
    pub converts_everywhere: bool,
    /// That includes the branches of a conditional.
    pub converts_branches: bool,
    /// A lambda's parameters are inferred from the arguments after it too, not only those before.
    pub postpones_lambdas: bool,
    /// A reference is a method's bare name, or a call with `_` for its arguments.
    pub eta_expansion: bool,
    pub property_references: bool,

    /// Named arguments set properties after a constructor without parameters.
    pub map_constructors: bool,
    /// An inner class's constructor takes the outer instance as an argument, unless it is `this`.
    pub passes_outer_instance: bool,
    /// A string template is no `String`, though it converts to one.
    pub lazy_templates: bool,
    /// Fields are properties, with accessors behind them.
    pub fields_are_properties: bool,
    /// A class is final unless it says otherwise.
    pub final_by_default: bool,
    /// Bounds are an error if no class could meet them all.
    pub rejects_empty_bounds: bool,
    /// Without these, functions are static methods of one class.
    pub top_level_functions: bool,

    /// What is assigned or returned is coerced: to strings, booleans, numbers, enums and arrays.
    pub coerces_assignments: bool,
    /// Implicit conversions lead from one library class to another.
    pub implicit_views: bool,
    /// Parameters, and locals that are not declared mutable, cannot be assigned.
    pub immutable_locals: bool,
    /// A local may be declared without a value, and must get one on every path to a use.
    pub definite_assignment: bool,
    /// What is protected is open to the whole package.
    pub protects_packages: bool,

    /// Zero, `false` and what is empty count as absent for `?:`.
    pub truthy_values: bool,
    /// An assignment's sides run in no fixed order, and a safe call on null may run its arguments.
    pub loose_order: bool,
    /// A last parameter that is an array takes varargs, though it is not declared so.
    pub implicit_varargs: bool,
    /// A given without parameters is worked out once.
    pub caches_givens: bool,
}

static DIALECTS: Lazy<[Dialect; 5]> =
    Lazy::new(|| [kotlin(), groovy(), java(), scala(), scala_2()]);

impl Dialect {
    pub fn all() -> &'static [Dialect] {
        &*DIALECTS
    }

    /// The language's current dialect.
    pub fn of(language: Language) -> &'static Dialect {
        let mut all = Self::all().iter();
        all.find(|dialect| dialect.language == language)
            .expect("each language has one")
    }

    /// The dialect that a compiler of this version reads.
    pub fn of_release(language: Language, version: &str) -> &'static Dialect {
        match language {
            Language::Scala if version.starts_with("2.") => &DIALECTS[4],
            _ => Self::of(language),
        }
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.has(feature)
    }
}

impl std::fmt::Debug for Dialect {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}
