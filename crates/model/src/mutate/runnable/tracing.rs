//! Adds the statements that print a trace, and that make loops end.

use smol_str::format_smolstr;

use crate::choice::Choice;
use crate::dialect::{BuiltIn, Dialect};
use crate::ir::{
    Annotation, BinaryOp, Constant, Expr, LambdaStyle, Modifiers, Name, NodeMut, Passing, Program,
    Stmt, Tree, Ty,
};
use crate::types::Types;

const MOST_ROUNDS: u8 = 2;

pub fn bound_loops(program: &mut Program) {
    let int = |number| Expr::Constant(Constant::Int(number));
    let binary = |op, left, right| Expr::Binary {
        op,
        left: Box::new(left),
        right: Box::new(right),
    };
    let mut loops = 0;
    program.walk_statement_lists(&mut |statements| {
        for index in (0..statements.len()).rev() {
            let Stmt::While { condition, body } = &mut statements[index] else {
                continue;
            };
            loops += 1;
            let name = format_smolstr!("round{loops}");
            let counter = || Expr::Var(name.clone());
            let has_rounds = binary(BinaryOp::Less, counter(), int(MOST_ROUNDS));
            *condition = binary(BinaryOp::And, has_rounds, condition.clone());
            body.insert(
                0,
                Stmt::Assign {
                    target: counter(),
                    value: binary(BinaryOp::Plus, counter(), int(1)),
                },
            );
            let ty = Annotation::written(Ty::INT);
            statements.insert(
                index,
                Stmt::Let {
                    name,
                    mutable: true,
                    ty,
                    value: int(0),
                },
            );
        }
    });
}

/// Each body says that it runs, and what it was passed. Each variable shows its new value.
pub fn add_prints(program: &mut Program, dialect: &Dialect, choice: Choice<'_>) {
    let nothing = Program::default();
    let built_ins = Types::new(dialect, &nothing);
    let has_text = |ty: &Ty| {
        let ty = ty.boxed().without_null();
        ty.class_name().is_none()
            || matches!(
                built_ins.built_in(ty),
                Some(BuiltIn::Value | BuiltIn::Extreme)
            )
    };
    let show = |name: &Name| Stmt::Print {
        label: 0,
        value: Expr::Var(name.clone()),
    };
    let greeting = |params: &mut dyn Iterator<Item = (&Name, &Ty)>| {
        let shown: Vec<Stmt> = params
            .filter(|(_, ty)| has_text(ty))
            .map(|(name, _)| show(name))
            .take(2)
            .collect();
        if shown.is_empty() {
            vec![Stmt::mark()]
        } else {
            shown
        }
    };
    program.walk_nodes(&mut |node| match node {
        // Statements would keep some languages from inferring the result.
        NodeMut::Function(function)
            if function.infers_result && choice.at(&function.name).percent(50) => {}
        NodeMut::Function(function)
            if !function.is(Modifiers::CONSTRUCTOR) && function.name != crate::ir::ENTRY =>
        {
            let params = function
                .params
                .iter()
                .filter(|it| it.passing != Passing::Varargs);
            let prints = greeting(&mut params.map(|it| (&it.name, &it.ty)));
            if let Some(body) = &mut function.body {
                body.statements.splice(0..0, prints);
            }
        }
        NodeMut::Expr(Expr::Lambda(lambda))
            if lambda.style != LambdaStyle::Reference && !lambda.params.is_empty() =>
        {
            let prints = greeting(&mut lambda.params.iter().zip(&lambda.param_types.intended));
            lambda.body.statements.splice(0..0, prints);
        }
        NodeMut::Stmt(Stmt::Try { handler, .. }) => handler.insert(0, Stmt::mark()),
        NodeMut::Stmt(Stmt::For { name, body, .. }) => body.insert(0, show(name)),
        NodeMut::Statements(statements) => {
            for index in (0..statements.len()).rev() {
                let shown = match &statements[index] {
                    Stmt::Let {
                        name,
                        ty: Annotation { intended: ty, .. },
                        ..
                    }
                    | Stmt::Reassigned { name, ty, .. }
                        if has_text(ty) =>
                    {
                        show(name)
                    }
                    Stmt::Assign { target, .. } | Stmt::Update { target, .. }
                        if is_variable(target) =>
                    {
                        Stmt::Print {
                            label: 0,
                            value: target.clone(),
                        }
                    }
                    _ => continue,
                };
                statements.insert(index + 1, shown);
            }
        }
        _ => {}
    });
}

/// Whether reading it again does nothing more.
fn is_variable(target: &Expr) -> bool {
    match target {
        Expr::Field { receiver, .. } => is_variable(receiver),
        _ => matches!(target, Expr::Var(_) | Expr::This { .. }),
    }
}

/// Gives each line of the trace a label that tells where it comes from.
pub fn number_prints(program: &mut Program) {
    let mut count = 0;
    program.walk_statements(&mut |statement| {
        if let Stmt::Print { label, .. } = statement {
            count += 1;
            *label = count;
        }
    });
}
