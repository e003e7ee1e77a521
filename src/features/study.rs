//! A program's features, by the names in Chaliasos et al., "Well-Typed Programs Can Go Wrong"
//! (OOPSLA 2021).

use std::collections::BTreeSet;

use super::{Construct, constructs};
use crate::check::check;
use crate::dialect::Dialect;
use crate::ir::Program;

pub fn study_features(program: &Program, dialect: &Dialect) -> BTreeSet<&'static str> {
    use Construct::*;
    let mut features: BTreeSet<_> = constructs(program, dialect)
        .into_iter()
        .filter_map(|construct| match construct {
            GenericClass => Some("Parameterized class"),
            GenericFunction => Some("Parameterized function"),
            ParameterizedType | WrittenConstructorArguments => Some("Parameterized type"),
            Covariance | Contravariance => Some("Declaration-site variance"),
            Bound => Some("Bounded type parameters"),
            FBound => Some("F-bounds"),
            Inheritance => Some("Inheritance"),
            MultipleInheritance => Some("Multiple implements"),
            Override => Some("Overriding"),
            InferredLocal => Some("Variable type inference"),
            InferredConstructor | InferredCall => Some("Type argument inference"),
            This => Some("This"),
            Conditional | IfStatement => Some("Conditionals"),
            FieldAccess if dialect.fields_are_properties => Some("Property"),
            _ => None,
        })
        .collect();
    if check(program, dialect).uses_subtyping {
        features.insert("Subtyping");
    }
    if !dialect.top_level_functions && !program.functions.is_empty() {
        features.insert("Static method");
    }
    features
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::parse::parse;
    use crate::source::Language;

    fn features(text: &str) -> Vec<&'static str> {
        study_features(&parse(text), Dialect::of(Language::Kotlin))
            .into_iter()
            .collect()
    }

    #[test]
    fn only_what_is_there_is_tagged() {
        assert_eq!(features("fun f(): Int = 1"), [""; 0]);
        assert_eq!(
            features("open class A; class B : A; fun f(b: B): A = b"),
            ["Inheritance", "Subtyping"]
        );
        assert_eq!(
            features("fun <X : Comparable<X>> f(x: X) { f~<X>(x) }"),
            [
                "Bounded type parameters",
                "F-bounds",
                "Parameterized function",
                "Parameterized type",
                "Type argument inference"
            ]
        );
    }
}
