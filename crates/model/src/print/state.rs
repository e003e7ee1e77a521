//! What a printer keeps track of: imports, and what names mean where it is.

use std::cell::RefCell;
use std::ops::Range;

use super::runner;
use super::writer::Writer;
use crate::ir::Alias;
use crate::ir::{Class, Function, IdiomUse, Modifiers, Name, NodeId, NodeIds, Visibility};
use crate::types::Types;
use subject::source::flags_line;

/// Holds the top-level functions that code may call, in a language that needs a class for them.
pub const MAIN: &str = "Main";

/// Simple names that an import must not take.
const RESERVED: [&str; 13] = [
    "Any",
    "Array",
    "Boolean",
    "Client",
    "Comparable",
    "Double",
    "Int",
    "Long",
    "Main",
    "Number",
    "Object",
    "String",
    "Unit",
];

/// Which declarations a file holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Whole,
    /// All but the clients of a staged program.
    Base,
    Clients,
}

pub struct State<'a> {
    pub part: Part,
    clients: Vec<&'a Function>,
    pub out: Writer,
    pub types: Types<'a>,
    /// Qualified names whose last part now stands for them, and whether that takes an import.
    claimed: Vec<(String, bool)>,
    /// Variables that the source calls otherwise: receivers, and subjects under smart casts.
    pub renamed: Vec<(Name, String)>,
    /// The variable whose methods need no receiver here.
    pub implicit: Option<Name>,
    /// How many implicit receivers are in scope.
    pub receivers: usize,
    /// How many `catch` blocks are open.
    pub handlers: usize,
    local_classes: Vec<Name>,
    /// Off in headers, where an alias could lead back to what is being declared.
    pub uses_aliases: bool,
    /// On in the types of declarations, where an idiom may write a type.
    pub uses_type_idioms: bool,
    /// The file is in Java and the program is not, so none of its idioms can stand here.
    pub is_foreign: bool,
    /// In the order that numbers them.
    idiom_uses: Vec<&'a IdiomUse>,
    pub class: Option<&'a Class>,
    /// The file prints a trace, and so needs the means to.
    pub shows_values: bool,
    /// Gets the place of each node, if anyone asks.
    pub spans: Option<(&'a NodeIds<'a>, &'a RefCell<Vec<Span>>)>,
}

impl<'a> State<'a> {
    pub fn new(types: Types<'a>) -> Self {
        let clients = types.program.clients();
        Self {
            part: if clients.is_empty() {
                Part::Whole
            } else {
                Part::Clients
            },
            clients,
            out: Writer::default(),
            idiom_uses: types.program.idiom_uses().collect(),
            uses_type_idioms: false,
            is_foreign: false,
            types,
            claimed: Vec::new(),
            renamed: Vec::new(),
            implicit: None,
            receivers: 0,
            handlers: 0,
            local_classes: Vec::new(),
            uses_aliases: true,
            class: None,
            shows_values: false,
            spans: None,
        }
    }

    pub fn number_of(&self, used: &IdiomUse) -> usize {
        self.idiom_uses
            .iter()
            .position(|it| std::ptr::eq(*it, used))
            .map_or(0, |it| it + 1)
    }

    /// Whether an import of this name could change what an idiom's text means.
    fn is_in_idiom(&self, name: &str) -> bool {
        self.types.program.used_idioms().any(|it| {
            it.declarations
                .iter()
                .chain(&it.imports)
                .chain([&it.code])
                .any(|text| text.contains(name))
        })
    }

    /// A name for the class of a local. Kotlin gives two of one name, in one function, one JVM name.
    pub fn local_class(&mut self, variable: &Name) -> String {
        let earlier = self
            .local_classes
            .iter()
            .filter(|it| *it == variable)
            .count();
        self.local_classes.push(variable.clone());
        match earlier {
            0 => format!("Local_{variable}"),
            _ => format!("Local{earlier}_{variable}"),
        }
    }

