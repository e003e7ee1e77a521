//! A library's API, and the small part of it that one program gets to use.

mod slice;

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, ensure};
use serde::Deserialize;

pub use slice::{Chain, Slicer, used_part};

use crate::dialect::{Dialect, Feature};
use crate::ir::{Class, Function, Modifiers, Name, Param, Passing, Ty, TypeParam};
use crate::types::Substitution;

const FORMAT_VERSION: u32 = 1;

/// A function or a method, by its indices.
#[derive(Clone, Copy, PartialEq)]
struct Entry {
    class: Option<usize>,
    index: usize,
}

/// Signatures that are safe to call. `docs/libraries.md` says what that leaves out.
#[derive(Default)]
pub struct Api {
    classes: Vec<Class>,
    functions: Vec<Function>,
    class_index: HashMap<Name, usize>,
    /// Where a chain of calls can start. Each is a method's inherited copies, listed more often
    /// the more there is to infer.
    starts: Vec<Vec<Entry>>,
    /// The same for the libraries that the user named.
    given_starts: Vec<Vec<Entry>>,
    /// By the class of their receiver; those for any receiver are under the empty name.
    extensions: HashMap<Name, Vec<usize>>,
    /// Functions, by each class that their result is or inherits.
    producers: HashMap<Name, Vec<usize>>,
}

#[derive(Deserialize)]
struct Model {
    version: u32,
    classes: Vec<Class>,
    functions: Vec<Function>,
}

impl Api {
    pub fn from_json(json: &[u8], dialect: &Dialect) -> Result<Self> {
        let Model {
            version,
            mut classes,
            mut functions,
        } = serde_json::from_slice(json)?;
        ensure!(
            version == FORMAT_VERSION,
            "its format version is {version}, not {FORMAT_VERSION}"
        );
        // A call that cannot return makes the code after it dead.
        let returns = |function: &Function| function.result != Ty::NOTHING;
        functions.retain(returns);
        classes
            .iter_mut()
            .for_each(|class| class.methods.retain(returns));
        // The model does not count an extension's receiver as an argument, and we do.
        functions
            .iter_mut()
            .for_each(|it| it.least_args += usize::from(it.is(Modifiers::EXTENSION)));
        if dialect.has(Feature::Closures) {
            functions.extend(collection_literals());
        }
        let class_index = classes
            .iter()
            .enumerate()
            .map(|(index, class)| (class.name.clone(), index))
            .collect();
        let mut api = Self {
            classes,
            functions,
            class_index,
            ..Self::default()
        };
        let ancestries: Vec<Vec<Ty>> = api
            .classes
            .iter()
            .map(|class| api.ancestors(class))
            .collect();
        api.classes
            .iter_mut()
            .zip(ancestries)
            .for_each(|(class, all)| class.supertypes = all);
        for index in 0..api.functions.len() {
            let host = api.functions[index]
                .host
                .as_ref()
                .and_then(|host| api.class(host));
            api.functions[index].given = host.is_some_and(|class| class.given);
        }
        api.index_functions();
        api.index_starts();
        Ok(api)
    }

    fn class(&self, name: &Name) -> Option<&Class> {
        self.class_index
            .get(name)
            .map(|&index| &self.classes[index])
    }

    fn function(&self, entry: Entry) -> &Function {
        match entry.class {
            Some(class) => &self.classes[class].methods[entry.index],
            None => &self.functions[entry.index],
        }
    }

    /// Nearest first, and each class once.
    fn ancestors(&self, class: &Class) -> Vec<Ty> {
        let mut found = class.supertypes.clone();
        let mut next = 0;
        while let Some(ty) = found.get(next).cloned() {
            next += 1;
            let Some(parent) = ty.class_name().and_then(|name| self.class(name)) else {
                continue;
            };
            let arguments = Substitution::of(&parent.type_params, ty.args());
            for ancestor in &parent.supertypes {
                if found
                    .iter()
                    .all(|known| known.class_name() != ancestor.class_name())
                {
                    found.push(arguments.apply(ancestor));
                }
            }
        }
        found
    }

