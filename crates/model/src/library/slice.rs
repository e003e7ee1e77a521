//! Cuts out of a library what a few chains of calls need.

use std::collections::BTreeSet;

use super::{Api, Entry};
use crate::choice::Choice;
use crate::ir::{
    Class, Expr, Function, Library, Modifiers, Name, Node, Program, Stmt, Tree, Ty, TypeParam,
};

/// Calls of which each can take the one before as its receiver. A method comes with its class.
pub type Chain = Vec<(Option<Name>, Name)>;

pub struct Slicer<'a> {
    api: &'a Api,
    entries: Vec<Entry>,
}

impl<'a> Slicer<'a> {
    pub fn new(api: &'a Api) -> Self {
        Self {
            api,
            entries: Vec::new(),
        }
    }

    pub fn chain(&mut self, choice: Choice<'_>) -> Chain {
        let api = self.api;
        let is_given = !api.given_starts.is_empty() && choice.at("given").percent(70);
        let starts = if is_given {
            &api.given_starts
        } else {
            &api.starts
        };
        let start = choice
            .at("start")
            .one_of(starts)
            .and_then(|copies| self.copy(choice.at("copy"), copies));
        let length = choice.at("length").among(&[1, 1, 2, 2, 3]);
        let mut step = 0usize;
        let next = |entry: &Entry| {
            step += 1;
            self.successor(choice.at(("link", step)), api.function(*entry))
        };
        let links: Vec<Entry> = std::iter::successors(start, next).take(length).collect();
        for (index, &link) in links.iter().enumerate() {
            self.add(link);
            self.add_producers(choice.at(("producers", index)), link, index == 0);
        }
        let name = |link: &Entry| {
            (
                link.class.map(|class| api.classes[class].name.clone()),
                api.function(*link).name.clone(),
            )
        };
        links.iter().map(name).collect()
    }

    /// Half the time that of the declaring class, which is the one that people use.
    fn copy(&self, choice: Choice<'_>, copies: &[Entry]) -> Option<Entry> {
        let declares = |entry: &&Entry| {
            let (origin, class) = (self.api.function(**entry).origin.as_ref(), entry.class);
            origin.zip(class).is_some_and(|(origin, class)| {
                origin
                    .strip_prefix(self.api.classes[class].name.as_str())
                    .is_some_and(|rest| rest.starts_with('.'))
            })
        };
        let declared = copies
            .iter()
            .find(declares)
            .filter(|_| choice.at("declared").percent(50));
        declared.or_else(|| choice.one_of(copies)).copied()
    }

    fn successor(&self, choice: Choice<'_>, function: &Function) -> Option<Entry> {
        let api = self.api;
        let name = function.result.class_name()?;
        let class = api.class_index.get(name).copied();
        let ancestors = class
            .iter()
            .flat_map(|&class| &api.classes[class].supertypes)
            .filter_map(Ty::class_name);
        let extensions: Vec<&[usize]> = ancestors
            .chain([name])
            .filter_map(|name| api.extensions.get(name).map(Vec::as_slice))
            .collect();
        let methods = class.map_or(0, |class| api.classes[class].methods.len());
        let candidate = |attempt: usize| {
            let choice = choice.at(attempt);
            let count = methods + extensions.iter().map(|list| list.len()).sum::<usize>();
            let index = choice.below(count)?;
            match index.checked_sub(methods) {
                None => Some(Entry { class, index }),
                Some(index) => extensions
                    .iter()
                    .copied()
                    .flatten()
                    .nth(index)
                    .map(|&index| Entry { class: None, index }),
            }
        };
        (0..2)
            .filter_map(candidate)
            .max_by_key(|&entry| api.interest(api.function(entry)))
    }

    /// Ways to get a receiver and arguments, so that they need not be stubs.
    fn add_producers(&mut self, choice: Choice<'_>, entry: Entry, needs_receiver: bool) {
        let api = self.api;
        let function = api.function(entry);
        let receiver = entry
            .class
            .filter(|_| needs_receiver)
            .map(|class| &api.classes[class].name);
        let params = function.params.iter().skip(usize::from(
            !needs_receiver && function.is(Modifiers::EXTENSION),
        ));
        for name in receiver
            .into_iter()
            .chain(params.filter_map(|param| param.ty.class_name()))
        {
            let takes_lambda = api
                .class(name)
                .is_some_and(|class| class.functional.is_some());
            let producers = api
                .producers
                .get(name)
                .filter(|_| !takes_lambda || Some(name) == receiver || choice.at(name).percent(20));
            let drawn = (0..2usize)
                .filter_map(|attempt| choice.at((name, attempt)).one_of(producers?).copied());
            if let Some(index) = drawn.min_by_key(|&index| api.functions[index].params.len()) {
                self.add(Entry { class: None, index });
            }
        }
    }

