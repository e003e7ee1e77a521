//! Visits the parts of a program, parents before children and always in the same order.

use super::{Block, Class, Expr, Function, Name, Pattern, Program, Stmt, Ty, TypeParam};

/// One part of a tree.
pub enum Node<'t> {
    Function(&'t mut Function),
    TypeParam(&'t mut TypeParam),
    Statements(&'t mut Vec<Stmt>),
    Stmt(&'t mut Stmt),
    Expr(&'t mut Expr),
    /// A whole type, written or omitted; [`Ty::walk`] reaches its parts.
    Ty(&'t mut Ty),
    /// The `omitted` flag of an annotation that the source may either write or leave out.
    Omission(&'t mut bool),
}

type Visit<'v> = &'v mut dyn FnMut(Node<'_>);

pub trait Tree {
    fn walk_nodes(&mut self, visit: Visit<'_>);

    fn walk_exprs(&mut self, visit: &mut dyn FnMut(&mut Expr)) {
        self.walk_nodes(&mut |node| {
            if let Node::Expr(expr) = node {
                visit(expr);
            }
        });
    }

    fn walk_statements(&mut self, visit: &mut dyn FnMut(&mut Stmt)) {
        self.walk_nodes(&mut |node| {
            if let Node::Stmt(statement) = node {
                visit(statement);
            }
        });
    }

    fn walk_statement_lists(&mut self, visit: &mut dyn FnMut(&mut Vec<Stmt>)) {
        self.walk_nodes(&mut |node| {
            if let Node::Statements(statements) = node {
                visit(statements);
            }
        });
    }

    /// Includes the methods of anonymous and local classes.
    fn walk_functions(&mut self, visit: &mut dyn FnMut(&mut Function)) {
        self.walk_nodes(&mut |node| {
            if let Node::Function(function) = node {
                visit(function);
            }
        });
    }

    fn walk_type_params(&mut self, visit: &mut dyn FnMut(&mut TypeParam)) {
        self.walk_nodes(&mut |node| {
            if let Node::TypeParam(param) = node {
                visit(param);
            }
        });
    }

    fn walk_types(&mut self, visit: &mut dyn FnMut(&mut Ty)) {
        self.walk_nodes(&mut |node| {
            if let Node::Ty(ty) = node {
                visit(ty);
            }
        });
    }

    fn walk_nested_types(&mut self, visit: &mut dyn FnMut(&mut Ty)) {
        self.walk_types(&mut |ty| ty.walk(visit));
    }

    /// Visits the name of each variable where it is declared.
    fn walk_variables(&mut self, visit: &mut dyn FnMut(&mut Name)) {
        self.walk_nodes(&mut |node| match node {
            Node::Function(function) => function
                .params
                .iter_mut()
                .for_each(|param| visit(&mut param.name)),
            Node::Stmt(
                Stmt::Let { name, .. } | Stmt::For { name, .. } | Stmt::Reassigned { name, .. },
            ) => visit(name),
            Node::Expr(Expr::Lambda(lambda)) => lambda.params.iter_mut().for_each(&mut *visit),
            Node::Expr(Expr::Match(choice)) => {
                visit(&mut choice.binder);
                for arm in &mut choice.arms {
                    if let Pattern::Record(_, names) = &mut arm.pattern {
                        names.iter_mut().for_each(&mut *visit);
                    }
                }
            }
            _ => {}
        });
    }

    fn walk_omissions(&mut self, visit: &mut dyn FnMut(&mut bool)) {
        self.walk_nodes(&mut |node| {
            if let Node::Omission(omitted) = node {
                visit(omitted);
            }
        });
    }
}

impl<T: Tree> Tree for [T] {
    fn walk_nodes(&mut self, visit: Visit<'_>) {
        self.iter_mut().for_each(|item| item.walk_nodes(visit));
    }
}

impl<T: Tree> Tree for Vec<T> {
    fn walk_nodes(&mut self, visit: Visit<'_>) {
        self.as_mut_slice().walk_nodes(visit);
    }
}

impl<T: Tree> Tree for Option<T> {
    fn walk_nodes(&mut self, visit: Visit<'_>) {
        self.as_mut_slice().walk_nodes(visit);
    }
}

impl Ty {
    pub fn walk(&mut self, visit: &mut dyn FnMut(&mut Ty)) {
        visit(self);
        self.parts_mut()
            .iter_mut()
            .for_each(|part| part.walk(visit));
    }
}

impl Tree for Ty {
    fn walk_nodes(&mut self, visit: Visit<'_>) {
        visit(Node::Ty(self));
    }
}

impl Tree for TypeParam {
    fn walk_nodes(&mut self, visit: Visit<'_>) {
        visit(Node::TypeParam(self));
        self.bound.walk_nodes(visit);
        self.lower.walk_nodes(visit);
    }
}

impl Expr {
    /// Leaves out the statements of a lambda and the methods of an object.
    pub fn for_each_child(&mut self, visit: &mut dyn FnMut(&mut Expr)) {
        use Expr::*;
        match self {
            Constant(_) | Stub(_) | Var(_) | This { .. } => {}
            Null | Throw | EnumConstant { .. } | Default | Unassigned => {}
            Field {
                receiver: child, ..
            }
            | Cast { value: child, .. } => visit(child),
            Not(child) | Safe(child) | NotNull(child) | Named(_, child) => visit(child),
            Given(value) => visit(&mut value.intended),
            New { args, .. } | Template(args) | Varargs(args) => args.iter_mut().for_each(visit),
            Call { receiver, args, .. } => receiver
                .as_deref_mut()
                .into_iter()
                .chain(args)
                .for_each(visit),
            If {
                condition,
                then,
                otherwise,
            } => {
                visit(condition);
                visit(then);
                visit(otherwise);
            }
            Binary { left, right, .. }
            | Elvis {
                value: left,
                fallback: right,
            }
            | Try {
                body: left,
                handler: right,
            } => {
                visit(left);
                visit(right);
            }
            Lambda(lambda) => lambda.body.result.iter_mut().for_each(visit),
            Object(object) => visit(&mut object.base),
            Match(choice) => {
                visit(&mut choice.subject);
                choice.arms.iter_mut().for_each(|arm| visit(&mut arm.value));
                choice.otherwise.iter_mut().for_each(visit);
            }
        }
    }
}

impl Tree for Expr {
    fn walk_nodes(&mut self, visit: Visit<'_>) {
        visit(Node::Expr(self));
        match self {
            Expr::Stub(ty) | Expr::Cast { ty, .. } => ty.walk_nodes(visit),
            Expr::New { type_args, .. } | Expr::Call { type_args, .. } => {
                type_args.intended.walk_nodes(visit);
                // A captured wildcard has no name to write.
                if !type_args.intended.is_empty() && !type_args.intended.iter().any(Ty::is_wildcard)
                {
                    visit(Node::Omission(&mut type_args.omitted));
                }
            }
            Expr::Lambda(lambda) => {
                lambda.ty.intended.walk_nodes(visit);
                lambda.param_types.intended.walk_nodes(visit);
                if !lambda.params.is_empty() && lambda.style != super::LambdaStyle::Reference {
                    visit(Node::Omission(&mut lambda.param_types.omitted));
                }
                walk_list(&mut lambda.body.statements, visit);
            }
            // The source has none of it, so nothing in it is left to write.
            Expr::Given(value) if value.omitted => {
                return value.intended.walk_nodes(&mut |node| {
                    if !matches!(node, Node::Omission(_)) {
                        visit(node);
                    }
                });
            }
            Expr::Object(object) => object.methods.walk_nodes(visit),
            Expr::Match(choice) => {
                for arm in &mut choice.arms {
                    if let Pattern::Type(ty) | Pattern::Record(ty, _) = &mut arm.pattern {
                        ty.walk_nodes(visit);
                    }
                }
            }
            _ => {}
        }
        self.for_each_child(&mut |child| child.walk_nodes(visit));
    }
}

impl Tree for Stmt {
    fn walk_nodes(&mut self, visit: Visit<'_>) {
        visit(Node::Stmt(self));
        if let Stmt::Let { ty, .. } | Stmt::For { ty, .. } = self {
            ty.intended.walk_nodes(visit);
            visit(Node::Omission(&mut ty.omitted));
        }
        match self {
            Stmt::Let { value, .. } | Stmt::Eval(value) | Stmt::Print { value, .. } => {
                value.walk_nodes(visit)
            }
            Stmt::Assign { target, value } | Stmt::Update { target, value, .. } => {
                target.walk_nodes(visit);
                value.walk_nodes(visit);
            }
            Stmt::If {
                condition,
                then,
                otherwise,
            } => {
                condition.walk_nodes(visit);
                walk_list(then, visit);
                walk_list(otherwise, visit);
            }
            Stmt::While {
                condition: head,
                body,
            }
            | Stmt::For {
                source: head, body, ..
            } => {
                head.walk_nodes(visit);
                walk_list(body, visit);
            }
            Stmt::Try { body, handler } => {
                walk_list(body, visit);
                walk_list(handler, visit);
            }
            Stmt::Reassigned {
                wide,
                first,
                ty,
                value,
                ..
            } => {
                wide.walk_nodes(visit);
                first.walk_nodes(visit);
                ty.walk_nodes(visit);
                value.walk_nodes(visit);
            }
        }
    }
}

fn walk_list(statements: &mut Vec<Stmt>, visit: Visit<'_>) {
    visit(Node::Statements(statements));
    statements.walk_nodes(visit);
}

impl Tree for Block {
    fn walk_nodes(&mut self, visit: Visit<'_>) {
        walk_list(&mut self.statements, visit);
        self.result.walk_nodes(visit);
    }
}

impl Tree for Function {
    fn walk_nodes(&mut self, visit: Visit<'_>) {
        visit(Node::Function(self));
        self.type_params.walk_nodes(visit);
        for param in &mut self.params {
            param.ty.walk_nodes(visit);
            param.default.walk_nodes(visit);
        }
        self.result.walk_nodes(visit);
        if self.infers_result {
            visit(Node::Omission(&mut self.infers_result));
        }
        self.body.walk_nodes(visit);
    }
}

impl Class {
    /// The code outside methods.
    pub fn initializers(&mut self) -> impl Iterator<Item = &mut Expr> {
        let of_fields = self
            .fields
            .iter_mut()
            .filter_map(|field| field.initializer.as_mut());
        self.super_args.iter_mut().chain(of_fields)
    }
}

impl Tree for Class {
    fn walk_nodes(&mut self, visit: Visit<'_>) {
        self.type_params.walk_nodes(visit);
        self.supertypes.walk_nodes(visit);
        for field in &mut self.fields {
            field.ty.walk_nodes(visit);
        }
        self.initializers().for_each(|expr| expr.walk_nodes(visit));
        self.methods.walk_nodes(visit);
    }
}

/// The library is no part of the walk.
impl Tree for Program {
    fn walk_nodes(&mut self, visit: Visit<'_>) {
        self.classes.walk_nodes(visit);
        self.functions.walk_nodes(visit);
        for alias in &mut self.aliases {
            alias.type_params.walk_nodes(visit);
            alias.body.walk_nodes(visit);
        }
    }
}

impl Program {
    /// Gives each line of the trace a label that tells where it comes from.
    pub fn number_prints(&mut self) {
        let mut count = 0;
        self.walk_statements(&mut |statement| {
            if let Stmt::Print { label, .. } = statement {
                count += 1;
                *label = count;
            }
        });
    }

    /// The methods of named classes, then top-level functions.
    pub fn all_functions(&mut self) -> impl Iterator<Item = &mut Function> {
        self.classes
            .iter_mut()
            .flat_map(|class| &mut class.methods)
            .chain(&mut self.functions)
    }
}
