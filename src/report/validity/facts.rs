//! The typing facts of one line of a well-typed program.

use std::collections::HashSet;

use super::conformance::Scope;
use model::check::Typings;
use model::dialect::Dialect;
use model::ir::{Class, Expr, Function, Node, NodeId, NodeMut, Program, Tree, Ty, TypeParam};
use model::print::{Layout, print};
use model::types::{Substitution, Types};

pub fn on_line(program: &Program, dialect: &Dialect, line: usize) -> Vec<String> {
    let top = Scope {
        types: Types::new(dialect, program),
        this: None,
    };
    let (typings, layout) = (
        Typings::of(program, dialect),
        Layout::of(program, dialect, None),
    );
    let is_on_line = |id| layout.line(id) == Some(line as u32);
    let mut facts = Vec::new();
    let mut parts = Vec::new();
    for class in &program.classes {
        let scope = inside_class(class, &top);
        for method in class
            .methods
            .iter()
            .filter(|it| is_on_line(typings.ids.of(*it)))
        {
            facts.extend(overrides(class, method, &top));
        }
        let own = class.nodes().take_while(|it| !matches!(it, Node::Function(method) if class.methods.first().is_some_and(|it| std::ptr::eq(it, *method))));
        parts.extend(own.map(|it| (it, scope.clone())));
        for method in &class.methods {
            parts.extend(
                method
                    .nodes()
                    .map(|it| (it, with_params(&scope, &method.type_params))),
            );
        }
    }
    for function in &program.functions {
        parts.extend(
            function
                .nodes()
                .map(|it| (it, with_params(&top, &function.type_params))),
        );
    }
    for (node, scope) in &parts {
        if let Node::Expr(expr) = node
            && let id = typings.ids.of(*expr)
            && let Some(text) = layout.text(id).filter(|_| is_on_line(id))
        {
            facts.extend(type_arguments(expr, text, scope, &typings).unwrap_or_default());
            facts.extend(conformance(expr, text, scope, &typings));
        }
    }
    for (node, scope) in &parts {
        if let Node::Ty(whole) = node
            && shows_type(program, dialect, typings.ids.of(*whole), line)
        {
            for ty in whole.with_parts() {
                let params = scope
                    .types
                    .class_of(ty)
                    .map_or(&[][..], |it| &it.type_params);
                facts.extend(scope.bounds(params, ty.args(), Substitution::default()));
            }
        }
    }
    let mut seen = HashSet::new();
    facts.retain(|fact| seen.insert(fact.clone()));
    facts
}

/// Whether a type is written on the line, with arguments. A marker in their place tells.
fn shows_type(program: &Program, dialect: &Dialect, ty: NodeId, line: usize) -> bool {
    const MARKER: &str = "\u{1}";
    let mut marked = program.clone();
    marked.edit(ty, |node| {
        if let NodeMut::Ty(Ty::Class(_, args)) = node {
            args.fill(Ty::Var(MARKER.into()));
        }
    });
    print(&marked, dialect)
        .lines()
        .position(|it| it.contains(MARKER))
        == line.checked_sub(1)
}

fn inside_class<'a>(class: &Class, top: &Scope<'a>) -> Scope<'a> {
    Scope {
        this: Some(class.own_type()),
        ..with_params(top, &class.type_params)
    }
}

fn with_params<'a>(outer: &Scope<'a>, params: &[TypeParam]) -> Scope<'a> {
    Scope {
        types: outer.types.with(params),
        ..outer.clone()
    }
}

fn overrides(class: &Class, method: &Function, top: &Scope<'_>) -> Vec<String> {
    let scope = with_params(&inside_class(class, top), &method.type_params);
    let own_params: Vec<Ty> = method.type_params.iter().map(TypeParam::ty).collect();
    let describe = |parent: &Ty| {
        let inherited = scope.types.method(parent, &method.name)?;
        let declared = inherited.declared;
        let substitution = inherited
            .substitution
            .and(&declared.type_params, &own_params);
        let show = |ty| scope.show(&substitution.apply(ty));
        let params: Vec<String> = declared.params.iter().map(|it| show(&it.ty)).collect();
        Some(format!(
            "`{}` overrides the method of {}, which there takes ({}) and returns {}{}.",
            method.name,
            scope.show(parent),
            params.join(", "),
            show(&declared.result),
            scope.because(&method.result, &substitution.apply(&declared.result))
        ))
    };
    class.supertypes.iter().filter_map(describe).collect()
}

/// What inference must find for a call or a construction, and how its type arguments meet bounds.
fn type_arguments(
    expr: &Expr,
    text: &str,
    scope: &Scope<'_>,
    typings: &Typings<'_>,
) -> Option<Vec<String>> {
    let (params, outer, args) = match expr {
        Expr::New {
            class, type_args, ..
        } => {
            let params = &scope.types.class(class)?.type_params;
            (params, Substitution::default(), type_args)
        }
        Expr::Call {
            receiver: Some(receiver),
            name,
            type_args,
            ..
        } => {
            let typing = typings.get(receiver);
            let owner = typing.map(|it| &it.own).or(scope.this.as_ref())?;
            let method = scope.types.method(owner, name)?;
            (&method.declared.type_params, method.substitution, type_args)
        }
        Expr::Call {
            name, type_args, ..
        } => {
            let function = scope.types.function(name)?;
            (&function.type_params, Substitution::default(), type_args)
        }
        _ => return None,
    };
    let mut facts = Vec::new();
    if args.omitted && !params.is_empty() {
        let solve =
            |(param, arg): (&TypeParam, _)| format!("{} for `{}`", scope.show(arg), param.name);
        let solution: Vec<String> = params.iter().zip(&args.intended).map(solve).collect();
        let solution = solution.join(" and ");
        facts.push(format!("In `{text}`, inference must find {solution}."));
    }
    facts.extend(scope.bounds(params, &args.intended, outer));
    Some(facts)
}

fn conformance(
    expr: &Expr,
    text: &str,
    scope: &Scope<'_>,
    typings: &Typings<'_>,
) -> Option<String> {
    let typing = typings.get(expr)?;
    let own = &typing.own;
    let is_as_expected = typing.expected.as_ref() == Some(own);
    let is_obvious = match expr {
        Expr::Constant(_) | Expr::Stub(_) => is_as_expected,
        Expr::New { .. } => typing.expected.is_none(),
        _ => false,
    };
    // A conditional's own type differs by language; each branch gets its own sentence.
    if is_obvious || *own == Ty::Unit || !(expr.is_simple() || matches!(expr, Expr::Lambda(_))) {
        return None;
    }
    let rest = match (&typing.expected, own) {
        _ if is_as_expected => ", which is the type expected".into(),
        (Some(expected), _) => format!(
            " where {} is expected{}",
            scope.show(expected),
            scope.because(own, expected)
        ),
        (None, Ty::Var(_)) => scope.because(own, scope.types.upper_class(own)),
        (None, _) => String::new(),
    };
    Some(format!("`{text}` has type {}{rest}.", scope.show(own)))
}
