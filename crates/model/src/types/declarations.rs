//! Questions about declarations that the languages answer alike.

use smol_str::format_smolstr;

use super::Types;
use crate::dialect::BuiltIn;
use crate::ir::{Class, ClassKind, Function, Modifiers, Name, Ty};

impl<'a> Types<'a> {
    /// The methods that a subclass of this type must implement.
    pub fn abstract_methods(&self, ty: &Ty) -> Vec<&'a Name> {
        if self.own_class(ty).is_none() {
            return self
                .class_of(ty)
                .and_then(|class| class.functional.as_ref())
                .into_iter()
                .collect();
        }
        let mut names: Vec<&Name> = Vec::new();
        for member in self.method_declarations(ty) {
            let name = &member.declared.name;
            if !names.contains(&name)
                && self
                    .method(ty, name)
                    .is_some_and(|it| it.declared.body.is_none())
            {
                names.push(name);
            }
        }
        names
    }

    pub fn secondary_constructors<'n>(
        &self,
        class: &'n Name,
    ) -> impl Iterator<Item = &'a Function> + use<'a, 'n> {
        let functions = self.program.functions.iter();
        functions.filter(move |it| it.is(Modifiers::CONSTRUCTOR) && it.host.as_ref() == Some(class))
    }

    /// The method that a lambda would implement, if every language converts lambdas to this class.
    pub fn single_abstract_method(&self, class: &Class) -> Option<&'a Name> {
        let own = class.own_type();
        let is_plain = |ty: &Ty| {
            self.own_class(ty)
                .is_some_and(|it| it.is_at_most(Modifiers::JAVA))
        };
        if class.kind != ClassKind::Interface || !self.ancestry(&own).iter().all(is_plain) {
            return None;
        }
        let [name] = self.abstract_methods(&own)[..] else {
            return None;
        };
        let [method] = &self.visible_methods(&own, name)[..] else {
            return None;
        };
        let method = method.declared;
        let is_simple = method.type_params.is_empty()
            && method.has_plain_params()
            && self.overloads(method).next().is_none();
        (is_simple && method.is_plain()).then_some(name)
    }

    /// Whether two of the class's parents bring the same type members.
    pub fn inherits_type_members_twice(&self, class: &Class) -> bool {
        let mut holders = self
            .program
            .classes
            .iter()
            .filter(|it| it.is(Modifiers::TYPE_MEMBERS));
        holders.any(|holder| {
            class
                .supertypes
                .iter()
                .filter(|parent| self.view_as(parent, &holder.name).is_some())
                .count()
                > 1
        })
    }

    /// Whether two overloads certainly have different signatures on the JVM. A subclass can
    /// give a method's type variable any type, so there only classes tell them apart.
    pub fn erasures_differ(&self, one: &Function, other: &Function, are_methods: bool) -> bool {
        let erasure = |function: &Function, index: usize| {
            let (types, ty) = (
                self.with(&function.type_params),
                function.params[index].ty.without_null(),
            );
            types.erasure(if are_methods {
                ty
            } else {
                types.upper_class(ty).without_null()
            })
        };
        let differ = |index| {
            erasure(one, index)
                .zip(erasure(other, index))
                .is_some_and(|(one, other)| one != other)
        };
        let has_primitive = |it: &Function| {
            it.params
                .iter()
                .any(|param| matches!(param.ty, Ty::Primitive(_)))
        };
        one.params.len() != other.params.len()
            || (!has_primitive(one) && !has_primitive(other) && (0..one.params.len()).any(differ))
    }

    /// Equal for types that may erase alike; none for one that may erase to anything.
    fn erasure(&self, ty: &Ty) -> Option<Name> {
        match self.built_in(ty) {
            _ if *ty == Ty::Top => Some("Any".into()),
            Some(BuiltIn::Function | BuiltIn::Receiver) => {
                let arity = self.shape(ty)?.params.len();
                Some(format_smolstr!("function {arity}"))
            }
            Some(BuiltIn::Value) => ty.class_name().cloned(),
            Some(_) => None,
            None => self.own_class(ty).map(|class| class.name.clone()),
        }
    }

    /// Whether a type test can tell a `pattern` from the other values of `subject`.
    pub fn can_test(&self, subject: &Ty, pattern: &Ty) -> bool {
        // Kotlin takes no type arguments from a variable's bound. In Java the cast is unchecked,
        // since the pattern is no subtype of the variable (JLS 5.1.6.2).
        let is_bound_unread =
            !self.dialect.scala.record_patterns && matches!(subject.without_null(), Ty::Var(_));
        let subject = self.upper_class(subject.without_null());
        let Some(class) = self.own_class(pattern) else {
            return *pattern == Ty::STRING && self.is_subtype(pattern, subject);
        };
        let follows_from_subject = || {
            let view = self
                .view_as(&class.own_type(), subject.class_name()?)?
                .into_owned();
            let is_shown = class
                .type_params
                .iter()
                .all(|param| view.args().contains(&param.ty()));
            let is_same = *self.view_as(pattern, subject.class_name()?)? == *subject;
            // Scala reads a wildcard anywhere in a pattern as a new type variable.
            let binds_types = self.dialect.scala.record_patterns && pattern.any(&Ty::is_wildcard);
            Some(
                is_shown
                    && is_same
                    && !binds_types
                    && !is_bound_unread
                    && !subject.has_wildcard_argument(),
            )
        };
        !class.is(Modifiers::INNER)
            && matches!(subject, Ty::Top | Ty::Class(..))
            && self.is_subtype(pattern, subject)
            && (pattern.args().iter().all(Ty::is_star)
                || (!self.dialect.groovy.erases_type_tests && follows_from_subject() == Some(true)))
    }
}
