//! The syntax of code that all four languages share. Each printer supplies the parts where it differs.

mod idioms;

use super::calls::{self, Call, Written};
use super::names::TypeSyntax;
use super::runner::RUNNER;
use super::state::Level;
use crate::ir::{
    Annotation, Arg, BinaryOp, Block, Class, Constant, ENUM_CONSTANTS, Expr, Function, Lambda,
    Match, Modifiers, Name, Object, Operator, Stmt, Ty,
};

pub trait Syntax<'a>: TypeSyntax<'a> {
    /// The program's own declarations.
    fn program(&mut self);

    /// What ends a statement or an import.
    fn terminator(&self) -> &'static str {
        ""
    }

    fn file(mut self, package: Option<&str>) -> String {
        self.program();
        idioms::declarations(&mut self);
        let end = self.terminator();
        self.state().finish_main(package, end)
    }

    fn cast(&mut self, value: &Expr, ty: &Ty);
    fn constructor_name(&mut self, class: &Name, type_args: &Annotation<Vec<Ty>>);
    /// Everything of a call before its arguments.
    fn callee(&mut self, call: &Call<'_>);
    fn extension_call(&mut self, call: &Call<'_>);
    fn literal(&mut self, call: &Call<'_>);
    fn lambda(&mut self, lambda: &Lambda);
    /// An anonymous class, or with a name the declaration of a local one.
    fn object(&mut self, object: &Object, name: Option<&str>);
    fn matching(&mut self, choice: &Match);
    /// Everything between `for (` and the source.
    fn loop_variable(&mut self, name: &Name, ty: &Annotation<Ty>);
    fn catch(&mut self, name: &str, handler: impl FnOnce(&mut Self));

    /// Everything of a local's declaration before its `=`.
    fn local(&mut self, name: &Name, mutable: bool, ty: &Annotation<Ty>) {
        self.put(val_or_var(mutable));
        self.typed_name(name, ty.shown());
    }

    fn double_suffix(&self) -> &'static str {
        ""
    }

    fn template_prefix(&self) -> &'static str {
        ""
    }

    fn name_separator(&self) -> &'static str {
        " = "
    }

    fn new_keyword(&self) -> &'static str {
        "new "
    }

    fn end_statement(&mut self) {
        self.put(self.terminator());
    }

    fn singleton(&mut self, class: &Name) {
        self.class_path(class);
    }

    fn outer_this(&mut self, outer: &Name) {
        self.out().put_all(&[outer, ".this"]);
    }

    fn field_name(&mut self, name: &Name, _owner: Option<&Class>) {
        self.put(name);
    }

    fn conditional(
        &mut self,
        condition: impl FnOnce(&mut Self),
        then: impl FnOnce(&mut Self),
        otherwise: &Expr,
    ) {
        self.put("if (");
        condition(self);
        self.put(") ");
        then(self);
        self.put(" else ");
        self.operand(otherwise);
    }

    fn condition(&mut self, condition: &Expr) {
        self.expr(condition);
    }

    fn args(&mut self, args: &[Arg]) {
        self.argument_list(&calls::written(args));
    }

    fn call(
        &mut self,
        receiver: Option<&Expr>,
        name: &Name,
        type_args: &Annotation<Vec<Ty>>,
        args: &[Arg],
    ) {
        let unknown = Function {
            name: name.clone(),
            ..Function::default()
        };
        let function = self.state().types.callee(name).unwrap_or(&unknown);
        let call = Call {
            receiver,
            function,
            type_args,
            args,
        };
        let operator = call
            .operator()
            .zip(receiver)
            .filter(|(operator, receiver)| self.takes_operator(*operator, receiver));
        match (&function.host, operator) {
            (_, Some((operator, receiver))) => self.operator_call(operator, receiver, args),
            (Some(class), _) if function.is(Modifiers::CONSTRUCTOR) => {
                self.constructor_name(class, type_args);
                self.args(args);
            }
            _ if function.is(Modifiers::LITERAL) => self.literal(&call),
            _ if function.is(Modifiers::EXTENSION) => self.extension_call(&call),
            _ => {
                self.callee(&call);
                self.arguments(&call, 0);
            }
        }
    }

    fn argument_list(&mut self, args: &[Written<'_>]) {
        self.parenthesized(args, |this, &(name, value)| {
            if let Some(name) = name {
                let separator = this.name_separator();
                this.out().put_all(&[name, separator]);
            }
            match value {
                // `f(a < b, c > (d))` would parse as a generic call.
                Expr::Binary {
                    op: BinaryOp::Less, ..
                } if args.len() > 1 => this.operand(value),
                _ => this.expr(value),
            }
        });
    }

    /// A call's argument lists, from the argument at `first`.
    fn arguments(&mut self, call: &Call<'_>, first: usize) {
        if !call.function.parenless {
            self.args(&call.args[first..]);
        }
    }

    /// Whether the operator's own syntax can follow this receiver. After anything but a variable,
    /// bracketed arguments could be taken for a further list.
    fn takes_operator(&self, operator: Operator, receiver: &Expr) -> bool {
        operator != Operator::Invoke || matches!(receiver, Expr::Var(_))
    }

    fn operator_call(&mut self, operator: Operator, receiver: &Expr, args: &[Arg]) {
        self.operand(receiver);
        match (operator, args) {
            (Operator::Plus | Operator::Times, [Arg::Positional(right)]) => {
                self.put(if operator == Operator::Plus {
                    " + "
                } else {
                    " * "
                });
                self.operand(right);
            }
            (Operator::Index | Operator::Store, [Arg::Positional(index), value @ ..]) => {
                self.index(index);
                value
                    .iter()
                    .flat_map(Arg::values)
                    .for_each(|value| self.initializer(value));
            }
            _ => self.args(args),
        }
    }

    fn index(&mut self, index: &Expr) {
        self.put("[");
        self.expr(index);
        self.put("]");
    }

    fn receiver(&mut self, receiver: &Expr) {
        match receiver {
            Expr::This { implicit: true } => {}
            Expr::Safe(value) => {
                self.operand(value);
                self.put("?.");
            }
            _ => {
                self.operand(receiver);
                self.put(".");
            }
        }
    }

    /// Brackets anything compound, so that no language's precedence matters.
    fn operand(&mut self, expr: &Expr) {
        let is_compound = match expr {
            Expr::Stub(_)
            | Expr::Binary { .. }
            | Expr::Not(_)
            | Expr::Cast { .. }
            | Expr::Idiom(_) => true,
            Expr::Call { name, .. } => self.state().types.callee(name).is_some_and(|callee| {
                matches!(callee.operator, Some(Operator::Plus | Operator::Times))
                    || callee.is(Modifiers::LITERAL)
            }),
            Expr::Null => false,
            _ => !expr.is_simple(),
        };
        if is_compound {
            self.parenthesized([expr], Self::expr)
        } else {
            self.expr(expr)
        }
    }

    fn expr(&mut self, expr: &Expr) {
        self.spanning(expr, Level::Expr, |this| this.expr_text(expr));
    }

    fn expr_text(&mut self, expr: &Expr) {
        match expr {
            Expr::Constant(constant) => self.constant(constant),
            Expr::Stub(ty) => self.cast(&Expr::Null, ty),
            Expr::Cast { value, ty } => self.cast(value, ty),
            Expr::Var(name) => {
                let name = self.state().variable(name).to_owned();
                self.put(&name);
            }
            Expr::This { .. } => self.put("this"),
            Expr::Null => self.put("null"),
            Expr::Throw => {
                let new = self.new_keyword();
                self.out().put_all(&["throw ", new, "RuntimeException()"]);
            }
            Expr::EnumConstant { class, index } => self.enum_constant(class, *index),
            Expr::Template(parts) => {
                let prefix = self.template_prefix();
                self.out().put_all(&[prefix, "\""]);
                self.separated(" ", parts, |this, part| {
                    this.put("${");
                    this.expr(part);
                    this.put("}");
                });
                self.put("\"");
            }
            Expr::Field { receiver, name } => self.field_access(receiver, name),
            Expr::New {
                class,
                type_args,
                args,
            } => self.construction(class, type_args, args),
            Expr::Call {
                receiver,
                name,
                type_args,
                args,
            } => self.call(receiver.as_deref(), name, type_args, args),
            Expr::If {
                condition,
                then,
                otherwise,
            } => {
                self.conditional(
                    |this| this.condition(condition),
                    |this| this.operand(then),
                    otherwise,
                );
            }
            Expr::Not(operand) => {
                self.put("!");
                self.operand(operand);
            }
            Expr::NotNull(operand) => {
                self.operand(operand);
                self.put("!!");
            }
            Expr::Binary { op, left, right } => self.infix(left, op.symbol(), right),
            Expr::Elvis { value, fallback } => self.infix(value, "?:", fallback),
            Expr::Try { body, handler } => {
                self.put("try");
                self.inline_value(body);
                self.handler(|this| {
                    this.out().new_line();
                    this.operand(handler);
                });
            }
            Expr::Lambda(lambda) => self.lambda(lambda),
            Expr::Object(object) => self.object(object, None),
            Expr::Match(choice) => self.matching(choice),
            Expr::Idiom(used) => idioms::code(self, used),
            Expr::Safe(value) => self.expr(value),
            Expr::Unassigned => {}
        }
    }

    fn infix(&mut self, left: &Expr, symbol: &str, right: &Expr) {
        self.operand(left);
        self.out().put_all(&[" ", symbol, " "]);
        self.operand(right);
    }

    fn inline_value(&mut self, value: &Expr) {
        self.out().open_inline_if(true);
        self.out().new_line();
        self.last_value(value);
        self.out().close();
    }

    /// A block's value. A lambda there could be taken for an argument of the line before.
    fn last_value(&mut self, value: &Expr) {
        if matches!(value, Expr::Lambda(_) | Expr::Object(_) | Expr::Idiom(_)) {
            self.operand(value)
        } else {
            self.expr(value)
        }
    }

    fn handler(&mut self, print: impl FnOnce(&mut Self)) {
        self.state().handlers += 1;
        let name = format!("ex{}", self.state().handlers);
        self.catch(&name, print);
        self.state().handlers -= 1;
    }

    fn enum_constant(&mut self, class: &Name, index: u8) {
        self.class_path(class);
        self.out()
            .put_all(&[".", ENUM_CONSTANTS[usize::from(index)]]);
    }

    fn field_access(&mut self, receiver: &Expr, name: &Name) {
        let mut classes = self.state().types.program.classes.iter();
        let owner = classes.find(|class| class.fields.iter().any(|field| field.name == *name));
        let as_outer = owner.filter(|owner| {
            owner
                .outer_instance()
                .is_some_and(|field| field.name == *name)
        });
        if let Some(outer) = as_outer.and_then(|inner| inner.outer.as_ref()) {
            return self.outer_this(outer);
        }
        self.receiver(receiver);
        self.field_name(name, owner);
    }

    fn construction(&mut self, name: &Name, type_args: &Annotation<Vec<Ty>>, args: &[Arg]) {
        match (self.state().types.class(name), args) {
            (Some(class), _) if class.is(Modifiers::SINGLETON) => self.singleton(name),
            (Some(class), [Arg::Positional(instance), ..]) if class.is(Modifiers::INNER) => {
                let (outer, own) = class.split_type_args(&type_args.intended);
                let own = Annotation {
                    intended: own.to_vec(),
                    omitted: type_args.omitted,
                };
                self.inner_construction(name, (instance, outer), &own, args);
            }
            _ => {
                self.constructor_name(name, type_args);
                self.args(args);
            }
        }
    }

    /// The first argument is the outer instance.
    fn inner_construction(
        &mut self,
        name: &Name,
        (instance, outer_type_args): (&Expr, &[Ty]),
        type_args: &Annotation<Vec<Ty>>,
        args: &[Arg],
    ) {
        if self.state().types.dialect.groovy.passes_outer_instance {
            // Groovy resolves `outer.new B()` only where `B` is in scope. Its other form
            // is a raw type unless the outer type arguments are written.
            self.put("new ");
            self.class_type(name, outer_type_args);
            self.diamond(type_args);
            return self.args(&args[usize::from(matches!(instance, Expr::This { .. }))..]);
        }
        let new = self.new_keyword();
        self.receiver(instance);
        self.out().put_all(&[new, name]);
        self.diamond(type_args);
        self.args(&args[1..]);
    }

    /// A constructor's type arguments.
    fn diamond(&mut self, type_args: &Annotation<Vec<Ty>>) {
        self.type_args(type_args.shown().map_or(&[], Vec::as_slice));
    }

    /// Prints with `name` spelled as the variable `same_as` is.
    fn aliasing(&mut self, name: &Name, same_as: &Name, print: impl FnOnce(&mut Self)) {
        let spelling = self.state().variable(same_as).to_owned();
        self.state().renamed.push((name.clone(), spelling));
        print(self);
        self.state().renamed.pop();
    }

    fn constant(&mut self, constant: &Constant) {
        let text = match constant {
            Constant::Boolean(value) => value.to_string(),
            Constant::Int(value) => value.to_string(),
            Constant::Long(value) => format!("{value}L"),
            Constant::Double(value) => format!("{value}.5{}", self.double_suffix()),
            Constant::String(text) => format!("\"{text}\""),
        };
        self.put(&text);
    }

    fn initializer(&mut self, value: &Expr) {
        if *value != Expr::Unassigned {
            self.put(" = ");
            self.expr(value);
        }
    }

    fn statements(&mut self, statements: &[Stmt]) {
        for statement in statements {
            self.out().new_line();
            self.spanning(statement, Level::Statement, |this| {
                this.statement(statement)
            });
        }
    }

    /// A body in braces, where `keyword` introduces the result.
    fn block(&mut self, statements: &[Stmt], result: Option<&Expr>, keyword: &str) {
        self.out().open_inline_if(statements.is_empty());
        self.block_content(statements, result, keyword);
        self.out().close();
    }

    fn block_content(&mut self, statements: &[Stmt], result: Option<&Expr>, keyword: &str) {
        self.statements(statements);
        if let Some(result) = result {
            self.out().line(&[keyword]);
            if keyword.is_empty() {
                self.last_value(result)
            } else {
                self.expr(result)
            }
            self.end_statement();
        }
    }

    /// A lambda in braces, with `head` printing what stands before its body.
    fn braced_lambda(&mut self, body: &Block, head: impl FnOnce(&mut Self)) {
        let is_short = body.statements.len() + usize::from(body.result.is_some()) < 2;
        self.out().open_inline_if(
            is_short
                && matches!(
                    body.statements.first(),
                    None | Some(Stmt::Eval(Expr::Call { .. } | Expr::New { .. }))
                ),
        );
        head(self);
        self.block_content(&body.statements, body.result.as_ref(), "");
        self.out().close();
    }

    /// The methods of an anonymous or a local class, after whatever `first` prints.
    fn object_body(
        &mut self,
        methods: &[Function],
        first: impl FnOnce(&mut Self),
        method: impl Fn(&mut Self, &Function),
    ) {
        let implicit = self.state().implicit.take();
        self.state().receivers += 1;
        self.out().open();
        first(self);
        for function in methods {
            self.out().new_line();
            self.spanning(function, Level::Member, |this| method(this, function));
        }
        self.out().close();
        self.state().receivers -= 1;
        self.state().implicit = implicit;
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Let {
                name,
                mutable,
                ty,
                value: Expr::Object(object),
            } if object.is_local => {
                let (class, new) = (self.state().local_class(name), self.new_keyword());
                self.object(object, Some(&class));
                self.out().new_line();
                self.local(name, *mutable, ty);
                self.out().put_all(&[" = ", new, &class, "()"]);
            }
            Stmt::Let {
                name,
                mutable,
                ty,
                value,
            } => {
                self.local(name, *mutable, ty);
                self.initializer(value);
            }
            Stmt::Reassigned {
                name,
                wide,
                first,
                value,
                ..
            } => {
                self.local(name, true, &Annotation::written(wide.clone()));
                self.initializer(first);
                self.out().line(&[name]);
                self.initializer(value);
            }
            Stmt::Assign { target, value } => {
                self.expr(target);
                self.initializer(value);
            }
            Stmt::Update { target, op, value } => {
                self.expr(target);
                self.out().put_all(&[" ", op.symbol(), "= "]);
                self.operand(value);
            }
            // Its text ends as a statement must.
            Stmt::Eval(idiom @ Expr::Idiom(_)) => return self.expr(idiom),
            Stmt::Eval(expr) => self.expr(expr),
            Stmt::Print { label, value } => {
                self.state().shows_values = true;
                self.put(&format!("{RUNNER}.show({label}, "));
                self.expr(value);
                self.put(")");
            }
            Stmt::If {
                condition,
                then,
                otherwise,
            } => {
                self.guarded("if ", condition, then);
                if !otherwise.is_empty() {
                    self.put(" else");
                    self.block(otherwise, None, "");
                }
                return;
            }
            Stmt::While { condition, body } => return self.guarded("while ", condition, body),
            Stmt::For {
                name,
                ty,
                source,
                body,
            } => {
                self.put("for (");
                self.loop_variable(name, ty);
                self.operand(source);
                self.put(")");
                return self.block(body, None, "");
            }
            Stmt::Try { body, handler } => {
                self.put("try");
                self.block(body, None, "");
                return self.handler(|this| this.statements(handler));
            }
        }
        self.end_statement();
    }

    fn guarded(&mut self, keyword: &str, condition: &Expr, body: &[Stmt]) {
        self.put(keyword);
        self.parenthesized([condition], Self::expr);
        self.block(body, None, "");
    }
}

pub fn val_or_var(mutable: bool) -> &'static str {
    if mutable { "var " } else { "val " }
}

/// The type that an anonymous class extends, and the arguments for its constructor.
pub fn base(object: &Object) -> (Ty, &[Arg]) {
    match &object.base {
        Expr::New {
            class,
            type_args,
            args,
        } => (Ty::Class(class.clone(), type_args.intended.clone()), args),
        _ => (Ty::Top, &[]),
    }
}
