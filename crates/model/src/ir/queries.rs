//! What a program needs of its compiler: idioms, flags and stages.

use super::idiom::Idiom;
use super::{Class, Expr, Function, IdiomUse, Modifiers, Program, Tree};

impl Program {
    pub fn idiom_uses(&self) -> impl Iterator<Item = &IdiomUse> {
        let in_code = self.exprs().filter_map(|expr| match expr {
            Expr::Idiom(used) => Some(&**used),
            _ => None,
        });
        in_code.chain(&self.idioms)
    }

    /// With those that write its classes. One may come several times.
    pub fn used_idioms(&self) -> impl Iterator<Item = &Idiom> {
        let is_named = |class: &&Class| {
            self.types()
                .any(|ty| ty.any(&|it| it.class_name() == Some(&class.name)))
        };
        let classes = self
            .library
            .classes
            .iter()
            .filter(|it| it.idiom.is_some())
            .filter(is_named);
        self.idiom_uses()
            .map(|it| &*it.idiom)
            .chain(classes.filter_map(|it| it.idiom.as_deref()))
    }

    /// The functions of the second stage: in a staged program, those that nothing else needs.
    pub fn clients(&self) -> Vec<&Function> {
        if !self.is_staged {
            return Vec::new();
        }
        let is_called = |function: &Function| {
            self.exprs()
                .any(|it| matches!(it, Expr::Call { name, .. } if *name == function.name))
        };
        // Overloads stay in one file: from another, one hides the rest in all but Kotlin.
        let is_overloaded = |function: &Function| {
            let mut spellings = self.functions.iter().flat_map(|it| &it.spelling);
            function.spelling.is_some() || spellings.any(|it| *it == function.name)
        };
        let is_free =
            |it: &Function| it.host.is_none() && !is_overloaded(it) && !it.is(Modifiers::GIVEN);
        self.functions
            .iter()
            .filter(|it| is_free(it) && !is_called(it))
            .collect()
    }

    /// What the compiler needs for its idioms. All that need any need the same.
    pub fn flags(&self) -> &[String] {
        let mut flags = self.used_idioms().map(|it| &it.flags[..]);
        flags.find(|it| !it.is_empty()).unwrap_or_default()
    }
}
