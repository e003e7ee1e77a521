//! Visits the parts of a program, parents before children and always in the same order.
//!
//! One definition gives both visitors, so a new node is described once.

use super::*;

macro_rules! node {
    ($Node:ident $($m:tt)?) => {
        /// One part of a tree.
        pub enum $Node<'t> {
            Class(&'t $($m)? Class),
            Field(&'t $($m)? Field),
            Function(&'t $($m)? Function),
            Alias(&'t $($m)? Alias),
            TypeParam(&'t $($m)? TypeParam),
            Statements(&'t $($m)? Vec<Stmt>),
            Stmt(&'t $($m)? Stmt),
            Expr(&'t $($m)? Expr),
            Arg(&'t $($m)? Arg),
            /// A whole type, written or omitted.
            Ty(&'t $($m)? Ty),
            /// Whether the source omits an annotation that it may either write or leave out.
            Omission(&'t $($m)? bool),
            /// The same for one that only the checker may ask for, or that cannot be written.
            Implied(&'t $($m)? bool),
        }
    };
}
node!(Node);
node!(NodeMut mut);

type Visit<'t, 'v> = &'v mut dyn FnMut(Node<'t>);
type VisitMut<'t, 'v> = &'v mut dyn FnMut(NodeMut<'_>);

/// For each kind of node, an iterator over those of a tree and a walk that may change them.
macro_rules! by_kind {
    ($($Variant:ident($Type:ty): $iterate:ident, $walk:ident;)*) => {$(
        fn $iterate(&self) -> impl Iterator<Item = &$Type> {
            self.nodes().filter_map(|node| match node {
                Node::$Variant(it) => Some(it),
                _ => None,
            })
        }

        fn $walk(&mut self, visit: &mut dyn FnMut(&mut $Type)) {
            self.walk_nodes(&mut |node| {
                if let NodeMut::$Variant(it) = node {
                    visit(it);
                }
            });
        }
    )*};
}

pub trait Tree {
    fn visit<'t>(&'t self, visit: Visit<'t, '_>);

    /// Goes on into what `visit` leaves in a node's place.
    fn walk_nodes(&mut self, visit: VisitMut<'_, '_>);

    fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let mut nodes = Vec::new();
        self.visit(&mut |node| nodes.push(node));
        nodes.into_iter()
    }

    by_kind! {
        Expr(Expr): exprs, walk_exprs;
        Arg(Arg): arguments, walk_arguments;
        Stmt(Stmt): statements, walk_statements;
        Statements(Vec<Stmt>): statement_lists, walk_statement_lists;
        Function(Function): functions, walk_functions;
        TypeParam(TypeParam): type_params, walk_type_params;
        Ty(Ty): types, walk_types;
        Omission(bool): omissions, walk_omissions;
    }

    fn nested_types(&self) -> impl Iterator<Item = &Ty> {
        self.types().flat_map(Ty::with_parts)
    }

    fn walk_nested_types(&mut self, visit: &mut dyn FnMut(&mut Ty)) {
        self.walk_types(&mut |ty| ty.walk(visit));
    }

    /// The name of each variable, where it is declared.
    fn variables(&self) -> Vec<Name> {
        let mut names = Vec::new();
        self.visit(&mut |node| declared(node, &mut |name| names.push(name.clone())));
        names
    }

    fn walk_variables(&mut self, visit: &mut dyn FnMut(&mut Name)) {
        self.walk_nodes(&mut |node| declared_mut(node, visit));
    }
}

/// Implements both methods of [`Tree`]. In a body, `N` is the kind of node, `by!` borrows as the
/// method does, and `parts!` goes into parts.
macro_rules! tree {
    ($(impl $Type:ty = |$this:ident, $visit:ident| $body:block)*) => {$(
        impl Tree for $Type {
            fn visit<'t>(&'t self, $visit: Visit<'t, '_>) {
                #[allow(unused_imports)]
                use {borrow as by, into_parts as parts, Node as N};
                let $this = self;
                $body
            }

            fn walk_nodes(&mut self, $visit: VisitMut<'_, '_>) {
                #[allow(unused_imports)]
                use {borrow_mut as by, into_parts_mut as parts, NodeMut as N};
                let $this = self;
                $body
            }
        }
    )*};
}

macro_rules! borrow {
    ($place:expr) => {
        &$place
    };
}
macro_rules! borrow_mut {
    ($place:expr) => {
        &mut $place
    };
}
macro_rules! into_parts { ($visit:expr; $($part:expr),*) => {{ $($part.visit($visit);)* }}; }
macro_rules! into_parts_mut { ($visit:expr; $($part:expr),*) => {{ $($part.walk_nodes($visit);)* }}; }
/// Visits a flag, as an omission if the source has the choice.
macro_rules! flag {
    ($visit:expr; $flag:expr, $is_optional:expr) => {
        $visit(if $is_optional {
            N::Omission(by!($flag))
        } else {
            N::Implied(by!($flag))
        })
    };
}
macro_rules! list {
    ($visit:expr; $($statements:expr),*) => {{
        $($visit(N::Statements(by!($statements)));
        parts!($visit; $statements);)*
    }};
}

tree! {
    impl Ty = |ty, visit| { visit(N::Ty(ty)) }

    impl TypeParam = |param, visit| {
        visit(N::TypeParam(param));
        parts!(visit; param.bound, param.lower);
    }

    impl Expr = |expr, visit| {
        visit(N::Expr(expr));
        match expr {
            Expr::Constant(_) | Expr::Var(_) | Expr::This { .. } | Expr::EnumConstant { .. } => {}
            Expr::Null | Expr::Throw | Expr::Unassigned => {}
            Expr::Stub(ty) => parts!(visit; ty),
            Expr::Cast { value, ty } => parts!(visit; ty, value),
            Expr::Field { receiver: part, .. } => parts!(visit; part),
            Expr::Not(part) | Expr::Safe(part) | Expr::NotNull(part) => parts!(visit; part),
            Expr::New { type_args, args, .. } => parts!(visit; type_args, args),
            Expr::Call { receiver, type_args, args, .. } => parts!(visit; type_args, receiver, args),
            Expr::Template(values) => parts!(visit; values),
            Expr::If { condition, then, otherwise } => parts!(visit; condition, then, otherwise),
            Expr::Binary { left, right, .. } => parts!(visit; left, right),
            Expr::Elvis { value, fallback } => parts!(visit; value, fallback),
            Expr::Try { body, handler } => parts!(visit; body, handler),
            Expr::Lambda(lambda) => {
                parts!(visit; lambda.ty.intended, lambda.param_types.intended);
                flag!(visit; lambda.ty.omitted, false);
                let has_params = !lambda.params.is_empty() && lambda.style != LambdaStyle::Reference;
                flag!(visit; lambda.param_types.omitted, has_params);
                parts!(visit; lambda.body);
            }
            Expr::Idiom(used) => parts!(visit; used),
            Expr::Object(object) => parts!(visit; object.methods, object.base),
            Expr::Match(choice) => {
                for arm in by!(choice.arms) {
                    if let Pattern::Type(ty) | Pattern::Record(ty, _) = by!(arm.pattern) {
                        parts!(visit; ty);
                    }
                }
                parts!(visit; choice.subject);
                for arm in by!(choice.arms) {
                    parts!(visit; arm.value);
                }
                parts!(visit; choice.otherwise);
            }
        }
    }

    impl Annotation<Vec<Ty>> = |args, visit| {
        parts!(visit; args.intended);
        // A captured wildcard has no name to write.
        let is_optional = !args.intended.is_empty() && !args.intended.iter().any(Ty::is_wildcard);
        flag!(visit; args.omitted, is_optional);
    }

    impl IdiomUse = |used, visit| {
        parts!(visit; used.type_args);
        for filling in by!(used.fillings) {
            parts!(visit; filling.body);
        }
    }

    impl Arg = |arg, visit| {
        visit(N::Arg(arg));
        match arg {
            Arg::Positional(value) | Arg::Named(_, value) => parts!(visit; value),
            Arg::Varargs(values) => parts!(visit; values),
            Arg::Default => {}
            Arg::Given(given) => {
                flag!(visit; given.omitted, false);
                // Where the source has none of it, nothing in it is left to write.
                let is_hidden = given.omitted;
                parts!(&mut |node| match node {
                    N::Omission(flag) if is_hidden => visit(N::Implied(flag)),
                    other => visit(other),
                }; given.intended);
            }
        }
    }

    impl Stmt = |statement, visit| {
        visit(N::Stmt(statement));
        match statement {
            Stmt::Let { ty, value, .. } => {
                parts!(visit; ty.intended);
                flag!(visit; ty.omitted, true);
                parts!(visit; value);
            }
            Stmt::For { ty, source, body, .. } => {
                parts!(visit; ty.intended);
                flag!(visit; ty.omitted, true);
                parts!(visit; source);
                list!(visit; *body);
            }
            Stmt::Eval(value) | Stmt::Print { value, .. } => parts!(visit; value),
            Stmt::Assign { target, value } | Stmt::Update { target, value, .. } => {
                parts!(visit; target, value)
            }
            Stmt::If { condition, then, otherwise } => {
                parts!(visit; condition);
                list!(visit; *then, *otherwise);
            }
            Stmt::While { condition, body } => {
                parts!(visit; condition);
                list!(visit; *body);
            }
            Stmt::Try { body, handler } => list!(visit; *body, *handler),
            Stmt::Reassigned { wide, first, ty, value, .. } => parts!(visit; wide, first, ty, value),
        }
    }

    impl Block = |block, visit| {
        list!(visit; block.statements);
        parts!(visit; block.result);
    }

    impl Function = |function, visit| {
        visit(N::Function(function));
        parts!(visit; function.type_params);
        for param in by!(function.params) {
            parts!(visit; param.ty, param.default);
        }
        parts!(visit; function.result);
        flag!(visit; function.infers_result, function.infers_result);
        parts!(visit; function.body);
    }

    impl Class = |class, visit| {
        visit(N::Class(class));
        parts!(visit; class.type_params, class.supertypes);
        for field in by!(class.fields) {
            visit(N::Field(field));
            parts!(visit; field.ty);
        }
        parts!(visit; class.super_args);
        for field in by!(class.fields) {
            parts!(visit; field.initializer);
        }
        parts!(visit; class.methods);
    }

    impl Alias = |alias, visit| {
        visit(N::Alias(alias));
        parts!(visit; alias.type_params, alias.body);
    }

    // The library is no part of it.
    impl Program = |program, visit| {
        parts!(visit; program.classes, program.functions, program.aliases, program.idioms)
    }
}

macro_rules! declared {
    ($name:ident, $N:ident $($m:tt)?) => {
        fn $name(node: $N<'_>, visit: &mut dyn FnMut(&$($m)? Name)) {
            match node {
                $N::Function(function) => {
                    for param in &$($m)? function.params {
                        visit(&$($m)? param.name);
                    }
                }
                $N::Stmt(
                    Stmt::Let { name, .. } | Stmt::For { name, .. } | Stmt::Reassigned { name, .. },
                ) => visit(name),
                $N::Expr(Expr::Lambda(lambda)) => (&$($m)? lambda.params).into_iter().for_each(visit),
                $N::Expr(Expr::Idiom(used)) => {
                    for filling in &$($m)? used.fillings {
                        (&$($m)? filling.variables).into_iter().for_each(&mut *visit);
                    }
                }
                $N::Expr(Expr::Match(choice)) => {
                    visit(&$($m)? choice.binder);
                    for arm in &$($m)? choice.arms {
                        if let Pattern::Record(_, names) = &$($m)? arm.pattern {
                            names.into_iter().for_each(&mut *visit);
                        }
                    }
                }
                _ => {}
            }
        }
    };
}
declared!(declared, Node);
declared!(declared_mut, NodeMut mut);

macro_rules! containers {
    ($($Container:ty),*) => {$(
        impl<T: Tree> Tree for $Container {
            fn visit<'t>(&'t self, visit: Visit<'t, '_>) {
                self.iter().for_each(|item| item.visit(visit));
            }

            fn walk_nodes(&mut self, visit: VisitMut<'_, '_>) {
                self.iter_mut().for_each(|item| item.walk_nodes(visit));
            }
        }
    )*};
}
containers!([T], Vec<T>, Option<T>);

impl<T: Tree> Tree for Box<T> {
    fn visit<'t>(&'t self, visit: Visit<'t, '_>) {
        (**self).visit(visit);
    }

    fn walk_nodes(&mut self, visit: VisitMut<'_, '_>) {
        (**self).walk_nodes(visit);
    }
}

impl Expr {
    /// The expressions directly inside it, in a lambda's statements and an object's methods too.
    pub fn children(&self) -> Vec<&Expr> {
        let (mut inside, mut children) = (self.exprs().skip(1), Vec::new());
        while let Some(child) = inside.next() {
            children.push(child);
            inside
                .by_ref()
                .take(child.exprs().count() - 1)
                .for_each(drop);
        }
        children
    }
}
