//! What kind of class or function a declaration is. Kinds combine, as in a Java enum.

use serde::{Deserialize, Serialize};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct Modifiers: u16 {
        /// Or a data class, or a case class.
        const RECORD = 1;
        /// `New` gives the class's one instance.
        const SINGLETON = 1 << 1;
        /// With the constants [`ENUM_CONSTANTS`](super::ENUM_CONSTANTS).
        const ENUM = 1 << 2;
        const SEALED = 1 << 3;
        /// An interface that Groovy declares as a trait.
        const TRAIT = 1 << 4;
        /// An interface whose type parameters Scala declares as type members.
        const TYPE_MEMBERS = 1 << 5;
        /// Its first field is the outer instance, whose type parameters it starts with.
        const INNER = 1 << 6;
        /// In a Java file beside a program in another language.
        const JAVA = 1 << 7;

        /// The function's first parameter is its receiver.
        const EXTENSION = 1 << 8;
        /// A further constructor of its host. The body is a `New` for the primary one.
        const CONSTRUCTOR = 1 << 9;
        /// Implicit search finds it.
        const GIVEN = 1 << 10;
        const INLINE = 1 << 11;
        /// An array, list or map with its arguments in it.
        const LITERAL = 1 << 12;
    }
}
