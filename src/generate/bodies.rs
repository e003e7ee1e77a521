//! Fills in the code, once every signature is known.

use std::cell::RefCell;

use smol_str::format_smolstr;

use super::rules::{self, Goal, RuleUses};
use super::scope::Scope;
use crate::choice::{Choice, ChunkKind, Input, Key};
use crate::dialect::Dialect;
use crate::ir::{Block, Function, Name, Program, Stmt, Ty};

/// A function with a body, by its indices in the program.
#[derive(Clone, Copy)]
pub enum Home {
    Function(usize),
    Method(usize, usize),
}

/// A declaration that gets a statement of its own, so that none goes unused.
#[derive(Clone, Copy)]
pub enum Use {
    Class(usize),
    Field(usize, usize),
    Method(usize, usize),
    Function(usize),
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
    bodies: Vec<(Home, Option<Choice<'a>>)>,
    statements: Vec<PlannedStatement<'a>>,
    initializers: Vec<(usize, usize, Choice<'a>)>,
    super_calls: Vec<(usize, Choice<'a>)>,
}

impl Home {
    fn function(self, program: &Program) -> &Function {
        match self {
            Home::Function(index) => &program.functions[index],
            Home::Method(class, index) => &program.classes[class].methods[index],
        }
    }

    fn function_mut(self, program: &mut Program) -> &mut Function {
        match self {
            Home::Function(index) => &mut program.functions[index],
            Home::Method(class, index) => &mut program.classes[class].methods[index],
        }
    }

    fn key_and_weight(self, program: &Program) -> (u64, u32) {
        let name = &self.function(program).name;
        match self {
            Home::Function(_) => (name.key(), 6),
            Home::Method(class, _) => ((&program.classes[class].name, name).key(), 1),
        }
    }
}

impl<'a> Plan<'a> {
    pub fn add_body(&mut self, home: Home, result: Option<Choice<'a>>) {
        self.bodies.push((home, result));
    }

    pub fn add_use(&mut self, used: Use, name: Name, choice: Choice<'a>) {
        self.statements.push(PlannedStatement {
            uses: Some(used),
            name,
            choice: choice.at("use"),
        });
    }

    pub fn add_initializer(&mut self, class: usize, field: usize, choice: Choice<'a>) {
        self.initializers.push((class, field, choice));
    }

    pub fn add_super_call(&mut self, class: usize, choice: Choice<'a>) {
        self.super_calls.push((class, choice));
    }

    pub fn build(
        mut self,
        input: &'a Input,
        dialect: &Dialect,
        program: &mut Program,
        uses: &RefCell<RuleUses>,
    ) {
        self.statements.extend(
            input
                .of_kind(ChunkKind::Statement)
                .map(|chunk| PlannedStatement {
                    uses: None,
                    name: format_smolstr!("v{}", chunk.label),
                    choice: chunk.choice(),
                }),
        );
        let homes: Vec<(u64, u32)> = self
            .bodies
            .iter()
            .map(|(home, _)| home.key_and_weight(program))
            .collect();
        let home_of = |planned: &PlannedStatement<'_>| {
            planned
                .choice
                .at("home")
                .ranked(0..homes.len(), |&body| homes[body])
                .next()
        };
        let placed: Vec<_> = self
            .statements
            .iter()
            .map(|planned| (home_of(planned), planned))
            .collect();
        for (index, &(home, result)) in self.bodies.iter().enumerate() {
            let statements = placed
                .iter()
                .filter(|(at, _)| *at == Some(index))
                .map(|(_, planned)| *planned);
            let block = body(
                body_scope(home, dialect, program, uses),
                statements,
                result,
                &home.function(program).result,
            );
            home.function_mut(program).body = Some(block);
        }
        for (class, field, choice) in self.initializers {
            let owner = &program.classes[class];
            let scope = Scope::new(dialect, program, &owner.type_params, uses);
            let value = rules::expr(&scope, choice, Goal::outermost(&owner.fields[field].ty)).expr;
            program.classes[class].fields[field].initializer = Some(value);
        }
        for (class, choice) in self.super_calls {
            let owner = &program.classes[class];
            let mut scope = Scope::new(dialect, program, &owner.type_params, uses);
            let Some(parent) = scope.types().superclass(owner) else {
                continue;
            };
            owner
                .constructor_fields()
                .for_each(|field| scope.declare(&field.name, &field.ty, false));
            let params = scope.types().constructor_params(parent);
            program.classes[class].super_args =
                rules::arguments(&scope, choice, params.into_iter(), Goal::outermost(parent));
        }
    }
}

fn body_scope<'a>(
    home: Home,
    dialect: &'a Dialect,
    program: &'a Program,
    uses: &'a RefCell<RuleUses>,
) -> Scope<'a> {
    let function = home.function(program);
    let mut scope = Scope::new(dialect, program, &function.type_params, uses);
    scope.function = Some(&function.name);
    if let Home::Method(class, _) = home {
        scope
            .picker
            .types
            .params
            .extend_from_slice(&program.classes[class].type_params);
        scope.this = Some(program.classes[class].own_type());
    }
    function
        .params
        .iter()
        .for_each(|param| scope.declare(&param.name, &param.ty, false));
    scope
}

fn body<'p>(
    mut scope: Scope<'_>,
    planned: impl Iterator<Item = &'p PlannedStatement<'p>>,
    result: Option<Choice<'_>>,
    result_type: &Ty,
) -> Block {
    let statements = planned
        .filter_map(|planned| statement(&mut scope, planned))
        .collect();
    let result = result.filter(|_| *result_type != Ty::Unit);
    Block {
        statements,
        result: result.map(|choice| rules::expr(&scope, choice, Goal::outermost(result_type)).expr),
    }
}

/// A declaration cannot be used where no type in scope meets its F-bounds.
fn statement(scope: &mut Scope<'_>, planned: &PlannedStatement<'_>) -> Option<Stmt> {
    let PlannedStatement { uses, name, choice } = planned;
    let (classes, goal) = (scope.types().classes, Goal::outermost(&Ty::Top));
    let value = match *uses {
        None => return Some(rules::statement(scope, *choice, name, 1)),
        Some(Use::Class(class)) => rules::construct(scope, *choice, &classes[class], goal),
        Some(Use::Field(class, field)) => rules::read_field(
            scope,
            *choice,
            &classes[class],
            &classes[class].fields[field],
            goal,
        ),
        Some(Use::Method(class, method)) => rules::call_method(
            scope,
            *choice,
            &classes[class],
            &classes[class].methods[method],
            goal,
        ),
        Some(Use::Function(function)) => {
            rules::call_function(scope, *choice, &scope.functions[function], goal)
        }
    };
    Some(rules::bind(scope, choice.at("bind"), name, value?))
}
