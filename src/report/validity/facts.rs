//! The typing facts of one line of a well-typed program.

use std::collections::{HashMap, HashSet};

use super::conformance::Scope;
use super::locate::Locator;
use model::check::{Report, check_with_types};
use model::dialect::Dialect;
use model::ir::{Class, Expr, Function, Program, Site, Tree, Ty, TypeParam};
use model::types::{Substitution, Types};

pub fn on_line(program: &Program, dialect: &Dialect, line: usize) -> Vec<String> {
    let top = Scope {
        types: Types::new(dialect, program),
        this: None,
    };
    let locator = Locator::new(program, dialect, line);
    // Walks need a tree that they may change, and sites are addresses within that tree.
    let mut walked = program.clone();
    let scopes = scopes(&mut walked, &top);
    let report = check_with_types(&walked, dialect);

    let mut facts = Vec::new();
    for (at, class) in program.classes.iter().enumerate() {
        let methods = class.methods.iter().enumerate();
        for (_, method) in methods.filter(|(index, _)| locator.has_method(at, *index)) {
            facts.extend(overrides(class, method, &top));
        }
    }
    let mut index = 0;
    walked.walk_exprs(&mut |expr| {
        if let (Some(text), Some(scope)) = (locator.expr(index), scopes.get(&Site::of(expr))) {
            facts.extend(type_arguments(expr, text, scope, &report).unwrap_or_default());
            facts.extend(conformance(expr, text, scope, &report));
        }
        index += 1;
    });
    let mut index = 0;
    walked.walk_types(&mut |whole| {
        if let (true, Some(scope)) = (locator.has_type(index), scopes.get(&Site::of(whole))) {
            whole.walk(&mut |ty| {
                let params = scope
                    .types
                    .class_of(ty)
                    .map_or(&[][..], |it| &it.type_params);
                facts.extend(scope.bounds(params, ty.args(), Substitution::default()));
            });
        }
        index += 1;
    });
    let mut seen = HashSet::new();
    facts.retain(|fact| seen.insert(fact.clone()));
    facts
}

/// The scope of each expression and each whole type.
fn scopes<'a>(program: &mut Program, top: &Scope<'a>) -> HashMap<Site, Scope<'a>> {
    let mut scopes = HashMap::new();
    let mut functions = Vec::new();
    for class in &mut program.classes {
        let scope = inside_class(class, top);
        let mut note = |site| drop(scopes.insert(site, scope.clone()));
        class.walk_types(&mut |ty| note(Site::of(ty)));
        for initializer in class.initializers() {
            initializer.walk_exprs(&mut |expr| note(Site::of(expr)));
        }
        functions.extend(class.methods.iter_mut().map(|it| (it, scope.clone())));
    }
    functions.extend(program.functions.iter_mut().map(|it| (it, top.clone())));
    for (function, outer) in functions {
        let scope = with_params(&outer, &function.type_params);
        let mut note = |site| drop(scopes.insert(site, scope.clone()));
        function.walk_types(&mut |ty| note(Site::of(ty)));
        if let Some(body) = &mut function.body {
            body.walk_exprs(&mut |expr| note(Site::of(expr)));
        }
    }
    scopes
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
    report: &Report,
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
            let typing = report.typing(receiver);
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

fn conformance(expr: &Expr, text: &str, scope: &Scope<'_>, report: &Report) -> Option<String> {
    let typing = report.typing(expr)?;
    let own = &typing.own;
    let is_as_due = typing.expected.as_ref() == Some(own);
    let is_obvious = match expr {
        Expr::Constant(_) | Expr::Stub(_) => is_as_due,
        Expr::New { .. } => typing.expected.is_none(),
        _ => false,
    };
    // A conditional's own type differs by language; each branch gets its own sentence.
    if is_obvious || *own == Ty::Unit || !(expr.is_simple() || matches!(expr, Expr::Lambda(_))) {
        return None;
    }
    let rest = match (&typing.expected, own) {
        _ if is_as_due => ", which is the type due".into(),
        (Some(due), _) => format!(
            " where {} is due{}",
            scope.show(due),
            scope.because(own, due)
        ),
        (None, Ty::Var(_)) => scope.because(own, scope.types.upper_class(own)),
        (None, _) => String::new(),
    };
    Some(format!("`{text}` has type {}{rest}.", scope.show(own)))
}
