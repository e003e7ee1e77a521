//! Fills in the code, once every signature is known.

use std::cell::RefCell;

use super::choose;
use super::goal::{Goal, Typed};
use super::pick::Picker;
use super::rules::{self};
use super::scope::RuleUses;
use super::scope::{Origin, Scope, Shared};
use super::setting::Setting;
use crate::choice::{Choice, Key};
use crate::ir::{
    Annotation, Arg, Block, Class, ENTRY, Expr, Function, Modifiers, Name, Program, Stmt, Ty,
    Visibility,
};
use crate::library::Chain;

/// Gives statements a home that no other chunk can take away.
pub const TEST_FUNCTION: Name = Name::new_inline("test");

/// A function with a body, by its indices in the program.
#[derive(Clone, Copy)]
pub enum BodyOwner {
    Function(usize),
    Method(usize, usize),
}

/// A declaration that gets a statement of its own, so that none goes unused.
pub enum Use {
    Class(usize),
    Field(usize, usize),
    Method(usize, usize),
    Function(usize),
    Chain(Chain),
    /// A file of idioms.
    Feature(Name),
}

struct PlannedStatement<'a> {
    uses: Option<Use>,
    /// For the variable that it may declare.
    name: Name,
    choice: Choice<'a>,
}

/// The code that the declarations asked for, each piece with the chunk that decides it.
#[derive(Default)]
pub struct Plan<'a> {
    bodies: Vec<(BodyOwner, Option<Choice<'a>>)>,
    /// They come before `statements`, which can then use their variables.
    uses: Vec<PlannedStatement<'a>>,
    statements: Vec<PlannedStatement<'a>>,
    initializers: Vec<(usize, usize, Choice<'a>)>,
    super_calls: Vec<(usize, Choice<'a>)>,
    constructors: Vec<(usize, Choice<'a>)>,
}

impl BodyOwner {
    pub fn function(self, program: &Program) -> &Function {
        match self {
            BodyOwner::Function(index) => &program.functions[index],
            BodyOwner::Method(class, index) => &program.classes[class].methods[index],
        }
    }

    pub fn class(self) -> Option<usize> {
        match self {
            BodyOwner::Function(_) => None,
            BodyOwner::Method(class, _) => Some(class),
        }
    }

    fn function_mut(self, program: &mut Program) -> &mut Function {
        match self {
            BodyOwner::Function(index) => &mut program.functions[index],
            BodyOwner::Method(class, index) => &mut program.classes[class].methods[index],
        }
    }

    fn key_and_weight(self, program: &Program) -> (u64, u32) {
        let function = self.function(program);
        let name = &function.name;
        match self {
            // What stands there sees the other declarations through their classes.
            BodyOwner::Function(_) if program.is_staged && *name == TEST_FUNCTION => {
                (name.key(), 200)
            }
            // Statements would keep Kotlin from inferring the result.
            BodyOwner::Function(_) if function.infers_result || function.is(Modifiers::GIVEN) => {
                (name.key(), 2)
            }
            BodyOwner::Function(_) => (name.key(), 6),
            BodyOwner::Method(class, _) => ((&program.classes[class].name, name).key(), 1),
        }
    }
}

impl PlannedStatement<'_> {
    fn suits_entry(&self, program: &Program) -> bool {
        let mut used = self.uses.iter();
        used.any(|it| it.confined_to(program).is_none() && !matches!(it, Use::Class(_)))
    }
}

impl Use {
    /// The class outside which the member is out of reach.
    fn confined_to(&self, program: &Program) -> Option<usize> {
        let (class, visibility) = match *self {
            Use::Field(class, field) => (class, program.classes[class].fields[field].visibility),
            Use::Method(class, method) => {
                (class, program.classes[class].methods[method].visibility)
            }
            _ => return None,
        };
        (visibility != Visibility::Public).then_some(class)
    }

    /// A declaration cannot be used where no type in scope meets its F-bounds.
    fn build(&self, scope: &Scope<'_>, choice: Choice<'_>) -> Option<Typed> {
        let (
            Program {
                classes, functions, ..
            },
            goal,
        ) = (scope.types().program, Goal::outermost(&Ty::Top));
        match *self {
            Use::Class(class) => rules::instantiate_class(scope, choice, &classes[class], goal),
            Use::Field(class, field) => rules::read_field(
                scope,
                choice,
                &classes[class],
                &classes[class].fields[field],
                goal,
            ),
            Use::Method(class, method) => rules::call_method(
                scope,
                choice,
                &classes[class],
                &classes[class].methods[method],
                goal,
            ),
            Use::Function(function) => {
                rules::call_function(scope, choice, &functions[function], goal)
            }
            Use::Feature(ref name) => rules::use_feature(scope, choice, name),
            Use::Chain(ref chain) => rules::call_chain(scope, choice, chain),
        }
    }
}

impl<'a> Plan<'a> {
    pub fn add_body(&mut self, home: BodyOwner, result: Option<Choice<'a>>) {
        self.bodies.push((home, result));
    }

    pub fn add_use(&mut self, used: Use, name: Name, choice: Choice<'a>) {
        self.uses.push(PlannedStatement {
            uses: Some(used),
            name,
            choice: choice.at("use"),
        });
    }

    pub fn add_statement(&mut self, uses: Option<Use>, name: Name, choice: Choice<'a>) {
        self.statements
            .push(PlannedStatement { uses, name, choice });
    }

    pub fn add_initializer(&mut self, class: usize, field: usize, choice: Choice<'a>) {
        self.initializers.push((class, field, choice));
    }

    pub fn add_super_call(&mut self, class: usize, choice: Choice<'a>) {
        self.super_calls.push((class, choice));
    }

    pub fn add_constructor(&mut self, function: usize, choice: Choice<'a>) {
        self.constructors.push((function, choice));
    }

    pub(super) fn build(self, setting: Setting<'_>, program: &mut Program) -> RuleUses {
        let shared = RefCell::default();
        self.build_bodies(setting, program, &shared);
        let entry = setting
            .is_runnable
            .then(|| self.entry(setting, program, &shared));
        for (class, field, choice) in self.initializers {
            let owner = &program.classes[class];
            let scope = class_scope(owner, setting, program, &shared);
            let value = choose::expr(&scope, choice, Goal::outermost(&owner.fields[field].ty)).expr;
            program.classes[class].fields[field].initializer = Some(value);
        }
        for (class, choice) in self.super_calls {
            let owner = &program.classes[class];
            let mut scope = class_scope(owner, setting, program, &shared);
            owner
                .declared_parameters()
                .for_each(|field| scope.declare(&field.name, &field.ty, Origin::Parameter));
            program.classes[class].super_args = match scope.types().superclass(owner) {
                Some(parent) if owner.is(Modifiers::JAVA) => scope
                    .types()
                    .constructor_params(parent)
                    .iter()
                    .map(Expr::stub)
                    .collect(),
                Some(parent) => {
                    rules::constructor_arguments(&scope, choice, parent, Goal::outermost(parent))
                }
                None => Vec::new(),
            };
        }
        for (index, choice) in self.constructors {
            let mut scope = body_scope(BodyOwner::Function(index), setting, program, &shared);
            scope.class = scope.types().class_of(&program.functions[index].result);
            let ty = &program.functions[index].result;
            let args = rules::constructor_arguments(&scope, choice, ty, Goal::outermost(ty));
            let class = ty.class_name().cloned().unwrap_or_default();
            let call = Expr::New {
                class,
                type_args: Annotation::written(ty.args().to_vec()),
                args: Arg::all_positional(args),
            };
            program.functions[index].body = Some(Block::returning(call));
        }
        let Shared {
            uses, referents, ..
        } = shared.into_inner();
        program.functions.extend(referents.into_iter().chain(entry));
        uses
    }

    /// Uses each public function and member, and calls the home of all other statements.
    fn entry(&self, setting: Setting<'_>, program: &Program, shared: &RefCell<Shared>) -> Function {
        let mut scope = Scope::new(&rules::RULES, Picker::new(setting, program), shared);
        let mut statements = Vec::new();
        for planned in self.uses.iter().filter(|it| it.suits_entry(program)) {
            statements.extend(statement(&mut scope, planned));
        }
        statements.push(Stmt::Eval(Expr::Call {
            receiver: None,
            name: TEST_FUNCTION,
            type_args: Annotation::written(Vec::new()),
            args: Vec::new(),
        }));
        Function {
            name: ENTRY,
            result: Ty::Unit,
            body: Some(Block {
                statements,
                result: None,
            }),
            ..Function::default()
        }
    }

    fn build_bodies(&self, setting: Setting<'_>, program: &mut Program, shared: &RefCell<Shared>) {
        let homes: Vec<(u64, u32)> = self
            .bodies
            .iter()
            .map(|(home, _)| home.key_and_weight(program))
            .collect();
        let home_of = |planned: &PlannedStatement<'_>| {
            let class = planned
                .uses
                .as_ref()
                .and_then(|used| used.confined_to(program));
            let within_reach = (0..homes.len())
                .filter(|&body| class.is_none() || self.bodies[body].0.class() == class);
            planned
                .choice
                .at("home")
                .ranked(within_reach, |&body| homes[body])
                .next()
        };
        let placed: Vec<_> = self
            .uses
            .iter()
            .chain(&self.statements)
            .filter(|planned| !(setting.is_runnable && planned.suits_entry(program)))
            .map(|planned| (home_of(planned), planned))
            .collect();
        for (index, &(home, result)) in self.bodies.iter().enumerate() {
            let function = home.function(program);
            let mut scope = body_scope(home, setting, program, shared);
            let planned = placed.iter().filter(|(at, _)| *at == Some(index));
            let statements = planned
                .filter_map(|(_, planned)| statement(&mut scope, planned))
                .collect();
            let value = |choice: Choice<'_>| {
                choose::expr(&scope, choice, Goal::outermost(&function.result)).expr
            };
            let block = Block {
                statements,
                result: result.filter(|_| function.result != Ty::Unit).map(value),
            };
            // A default sees no parameter, and no `this`.
            scope.locals.clear();
            let last = function
                .params
                .last()
                .filter(|param| param.default.is_some());
            let default = last.zip(result).map(|(param, choice)| {
                choose::expr(&scope, choice.at("default"), Goal::shallow(&param.ty)).expr
            });
            let function = home.function_mut(program);
            function.body = Some(block);
            if let Some(last) = function.params.last_mut() {
                last.default = default;
            }
        }
    }
}