    fn index_functions(&mut self) {
        let (mut extensions, mut producers) = (
            HashMap::<Name, Vec<usize>>::new(),
            HashMap::<Name, Vec<usize>>::new(),
        );
        for (index, function) in self.functions.iter().enumerate() {
            if function.is(Modifiers::EXTENSION)
                && let Some(receiver) = function.params.first()
            {
                extensions
                    .entry(
                        receiver
                            .ty
                            .without_null()
                            .class_name()
                            .cloned()
                            .unwrap_or_default(),
                    )
                    .or_default()
                    .push(index);
            } else if let Some(class) = function
                .result
                .class_name()
                .and_then(|name| self.class(name))
            {
                // The class's own constructors and factories read best, so they are listed thrice.
                let names = std::iter::repeat_n(&class.name, 3)
                    .chain(class.supertypes.iter().filter_map(Ty::class_name));
                let copies = if function.is(Modifiers::LITERAL) {
                    8
                } else {
                    1
                };
                names.for_each(|name| {
                    producers
                        .entry(name.clone())
                        .or_default()
                        .extend(std::iter::repeat_n(index, copies))
                });
            }
        }
        (self.extensions, self.producers) = (extensions, producers);
    }

    fn index_starts(&mut self) {
        let methods = self.classes.iter().enumerate().flat_map(|(class, owner)| {
            (0..owner.methods.len()).map(move |index| Entry {
                class: Some(class),
                index,
            })
        });
        let functions = (0..self.functions.len()).map(|index| Entry { class: None, index });
        let mut by_origin: BTreeMap<Option<&Name>, Vec<Entry>> = BTreeMap::new();
        for entry in methods.chain(functions) {
            by_origin
                .entry(self.function(entry).origin.as_ref())
                .or_default()
                .push(entry);
        }
        let (mut starts, mut given_starts) = (Vec::new(), Vec::new());
        for copies in by_origin.into_values() {
            let function = self.function(copies[0]);
            let is_given = copies.iter().all(|copy| {
                copy.class
                    .map_or(function.given, |class| self.classes[class].given)
            });
            let list = if is_given {
                &mut given_starts
            } else {
                &mut starts
            };
            list.extend(std::iter::repeat_n(copies, self.interest(function)));
        }
        (self.starts, self.given_starts) = (starts, given_starts);
    }

    fn interest(&self, function: &Function) -> usize {
        let is_functional = |name: &Name| {
            self.class(name)
                .map_or(name.ends_with(['0', '1', '2']), |class| {
                    class.functional.is_some()
                })
        };
        let takes_lambda = function
            .params
            .iter()
            .any(|param| param.ty.class_name().is_some_and(is_functional));
        (1 + usize::from(!function.type_params.is_empty())) * (1 + usize::from(takes_lambda))
    }
}

/// Groovy's `[a, b]` and `[k: v]`, which are typed like calls of these.
fn collection_literals() -> [Function; 2] {
    let literal = |class: &str, names: &[&str], passing| {
        let type_params: Vec<TypeParam> =
            names.iter().map(|name| TypeParam::named(*name)).collect();
        Function {
            name: smol_str::format_smolstr!("{class}#literal"),
            params: type_params
                .iter()
                .map(|param| Param {
                    passing,
                    ..Param::new("", param.ty())
                })
                .collect(),
            result: Ty::Class(
                class.into(),
                type_params.iter().map(TypeParam::ty).collect(),
            ),
            type_params,
            modifiers: Modifiers::LITERAL,
            origin: Some(smol_str::format_smolstr!("{class} literal")),
            ..Function::default()
        }
    };
    [
        literal("java.util.List", &["E"], Passing::Varargs),
        literal("java.util.Map", &["K", "V"], Passing::Plain),
    ]
}
