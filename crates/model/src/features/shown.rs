//! The constructs by which each optional feature shows in a finished program.

use super::{Construct as C, Constructs};
use crate::dialect::Feature::{self, *};
use crate::ir::{Modifiers, Program};

/// `found` are the program's constructs.
pub fn shows(program: &Program, found: &Constructs, feature: Feature) -> bool {
    let any_of: &[C] = match feature {
        JavaEnums => {
            return program
                .classes
                .iter()
                .any(|it| it.modifiers.contains(Modifiers::JAVA | Modifiers::ENUM));
        }
        Library => &[C::LibraryCall],
        Lambdas => &[C::Lambda, C::Closure],
        SamConversion => &[C::SamConversion],
        References => &[C::Reference],
        Closures => &[C::Closure],
        Receivers => &[C::ReceiverLambda],
        Wildcards => &[C::Star, C::UpperWildcard, C::LowerWildcard],
        MultipleBounds => &[C::MultipleBounds],
        MutualBounds => &[C::MutualBounds],
        LowerBounds => &[C::LowerBound],
        HigherKinds => &[C::HigherKind],
        TypeLambdas => &[C::TypeLambda],
        TypeMembers => &[C::TypeMember],
        Unions => &[C::Union],
        Intersections => &[C::Intersection],
        Aliases => &[C::Alias],
        NullableTypes => &[C::NullableType],
        SafeCalls => &[C::SafeCall, C::Elvis],
        NullLiterals => &[C::Null],
        Nothing => &[C::Throw],
        Arrays => &[C::Array],
        Primitives => &[C::Primitive],
        Overloads => &[C::Overload],
        Varargs => &[C::Varargs],
        NamedArguments => &[C::NamedArgument],
        DefaultArguments => &[C::DefaultArgument],
        ByName => &[C::ByName],
        Givens => &[C::Given],
        Extensions => &[C::Extension],
        Operators => &[C::OperatorMethod],
        Inline => &[C::Inline],
        InferredResults => &[C::InferredResult],
        StaticMembers => &[C::StaticFunction],
        Constructors => &[C::SecondaryConstructor],
        AccessModifiers => &[C::AccessModifier],
        DefaultMethods => &[C::DefaultMethod],
        Traits => &[C::Trait],
        Properties => &[C::Getter, C::LazyField],
        Delegation => &[C::Delegation],
        NestedClasses => &[C::NestedClass],
        InnerClasses => &[C::InnerClass],
        AnonymousClasses => &[C::AnonymousClass],
        LocalClasses => &[C::LocalClass],
        Singletons => &[C::Singleton],
        Enums => &[C::Enum],
        Records => &[C::Record],
        Sealed => &[C::Sealed],
        Casts => &[C::Cast],
        Matches => &[C::TypeTest, C::Switch],
        FlowTyping => &[C::Reassignment],
        Loops => &[C::Loop],
        Exceptions => &[C::Try],
        Arithmetic => &[C::Arithmetic, C::CompoundAssignment],
        Templates => &[C::Template],
        JavaFiles => &[C::JavaClass],
        Stages => &[C::SeparateCompilation],
    };
    any_of.iter().any(|it| found.contains(it))
}