/// For code that runs before the class's `this` exists.
fn class_scope<'a>(
    class: &'a Class,
    setting: Setting<'a>,
    program: &'a Program,
    shared: &'a RefCell<Shared>,
) -> Scope<'a> {
    Scope {
        class: Some(class),
        ..Scope::new(
            &rules::RULES,
            Picker::inside(setting, program, class),
            shared,
        )
    }
}

fn body_scope<'a>(
    home: BodyOwner,
    setting: Setting<'a>,
    program: &'a Program,
    shared: &'a RefCell<Shared>,
) -> Scope<'a> {
    let (function, class) = (
        home.function(program),
        home.class().map(|class| &program.classes[class]),
    );
    shared.borrow_mut().smart_cast.clear();
    let picker = class.map_or_else(
        || Picker::new(setting, program),
        |class| Picker::inside(setting, program, class),
    );
    let mut scope = Scope {
        function: Some(function),
        this: class.map(|class| class.own_type()),
        class,
        ..Scope::new(&rules::RULES, picker, shared)
    };
    scope
        .picker
        .types
        .params
        .extend_from_slice(&function.type_params);
    scope.declare_params(&function.params);
    scope
}

fn statement(scope: &mut Scope<'_>, planned: &PlannedStatement<'_>) -> Option<Stmt> {
    let PlannedStatement { uses, name, choice } = planned;
    match uses {
        None => Some(choose::statement(scope, *choice, name, 1)),
        Some(used) => used
            .build(scope, *choice)
            .map(|value| rules::bind(scope, choice.at("bind"), name, value)),
    }
}
