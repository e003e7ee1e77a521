//! What the grammars' many kinds of node mean to the passes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Project,
    File,
    Package,
    Import,
    Class,
    /// A class's body.
    Members,
    Function,
    Variable,
    Alias,
    /// The name that its parent declares.
    Name,
    Modifier,
    Supertypes,
    Parameters,
    Parameter,
    TypeParameters,
    Arguments,
    TypeArguments,
    /// Statements, with or without braces around them.
    Block,
    Statement,
    Expression,
    Type,
    Other,
}

impl Role {
    /// The four grammars agree wherever they share a kind's name.
    pub fn of(kind: &str) -> Self {
        match kind {
            "package_header" | "package_declaration" | "package_clause" => Self::Package,
            "import_header" | "import_declaration" => Self::Import,
            "class_declaration"
            | "interface_declaration"
            | "enum_declaration"
            | "record_declaration"
            | "annotation_type_declaration"
            | "trait_declaration"
            | "object_declaration"
            | "companion_object"
            | "class_definition"
            | "object_definition"
            | "trait_definition"
            | "enum_definition" => Self::Class,
            "class_body"
            | "interface_body"
            | "enum_body"
            | "enum_class_body"
            | "annotation_type_body"
            | "template_body"
            | "with_template_body" => Self::Members,
            "function_declaration"
            | "function_definition"
            | "method_declaration"
            | "constructor_declaration"
            | "secondary_constructor" => Self::Function,
            "property_declaration"
            | "field_declaration"
            | "constant_declaration"
            | "local_variable_declaration"
            | "val_definition"
            | "var_definition"
            | "val_declaration"
            | "var_declaration" => Self::Variable,
            "type_alias" | "type_definition" => Self::Alias,
            "annotation" | "marker_annotation" | "file_annotation" => Self::Modifier,
            "superclass"
            | "super_interfaces"
            | "extends_interfaces"
            | "extends_clause"
            | "delegation_specifier" => Self::Supertypes,
            "formal_parameters"
            | "function_value_parameters"
            | "primary_constructor"
            | "parameters"
            | "class_parameters" => Self::Parameters,
            "formal_parameter" | "parameter" | "class_parameter" | "spread_parameter" => {
                Self::Parameter
            }
            "type_parameters" | "method_type_parameters" => Self::TypeParameters,
            "argument_list" | "value_arguments" | "arguments" => Self::Arguments,
            "type_arguments" => Self::TypeArguments,
            "block" | "statements" | "indented_block" | "constructor_body" | "closure" => {
                Self::Block
            }
            "assignment" | "explicit_constructor_invocation" => Self::Statement,
            "identifier"
            | "simple_identifier"
            | "string"
            | "method_invocation"
            | "field_access"
            | "array_access"
            | "method_reference"
            | "callable_reference"
            | "generic_function"
            | "anonymous_function"
            | "parenthesized_type_cast" => Self::Expression,
            "type_identifier" | "scoped_type_identifier" | "stable_type_identifier" => Self::Type,
            _ if kind.ends_with("_modifier") => Self::Modifier,
            _ if kind.ends_with("_statement") => Self::Statement,
            _ if kind.ends_with("_expression") || kind.ends_with("_literal") => Self::Expression,
            _ if kind.ends_with("_type") => Self::Type,
            _ => Self::Other,
        }
    }

    pub fn declares(self) -> bool {
        matches!(
            self,
            Self::Class | Self::Function | Self::Variable | Self::Alias | Self::Parameter
        )
    }

    /// Whether its children are declarations or statements.
    pub fn is_sequence(self) -> bool {
        matches!(self, Self::File | Self::Members | Self::Block)
    }
}

/// Kinds that only one grammar has, and whose children the others attach to the parent.
pub fn is_wrapper(kind: &str) -> bool {
    matches!(
        kind,
        "import_list"
            | "modifiers"
            | "function_body"
            | "call_suffix"
            | "variable_declaration"
            | "variable_declarator"
            | "enum_body_declarations"
    )
}

/// Words that are modifiers where they stand before a declaration's name.
#[rustfmt::skip]
pub const MODIFIERS: [&str; 26] = [
    "public", "protected", "private", "internal", "static", "final", "abstract", "open", "sealed",
    "override", "default", "synchronized", "transient", "volatile", "native", "data", "inline",
    "inner", "operator", "infix", "suspend", "lateinit", "const", "implicit", "lazy", "case",
];