    fn add(&mut self, entry: Entry) {
        if !self.entries.contains(&entry) {
            self.entries.push(entry);
        }
    }

    /// `also` names a class to include although no signature mentions it.
    pub fn finish(self, also: Option<&Name>) -> Library {
        let api = self.api;
        let methods = self
            .entries
            .iter()
            .filter_map(|&entry| Some((&api.classes[entry.class?].name, api.function(entry))));
        let functions = self
            .entries
            .iter()
            .filter(|entry| entry.class.is_none())
            .map(|&entry| api.function(entry));
        cut(
            &|name| api.class(name),
            also.into_iter().cloned().collect(),
            methods.collect(),
            functions.collect(),
        )
    }
}

/// The part of its library that a finished program needs.
pub fn used_part(program: &Program, also: &Name) -> Library {
    let library = program.library.clone();
    let (mut classes, mut called) = (Vec::new(), BTreeSet::new());
    program.visit(&mut |node| match node {
        Node::Ty(ty) => note_classes(ty, &mut classes),
        Node::Expr(Expr::New { class, .. }) => classes.push(class.clone()),
        Node::Expr(Expr::Call { name, .. }) => drop(called.insert(name.clone())),
        Node::Expr(Expr::Idiom(used)) => used
            .idiom
            .signature
            .types()
            .for_each(|ty| note_classes(ty, &mut classes)),
        Node::Stmt(Stmt::For { .. }) => classes.push(also.clone()),
        _ => {}
    });
    let is_called = |function: &Function| called.contains(&function.name);
    let methods = library.classes.iter().flat_map(|class| {
        class
            .methods
            .iter()
            .map(move |method| (&class.name, method))
    });
    let methods = methods.filter(|(_, method)| is_called(method)).collect();
    let functions = library
        .functions
        .iter()
        .filter(|function| is_called(function))
        .collect();
    cut(
        &|name| library.classes.iter().find(|class| class.name == *name),
        classes,
        methods,
        functions,
    )
}

/// The classes that all these mention, each with just the given methods and the one for lambdas,
/// and with just the ancestors that are there anyway.
fn cut<'l>(
    find: &dyn Fn(&Name) -> Option<&'l Class>,
    mut names: Vec<Name>,
    methods: Vec<(&Name, &Function)>,
    functions: Vec<&Function>,
) -> Library {
    names.extend(methods.iter().map(|(class, _)| (*class).clone()));
    for function in functions
        .iter()
        .chain(methods.iter().map(|(_, method)| method))
    {
        note_signature(function, &mut names);
    }
    let mut kept: Vec<(&Class, Option<&Function>)> = Vec::new();
    while let Some(name) = names.pop() {
        let Some(class) = find(&name).filter(|_| kept.iter().all(|(class, _)| class.name != name))
        else {
            continue;
        };
        let single = class
            .functional
            .as_ref()
            .and_then(|name| class.methods.iter().find(|method| method.name == *name));
        note_bounds(&class.type_params, &mut names);
        single
            .into_iter()
            .for_each(|method| note_signature(method, &mut names));
        kept.push((class, single));
    }
    kept.sort_by_key(|(class, _)| &class.name);
    let is_missing = |ty: &Ty| {
        ty.class_name().is_some_and(|name| {
            name.contains('.') && kept.iter().all(|(class, _)| class.name != *name)
        })
    };
    let classes = kept.iter().map(|&(class, single)| {
        let own = methods.iter().filter(|(owner, method)| {
            **owner == class.name && Some(&method.name) != class.functional.as_ref()
        });
        Class {
            type_params: class.type_params.clone(),
            supertypes: class
                .supertypes
                .iter()
                .filter(|ty| !ty.any(&is_missing))
                .cloned()
                .collect(),
            methods: single
                .into_iter()
                .chain(own.map(|(_, method)| *method))
                .cloned()
                .collect(),
            functional: class.functional.clone().filter(|_| single.is_some()),
            given: class.given,
            idiom: class.idiom.clone(),
            ..Class::new(class.name.clone(), class.kind)
        }
    });
    Library {
        classes: classes.collect(),
        functions: functions.into_iter().cloned().collect(),
    }
}

fn note_signature(function: &Function, names: &mut Vec<Name>) {
    note_bounds(&function.type_params, names);
    function
        .params
        .iter()
        .for_each(|param| note_classes(&param.ty, names));
    note_classes(&function.result, names);
}

fn note_bounds(params: &[TypeParam], names: &mut Vec<Name>) {
    params
        .iter()
        .flat_map(|param| param.lower.iter().chain([&param.bound]))
        .for_each(|ty| note_classes(ty, names));
}

fn note_classes(ty: &Ty, names: &mut Vec<Name>) {
    names.extend(ty.class_name().filter(|_| ty.is_library()).cloned());
    ty.parts().iter().for_each(|part| note_classes(part, names));
}
