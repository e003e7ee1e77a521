//! The syntax of types that all four languages share.

use super::state::State;
use super::state::{Level, Span};
use super::writer::Writer;
use crate::ir::idiom::{IdiomKind, Piece, pieces, unique};
use crate::ir::{Alias, Idiom, IdiomUse, Modifiers, Name, Ty, TypeParam, Variance};
use crate::types::Substitution;

pub trait TypeSyntax<'a>: Sized {
    const TYPE_BRACKETS: [&'static str; 2];
    /// Words that a library may use as a name, though the language does not allow it.
    const KEYWORDS: &'static [&'static str] = &[];

    fn state(&mut self) -> &mut State<'a>;
    /// Any type but an alias. For most classes it calls `class_type`.
    fn expanded_type(&mut self, ty: &Ty);
    fn type_param(&mut self, param: &TypeParam);
    fn is_imported_by_default(&self, package: &str) -> bool;

    fn out<'s>(&'s mut self) -> &'s mut Writer
    where
        'a: 's,
    {
        &mut self.state().out
    }

    fn put(&mut self, text: &str) {
        self.out().put(text);
    }

    /// Prints a node, and notes where it stands.
    fn spanning<N: 'static>(&mut self, node: &N, level: Level, print: impl FnOnce(&mut Self)) {
        let start = self.out().length();
        print(self);
        let bytes = start..self.out().length();
        if let Some((ids, spans)) = self.state().spans {
            let id = ids.of(node);
            spans.borrow_mut().push(Span { id, level, bytes });
        }
    }

    fn put_name(&mut self, name: &str) {
        let quote = if Self::KEYWORDS.contains(&name) {
            "`"
        } else {
            ""
        };
        self.out().put_all(&[quote, name, quote]);
    }

    fn separated<T>(
        &mut self,
        separator: &str,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(separator);
            }
            print(self, item);
        }
    }

    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, print: impl FnMut(&mut Self, T)) {
        self.separated(", ", items, print);
    }

    fn parenthesized<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        print: impl FnMut(&mut Self, T),
    ) {
        self.put("(");
        self.list(items, print);
        self.put(")");
    }

    /// A list of type arguments or parameters; nothing if it is empty.
    fn bracketed<T>(&mut self, items: &[T], print: impl FnMut(&mut Self, &T)) {
        if !items.is_empty() {
            self.put(Self::TYPE_BRACKETS[0]);
            self.list(items, print);
            self.put(Self::TYPE_BRACKETS[1]);
        }
    }

    fn type_args(&mut self, args: &[Ty]) {
        self.bracketed(args, Self::ty);
    }

    fn type_params(&mut self, params: &[TypeParam]) {
        self.without_aliases(|this| this.bracketed(params, Self::type_param));
    }

    fn without_aliases(&mut self, print: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.state().uses_aliases, false);
        print(self);
        self.state().uses_aliases = before;
    }

    fn ty(&mut self, ty: &Ty) {
        let State {
            types,
            uses_aliases,
            uses_type_idioms,
            is_foreign,
            class,
            ..
        } = self.state();
        // Scala 2's aliases are invariant unless they say otherwise.
        let is_variant =
            |param: &TypeParam| param.variance != Variance::Invariant && ty.mentions(&param.name);
        let has_variance = class.is_some_and(|class| class.type_params.iter().any(is_variant));
        let loses_variance = types.dialect.scala.weak_inference && has_variance;
        let writes_it = |it: &&IdiomUse| {
            let signature = &it.idiom.signature;
            it.idiom.kind == IdiomKind::Type
                && Substitution::of(&signature.type_params, &it.type_args).apply(&signature.result)
                    == *ty
        };
        if let Some(used) = types
            .program
            .idioms
            .iter()
            .find(writes_it)
            .filter(|_| *uses_type_idioms && !*is_foreign && !has_variance)
        {
            let number = self.state().number_of(used);
            return self.type_idiom(&used.idiom, &used.type_args, number);
        }
        if let Some(idiom) = types.class_idiom(ty) {
            return self.type_idiom(idiom, ty.args(), 0);
        }
        let mut aliases = types
            .program
            .aliases
            .iter()
            .filter(|_| *uses_aliases && !loses_variance);
        match aliases.find_map(|alias| Some((alias, arguments_of(alias, ty)?))) {
            Some((alias, args)) => {
                self.put(&alias.name);
                self.type_args(&args);
            }
            None => self.expanded_type(ty),
        }
    }

    fn type_idiom(&mut self, idiom: &Idiom, args: &[Ty], number: usize) {
        for piece in pieces(&idiom.code) {
            match piece {
                Piece::Text(text) => self.put(text),
                Piece::Placeholder(name) => match idiom
                    .signature
                    .type_params
                    .iter()
                    .zip(args)
                    .find(|(it, _)| it.name == name)
                {
                    Some((_, arg)) => self.type_in_idiom(arg),
                    None => self.put(&unique(number)),
                },
            }
        }
    }

    fn type_in_idiom(&mut self, ty: &Ty) {
        let is_refined = self.state().types.has_modifier(ty, Modifiers::TYPE_MEMBERS);
        self.with_type_idioms(false, |this| {
            if is_refined {
                this.parenthesized([ty], Self::ty)
            } else {
                this.atomic_type(ty)
            }
        });
    }

    fn with_type_idioms(&mut self, are_used: bool, print: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.state().uses_type_idioms, are_used);
        print(self);
        self.state().uses_type_idioms = before;
    }

    /// The type of a variable, a field, a parameter or a result.
    fn declared_type(&mut self, ty: &Ty) {
        self.with_type_idioms(true, |this| this.ty(ty));
    }

    /// Brackets a type that has an operator or an arrow.
    fn atomic_type(&mut self, ty: &Ty) {
        let types = &self.state().types;
        if matches!(ty, Ty::Union(_) | Ty::Intersection(_))
            || (types.dialect.function_types && types.is_function_type(ty))
        {
            self.parenthesized([ty], Self::ty);
        } else {
            self.ty(ty);
        }
    }

    /// A class's name as code anywhere in the program can use it.
    fn class_path(&mut self, name: &Name) {
        if let Some((package, _)) = name.rsplit_once('.') {
            let is_default = self.is_imported_by_default(package);
            let name = self.state().imported(name, is_default);
            return self.put(name);
        }
        if let Some(outer) = self
            .state()
            .types
            .class(name)
            .and_then(|class| class.outer.as_ref())
        {
            self.out().put_all(&[outer, "."]);
        }
        self.put(name);
    }

    fn class_type(&mut self, name: &Name, args: &[Ty]) {
        let class = self.state().types.class(name);
        let (outer_args, own_args) =
            class.map_or((&[][..], args), |class| class.split_type_args(args));
        match class.and_then(|class| class.outer.as_ref()) {
            Some(outer) => {
                self.put(outer);
                self.type_args(outer_args);
                self.out().put_all(&[".", name]);
            }
            None => self.class_path(name),
        }
        self.type_args(own_args);
    }

    /// `name: Type`, as Kotlin and Scala declare things.
    fn typed_name(&mut self, name: &str, ty: Option<&Ty>) {
        self.put(name);
        if let Some(ty) = ty {
            self.put(": ");
            self.declared_type(ty);
        }
    }

    fn text_of(mut self, ty: &Ty) -> String {
        self.ty(ty);
        std::mem::take(self.out()).finish().trim_end().to_owned()
    }
}

/// The arguments that make the alias stand for `ty`. A wildcard would mean something else there.
fn arguments_of(alias: &Alias, ty: &Ty) -> Option<Vec<Ty>> {
    fn bind(pattern: &Ty, ty: &Ty, found: &mut Substitution) -> bool {
        match pattern {
            Ty::Var(name) => {
                found.bind(name, ty.clone());
                true
            }
            // A type test takes `*`, but not `out Any?`.
            _ if ty.is_star() => pattern.is_star(),
            _ => {
                let mut parts = pattern.parts().iter().zip(ty.parts());
                parts.all(|(pattern, ty)| bind(pattern, ty, found))
            }
        }
    }
    if alias.body.without_null().class_name() != ty.without_null().class_name() {
        return None;
    }
    let mut found = Substitution::default();
    let fits = bind(&alias.body, ty, &mut found);
    let args = found.args(&alias.type_params);
    (fits && !args.iter().any(Ty::is_wildcard) && found.apply(&alias.body) == *ty).then_some(args)
}
