//! Visits the parts of a program, parents before children and always in the same order.

use super::{Block, Expr, Function, Program, Stmt, Ty};

impl Ty {
    pub fn walk(&mut self, visit: &mut dyn FnMut(&mut Ty)) {
        visit(self);
        if let Ty::Class(_, args) = self {
            args.iter_mut().for_each(|arg| arg.walk(visit));
        }
    }
}

impl Expr {
    pub fn for_each_child(&mut self, visit: &mut dyn FnMut(&mut Expr)) {
        match self {
            Expr::Constant(_) | Expr::Stub(_) | Expr::Var(_) | Expr::This { .. } => {}
            Expr::Field {
                receiver: child, ..
            }
            | Expr::Not(child) => visit(child),
            Expr::New { args, .. } => args.iter_mut().for_each(visit),
            Expr::Call { receiver, args, .. } => {
                receiver
                    .as_deref_mut()
                    .into_iter()
                    .chain(args)
                    .for_each(visit);
            }
            Expr::If {
                condition,
                then,
                otherwise,
            } => {
                [condition, then, otherwise]
                    .into_iter()
                    .for_each(|child| visit(child));
            }
            Expr::Binary { left, right, .. } => {
                visit(left);
                visit(right);
            }
        }
    }

    pub fn walk(&mut self, visit: &mut dyn FnMut(&mut Expr)) {
        visit(self);
        self.for_each_child(&mut |child| child.walk(visit));
    }

    fn own_types(&mut self) -> &mut [Ty] {
        match self {
            Expr::Stub(ty) => std::slice::from_mut(ty),
            Expr::New { type_args, .. } | Expr::Call { type_args, .. } => &mut type_args.intended,
            _ => &mut [],
        }
    }

    pub fn walk_types(&mut self, visit: &mut dyn FnMut(&mut Ty)) {
        self.walk(&mut |expr| expr.own_types().iter_mut().for_each(&mut *visit));
    }
}

impl Stmt {
    /// Leaves out the expressions of nested statements.
    pub fn walk_own_exprs(&mut self, visit: &mut dyn FnMut(&mut Expr)) {
        match self {
            Stmt::Let { value: expr, .. }
            | Stmt::Eval(expr)
            | Stmt::If {
                condition: expr, ..
            } => {
                expr.walk(visit);
            }
            Stmt::Assign { target, value } => {
                target.walk(visit);
                value.walk(visit);
            }
        }
    }
}

fn walk_lists(statements: &mut Vec<Stmt>, visit: &mut dyn FnMut(&mut Vec<Stmt>)) {
    visit(statements);
    for statement in statements {
        if let Stmt::If {
            then, otherwise, ..
        } = statement
        {
            walk_lists(then, visit);
            walk_lists(otherwise, visit);
        }
    }
}

impl Block {
    pub fn walk_statements(&mut self, visit: &mut dyn FnMut(&mut Stmt)) {
        walk_lists(&mut self.statements, &mut |list| {
            list.iter_mut().for_each(&mut *visit)
        });
    }

    pub fn walk_exprs(&mut self, visit: &mut dyn FnMut(&mut Expr)) {
        self.walk_statements(&mut |statement| statement.walk_own_exprs(visit));
        self.result.iter_mut().for_each(|result| result.walk(visit));
    }
}

impl Function {
    /// Visits each whole type, written or omitted; [`Ty::walk`] reaches their arguments.
    pub fn walk_types(&mut self, visit: &mut dyn FnMut(&mut Ty)) {
        self.type_params
            .iter_mut()
            .for_each(|param| visit(&mut param.bound));
        self.params
            .iter_mut()
            .for_each(|param| visit(&mut param.ty));
        visit(&mut self.result);
        if let Some(body) = &mut self.body {
            body.walk_statements(&mut |statement| {
                if let Stmt::Let { ty, .. } = statement {
                    visit(&mut ty.intended);
                }
            });
            body.walk_exprs(&mut |expr| expr.own_types().iter_mut().for_each(&mut *visit));
        }
    }
}

impl super::Class {
    /// The code outside methods.
    pub fn initializers(&mut self) -> impl Iterator<Item = &mut Expr> {
        let of_fields = self
            .fields
            .iter_mut()
            .filter_map(|field| field.initializer.as_mut());
        self.super_args.iter_mut().chain(of_fields)
    }

    pub fn walk_types(&mut self, visit: &mut dyn FnMut(&mut Ty)) {
        self.type_params
            .iter_mut()
            .for_each(|param| visit(&mut param.bound));
        self.supertypes.iter_mut().for_each(&mut *visit);
        self.fields
            .iter_mut()
            .for_each(|field| visit(&mut field.ty));
        self.initializers().for_each(|expr| expr.walk_types(visit));
        self.methods
            .iter_mut()
            .for_each(|method| method.walk_types(visit));
    }
}

impl Program {
    /// Methods, then top-level functions.
    pub fn all_functions(&mut self) -> impl Iterator<Item = &mut Function> {
        self.classes
            .iter_mut()
            .flat_map(|class| &mut class.methods)
            .chain(&mut self.functions)
    }

    pub fn bodies(&mut self) -> impl Iterator<Item = &mut Block> {
        self.all_functions()
            .filter_map(|function| function.body.as_mut())
    }

    pub fn walk_statement_lists(&mut self, visit: &mut dyn FnMut(&mut Vec<Stmt>)) {
        self.bodies()
            .for_each(|body| walk_lists(&mut body.statements, visit));
    }

    pub fn walk_statements(&mut self, visit: &mut dyn FnMut(&mut Stmt)) {
        self.bodies().for_each(|body| body.walk_statements(visit));
    }

    pub fn walk_exprs(&mut self, visit: &mut dyn FnMut(&mut Expr)) {
        for class in &mut self.classes {
            class.initializers().for_each(|expr| expr.walk(visit));
        }
        self.bodies().for_each(|body| body.walk_exprs(visit));
    }

    pub fn walk_types(&mut self, visit: &mut dyn FnMut(&mut Ty)) {
        self.classes
            .iter_mut()
            .for_each(|class| class.walk_types(visit));
        self.functions
            .iter_mut()
            .for_each(|function| function.walk_types(visit));
    }

    /// Visits the `omitted` flag of each annotation that has something to omit.
    pub fn walk_omissions(&mut self, visit: &mut dyn FnMut(&mut bool)) {
        self.walk_statements(&mut |statement| {
            if let Stmt::Let { ty, .. } = statement {
                visit(&mut ty.omitted);
            }
        });
        self.walk_exprs(&mut |expr| {
            if let Expr::New { type_args, .. } | Expr::Call { type_args, .. } = expr
                && !type_args.intended.is_empty()
            {
                visit(&mut type_args.omitted);
            }
        });
    }
}
