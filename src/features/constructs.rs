//! The constructs in a program. Those left after reduction are the ones that a bug needs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::dialect::Dialect;
use crate::ir::{Class, Expr, Program, Stmt, Ty, TypeParam, Variance};
use crate::types::Types;

/// Findings and known-bug lists store these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Construct {
    GenericClass,
    GenericFunction,
    ParameterizedType,
    NestedTypeArgument,
    Covariance,
    Contravariance,
    Bound,
    VariableBound,
    FBound,
    Inheritance,
    MultipleInheritance,
    Override,
    SuperArguments,
    FieldInitializer,
    InferredLocal,
    InferredConstructor,
    InferredCall,
    WrittenConstructorArguments,
    WrittenCallArguments,
    MethodCall,
    FieldAccess,
    Assignment,
    This,
    Conditional,
    IfStatement,
    Operator,
    Stub,
}

pub type Constructs = BTreeSet<Construct>;

impl Construct {
    pub fn name(self) -> String {
        let name = serde_json::to_value(self).expect("a unit variant serializes");
        name.as_str()
            .expect("a unit variant is a string")
            .to_owned()
    }
}

pub fn constructs(program: &Program, dialect: &Dialect) -> Constructs {
    use Construct::*;
    let mut found = Constructs::new();
    let types = Types::new(dialect, &program.classes);
    program
        .classes
        .iter()
        .for_each(|class| of_class(class, &types, &mut found));
    let mut program = program.clone();
    for function in program.all_functions() {
        of_type_params(&function.type_params, GenericFunction, &mut found);
    }
    program.walk_types(&mut |ty| {
        found.extend(
            [ParameterizedType, NestedTypeArgument]
                .into_iter()
                .take(ty.depth()),
        )
    });
    program.walk_statements(&mut |statement| {
        found.extend(match statement {
            Stmt::Let { ty, .. } => ty.omitted.then_some(InferredLocal),
            Stmt::Assign { .. } => Some(Assignment),
            Stmt::If { .. } => Some(IfStatement),
            Stmt::Eval(_) => None,
        });
    });
    program.walk_exprs(&mut |expr| of_expr(expr, &mut found));
    found
}

fn of_class(class: &Class, types: &Types<'_>, found: &mut Constructs) {
    use Construct::*;
    of_type_params(&class.type_params, GenericClass, found);
    let present = [
        (Inheritance, !class.supertypes.is_empty()),
        (MultipleInheritance, class.supertypes.len() > 1),
        (
            Override,
            class
                .methods
                .iter()
                .any(|method| types.overrides(class, &method.name)),
        ),
        (SuperArguments, !class.super_args.is_empty()),
        (
            FieldInitializer,
            class.fields.iter().any(|field| field.initializer.is_some()),
        ),
    ];
    found.extend(
        present
            .into_iter()
            .filter_map(|(construct, is_there)| is_there.then_some(construct)),
    );
}

fn of_type_params(params: &[TypeParam], generic: Construct, found: &mut Constructs) {
    use Construct::*;
    for param in params {
        let present = [
            (generic, true),
            (Covariance, param.variance == Variance::Out),
            (Contravariance, param.variance == Variance::In),
            (Bound, param.bound != Ty::Top),
            (VariableBound, matches!(param.bound, Ty::Var(_))),
            (FBound, param.is_f_bounded()),
        ];
        found.extend(
            present
                .into_iter()
                .filter_map(|(construct, is_there)| is_there.then_some(construct)),
        );
    }
}

fn of_expr(expr: &Expr, found: &mut Constructs) {
    use Construct::*;
    if let Expr::Call {
        receiver: Some(_), ..
    } = expr
    {
        found.insert(MethodCall);
    }
    found.extend(match expr {
        Expr::Constant(_) | Expr::Var(_) | Expr::This { implicit: true } => None,
        Expr::New { type_args, .. } | Expr::Call { type_args, .. }
            if type_args.intended.is_empty() =>
        {
            None
        }
        Expr::New { type_args, .. } => Some(if type_args.omitted {
            InferredConstructor
        } else {
            WrittenConstructorArguments
        }),
        Expr::Call { type_args, .. } => Some(if type_args.omitted {
            InferredCall
        } else {
            WrittenCallArguments
        }),
        Expr::This { implicit: false } => Some(This),
        Expr::Stub(_) => Some(Stub),
        Expr::Field { .. } => Some(FieldAccess),
        Expr::If { .. } => Some(Conditional),
        Expr::Not(_) | Expr::Binary { .. } => Some(Operator),
    });
}
