//! Faults in code that are no mismatch of two types.

use super::{Context, offers};
use crate::check::Typings;
use crate::ir::{
    Annotation, Arg, ClassKind, Constant, Expr, Name, NodeIds, Program, Stmt, Tree, Ty, Visibility,
};

pub fn arity(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let calls = offers(program, |expr| {
        matches!(expr, Expr::Call { .. } | Expr::New { .. }).then_some(())
    });
    let (index, ()) = context.pick("call", calls)?;
    let is_short = context.choice.at("short").percent(50);
    program.edit_expr(index, |expr| {
        if let Expr::Call { args, .. } | Expr::New { args, .. } = expr
            && args.pop_if(|_| is_short).is_none()
        {
            args.push(Arg::Positional(Expr::Constant(Constant::Int(1))));
        }
    });
    Some(())
}

pub fn hidden_member(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let used = offers(program, |expr| match expr {
        Expr::Field { name, .. }
        | Expr::Call {
            name,
            receiver: Some(_),
            ..
        } => Some(name.clone()),
        _ => None,
    });
    let (_, name) = context.pick("member", used)?;
    let visibility = context
        .choice
        .at("visibility")
        .among(&[Visibility::Private, Visibility::Protected]);
    for class in &mut program.classes {
        let fields = class.fields.iter_mut().filter(|field| field.name == name);
        fields.for_each(|field| field.visibility = visibility);
        let methods = class
            .methods
            .iter_mut()
            .filter(|method| method.name == name);
        methods.for_each(|method| method.visibility = visibility);
    }
    Some(())
}

/// Assigns to a variable or a field that the code reads or assigns, and makes that immutable.
pub fn frozen_target(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let typings = Typings::of(program, context.dialect);
    let mut options = Vec::new();
    for statement in program.statements() {
        let id = typings.ids.of(statement);
        if let Stmt::Assign { target, .. } | Stmt::Update { target, .. } = statement {
            options.push((id, target.clone(), None));
            continue;
        }
        let read = statement
            .exprs()
            .filter(|it| matches!(it, Expr::Var(_) | Expr::Field { .. }));
        options.extend(
            read.filter_map(|it| Some((id, it.clone(), Some(typings.get(it)?.own.clone())))),
        );
    }
    let (id, target, ty) = context.pick("target", options)?;
    let (Expr::Var(frozen) | Expr::Field { name: frozen, .. }) = target.clone() else {
        return None;
    };
    if let Some(ty) = ty {
        program.splice_statement(id, |_| {
            vec![Stmt::Assign {
                target: target.clone(),
                value: Expr::stub(&ty),
            }]
        });
    }
    program.walk_statements(&mut |statement| match statement {
        Stmt::Let { name, mutable, .. } if *name == frozen => *mutable = false,
        _ => {}
    });
    let fields = program
        .classes
        .iter_mut()
        .flat_map(|class| &mut class.fields);
    fields
        .filter(|field| field.name == frozen)
        .for_each(|field| field.mutable = false);
    Some(())
}

/// Moves a variable's initializer to an assignment that some path misses, and then reads it.
pub fn unassigned(program: &mut Program, context: &Context<'_>) -> Option<()> {
    after_declaration(program, context, |statement| {
        let Stmt::Let {
            name, ty, value, ..
        } = statement
        else {
            return None;
        };
        let variable = Expr::Var(name.clone());
        let assignment = Stmt::Assign {
            target: variable.clone(),
            value: value.clone(),
        };
        let declaration = Stmt::Let {
            name: name.clone(),
            mutable: true,
            ty: Annotation::written(ty.intended.clone()),
            value: Expr::Unassigned,
        };
        let read = Stmt::local(READER, ty.intended.clone(), variable);
        Some([vec![declaration], on_some_path(assignment, read, context)].concat())
    })
}

/// Widens a variable again on some path, and then uses it at its narrow type.
pub fn stale_smart_cast(program: &mut Program, context: &Context<'_>) -> Option<()> {
    after_declaration(program, context, |statement| {
        let Stmt::Reassigned { name, wide, ty, .. } = statement else {
            return None;
        };
        let variable = Expr::Var(name.clone());
        let assignment = Stmt::Assign {
            target: variable.clone(),
            value: Expr::Stub(wide.clone()),
        };
        let read = Stmt::local(READER, ty.clone(), variable);
        Some(
            [
                vec![statement.clone()],
                on_some_path(assignment, read, context),
            ]
            .concat(),
        )
    })
}

const READER: Name = Name::new_inline("read");

/// Replaces one of the statements that `rewrite` takes.
fn after_declaration(
    program: &mut Program,
    context: &Context<'_>,
    rewrite: impl Fn(&Stmt) -> Option<Vec<Stmt>>,
) -> Option<()> {
    let ids = NodeIds::new(program);
    let options = program
        .statements()
        .filter_map(|it| Some((ids.of(it), rewrite(it)?)));
    let (id, replacement) = context.pick("statement", options.collect())?;
    program
        .splice_statement(id, |_| replacement.clone())
        .then_some(())
}

/// Code in which `read` is reached both with and without `assignment` before it.
fn on_some_path(assignment: Stmt, read: Stmt, context: &Context<'_>) -> Vec<Stmt> {
    let (assignment, read, condition) = (vec![assignment], vec![read], Expr::Stub(Ty::BOOLEAN));
    let branch = |then: &[Stmt], otherwise: &[Stmt]| {
        vec![Stmt::If {
            condition: condition.clone(),
            then: then.to_vec(),
            otherwise: otherwise.to_vec(),
        }]
    };
    let repeat = |body: &[Stmt]| {
        vec![Stmt::While {
            condition: condition.clone(),
            body: body.to_vec(),
        }]
    };
    let guard = |body: &[Stmt], handler: &[Stmt]| {
        vec![Stmt::Try {
            body: body.to_vec(),
            handler: handler.to_vec(),
        }]
    };
    let shapes = [
        [branch(&assignment, &[]), read.clone()].concat(),
        [branch(&[], &assignment), read.clone()].concat(),
        [branch(&branch(&assignment, &[]), &assignment), read.clone()].concat(),
        [repeat(&assignment), read.clone()].concat(),
        [guard(&assignment, &[]), read.clone()].concat(),
        [guard(&[], &assignment), read.clone()].concat(),
        guard(&assignment, &read),
        repeat(&[read.clone(), assignment.clone()].concat()),
        repeat(&branch(&read, &assignment)),
        repeat(&guard(&read, &assignment)),
    ];
    context.choice.at("path").among(&shapes)
}

pub fn abstract_class(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let built = offers(program, |expr| match expr {
        Expr::New { class, .. } => Some(class.clone()),
        _ => None,
    });
    let (_, name) = context.pick("class", built)?;
    program
        .classes
        .iter_mut()
        .find(|class| class.name == name)?
        .kind = ClassKind::Abstract;
    Some(())
}

pub fn incomplete_object(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let objects = offers(program, |expr| {
        matches!(expr, Expr::Object(it) if !it.methods.is_empty()).then_some(())
    });
    let (index, ()) = context.pick("object", objects)?;
    program.edit_expr(index, |expr| {
        if let Expr::Object(object) = expr {
            let method = context.choice.at("method").below(object.methods.len());
            method
                .into_iter()
                .for_each(|method| drop(object.methods.remove(method)));
        }
    });
    Some(())
}
