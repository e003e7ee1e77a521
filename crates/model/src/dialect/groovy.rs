//! Groovy under `@CompileStatic`.

use super::{Dialect, Features, built_ins, java};
use crate::ir::Operator;
use subject::source::Language;

/// What no other language does.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    /// A local is narrowed by its initializer, whatever its written type.
    pub narrows_on_declaration: bool,
    /// A narrowed local that is an argument has its written type for inference (GROOVY-9996).
    pub infers_from_written_types: bool,
    /// A type test narrows to a raw type, whose methods' results lose their type variables.
    pub narrows_to_raw_types: bool,
    /// Named arguments set properties after a constructor without parameters.
    pub map_constructors: bool,
    /// An inner class's constructor takes the outer instance as an argument, unless it is `this`.
    pub passes_outer_instance: bool,
    /// A string template is no `String`, though it converts to one.
    pub lazy_templates: bool,
    /// What is assigned or returned is coerced: to strings, booleans, numbers, enums and arrays.
    pub coerces_assignments: bool,
    /// Zero, `false` and what is empty count as absent for `?:`.
    pub truthy_values: bool,
    /// An assignment's sides run in no fixed order, and a safe call on null may run its arguments.
    pub loose_order: bool,
    /// A last parameter that is an array takes varargs, though it is not declared so.
    pub implicit_varargs: bool,
    /// A mutable local without a written type takes the type of whatever is assigned.
    pub retypes_mutable_locals: bool,
    /// A type test has no type arguments, even those that follow from the subject's.
    pub erases_type_tests: bool,
    /// A type test narrows a variable, and binds none.
    pub tests_variables_only: bool,
}

pub fn dialect() -> Dialect {
    Dialect {
        name: "groovy",
        language: Language::Groovy,
        features: Features::of('G'),
        built_ins: built_ins::groovy(),
        operators: &[Operator::Plus, Operator::Times, Operator::Invoke],
        narrows_locals: true,
        converts_branches: false,
        fields_are_properties: true,
        definite_assignment: false,
        java: Default::default(),
        groovy: Rules {
            narrows_on_declaration: true,
            infers_from_written_types: true,
            narrows_to_raw_types: true,
            map_constructors: true,
            passes_outer_instance: true,
            lazy_templates: true,
            coerces_assignments: true,
            truthy_values: true,
            loose_order: true,
            implicit_varargs: true,
            retypes_mutable_locals: true,
            erases_type_tests: true,
            tests_variables_only: true,
        },
        ..java::dialect()
    }
}