    /// The simple name of a library's class or function, unless another has taken it.
    pub fn imported<'n>(&mut self, qualified: &'n str, is_imported_by_default: bool) -> &'n str {
        let simple = |name: &'n str| name.rsplit('.').next().unwrap_or(name);
        let own = simple(qualified);
        let mut claimed = self.claimed.iter().map(|(name, _)| name);
        match claimed.find(|name| name.rsplit('.').next() == Some(own)) {
            Some(name) if name == qualified => own,
            None if own.len() > 2 && !RESERVED.contains(&own) && !self.is_in_idiom(own) => {
                self.claimed
                    .push((qualified.to_owned(), !is_imported_by_default));
                own
            }
            _ => qualified,
        }
    }

    pub fn import_all(&mut self, package: &str) {
        let import = (format!("{package}.*"), true);
        if !self.claimed.contains(&import) {
            self.claimed.push(import);
        }
    }

    pub fn variable<'s>(&'s self, name: &'s Name) -> &'s str {
        let mut renamed = self.renamed.iter().rev();
        renamed
            .find(|(old, _)| old == name)
            .map_or(name, |(_, new)| new)
    }

    /// The classes of this file that are declared directly in `outer`, or at the top.
    pub fn classes_in(&self, outer: Option<&'a Name>) -> impl Iterator<Item = &'a Class> + use<'a> {
        let classes = if self.part == Part::Clients {
            &[]
        } else {
            &self.types.program.classes[..]
        };
        classes
            .iter()
            .filter(move |class| class.outer.as_ref() == outer && !class.is(Modifiers::JAVA))
    }

    /// The static functions of `host`, or the top-level ones.
    pub fn functions_in(
        &self,
        host: Option<&'a Name>,
    ) -> impl Iterator<Item = &'a Function> + use<'a> {
        let is_here = |it: &&Function| {
            self.clients.iter().any(|client| client.name == it.name) == (self.part == Part::Clients)
        };
        let functions = Vec::from_iter(self.types.program.functions.iter().filter(is_here));
        functions.into_iter().filter(move |function| {
            function.host.as_ref() == host && !function.is(Modifiers::CONSTRUCTOR)
        })
    }

    pub fn aliases(&self) -> &'a [Alias] {
        if self.part == Part::Clients {
            &[]
        } else {
            &self.types.program.aliases
        }
    }

    /// The class for this file's top-level functions, in a language that needs one.
    pub fn holder(&self) -> &'static str {
        if self.part == Part::Clients {
            "Client"
        } else {
            MAIN
        }
    }

    /// Whether the class has static functions or further constructors.
    pub fn hosts_functions(&self, class: &Class) -> bool {
        let mut functions = self.types.program.functions.iter();
        functions.any(|function| function.host.as_ref() == Some(&class.name))
    }

    /// The main file, which also has what it takes to run the program.
    pub fn finish_main(&mut self, package: Option<&str>, end: &str) -> String {
        let of_idioms = self.types.program.used_idioms().flat_map(|it| &it.imports);
        self.claimed.extend(of_idioms.map(|it| (it.clone(), true)));
        let runner = runner::source(&self.types, self.shows_values);
        self.finish(&flags_line(self.types.program.flags()), package, end) + &runner
    }

    /// The whole file. `end` closes a package or an import clause.
    pub fn finish(&mut self, first_line: &str, package: Option<&str>, end: &str) -> String {
        let mut imports: Vec<String> = self
            .claimed
            .drain(..)
            .filter_map(|(name, imports)| imports.then_some(name))
            .collect();
        imports.sort();
        imports.dedup();
        let package: String = package
            .iter()
            .map(|name| format!("package {name}{end}\n\n"))
            .collect();
        let imports: String = imports
            .iter()
            .map(|name| format!("import {name}{end}\n"))
            .collect();
        let gap = if imports.is_empty() { "" } else { "\n" };
        let head = [first_line, &package, &imports, gap].concat();
        if let Some((_, spans)) = self.spans {
            for Span { bytes, .. } in spans.borrow_mut().iter_mut() {
                *bytes = bytes.start + head.len()..bytes.end + head.len();
            }
        }
        head + &std::mem::take(&mut self.out).finish()
    }
}

pub fn modifier(visibility: Visibility) -> &'static str {
    match visibility {
        Visibility::Public => "",
        Visibility::Protected => "protected ",
        Visibility::Private => "private ",
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    /// A class or an alias.
    Declaration,
    /// A function or a field.
    Member,
    Statement,
    Expr,
}

pub struct Span {
    pub id: NodeId,
    pub level: Level,
    pub bytes: Range<usize>,
}
