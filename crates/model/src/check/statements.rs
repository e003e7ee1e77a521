//! Statements.

use super::flow::is_dynamic;
use super::inference_rule::InferenceRule;
use super::scope::Flow;
use super::scope::{Binding, Local};
use super::{Checked, Checker, Culprit, FaultKind};
use crate::dialect::Feature;
use crate::ir::Variance;
use crate::ir::{Annotation, Expr, Modifiers, Name, Stmt, Ty};

impl<'a> Checker<'a> {
    pub(super) fn statements(&mut self, statements: &'a [Stmt]) -> Checked {
        statements.iter().try_for_each(|statement| {
            self.at(statement, |this| this.statement(statement))
                .inspect_err(|_| {
                    self.report
                        .culprit
                        .get_or_insert(Culprit::Stmt(self.ids.of(statement)));
                })
        })
    }

    fn statement(&mut self, statement: &'a Stmt) -> Checked {
        match statement {
            Stmt::Let {
                name,
                mutable,
                ty,
                value,
            } => self.local(name, *mutable, ty, value),
            Stmt::Assign { target, value } => self.assignment(target, value),
            Stmt::Update { target, op, value } => self.update(target, *op, value),
            Stmt::Eval(expr) => {
                self.unsure_unless(
                    self.has_effect(expr),
                    "not every language allows this expression as a statement",
                )?;
                self.infer(expr, None).map(drop)
            }
            Stmt::Print { value, .. } => self.operand(value, &Ty::Top).and_then(|found| {
                self.unsure_unless(
                    found.ty != Ty::Unit && value.is_simple(),
                    "this may not be shown",
                )
            }),
            Stmt::If {
                condition,
                then,
                otherwise,
            } => {
                self.condition(condition)?;
                self.either_of(then, otherwise)
            }
            Stmt::While { condition, body } => {
                // Java finds unreachable code in and after a loop with a constant condition.
                self.unsure_unless(is_dynamic(condition), "the condition may be a constant")?;
                self.condition(condition)?;
                self.repeated(body)
            }
            Stmt::For {
                name,
                ty,
                source,
                body,
            } => self.scoped(|this| {
                this.loop_variable(name, ty, source)?;
                this.repeated(body)
            }),
            Stmt::Try { body, handler } => self.guarded(body, handler),
            Stmt::Reassigned {
                name,
                wide,
                first,
                ty,
                value,
            } => self.reassigned(name, (wide, first), (ty, value)),
        }
    }

    fn has_effect(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Call { name, .. } => self
                .types
                .callee(name)
                .is_none_or(|callee| !callee.is(Modifiers::LITERAL) && callee.name != "Array.get"),
            Expr::Idiom(used) => used.idiom.is_statement(),
            Expr::New { class, .. } => self
                .types
                .class(class)
                .is_none_or(|class| !class.is(Modifiers::SINGLETON)),
            _ => false,
        }
    }

    fn local(
        &mut self,
        name: &Name,
        mutable: bool,
        annotation: &Annotation<Ty>,
        value: &'a Expr,
    ) -> Checked {
        let dialect = self.types.dialect;
        let ty = &annotation.intended;
        self.spelled(!annotation.omitted, || self.declared_type(ty))?;
        if *value == Expr::Unassigned {
            let is_sound = mutable && !annotation.omitted && dialect.definite_assignment;
            self.unsure_unless(is_sound, "this variable needs an initializer")?;
            return self.declare(Local {
                binding: Binding::Mutable,
                flow: Flow::Unassigned,
                ..Local::value(name, ty, !dialect.narrows_locals)
            });
        }
        // A box would not take the narrower numbers that a primitive does.
        let may_omit = annotation.omitted
            && !self.loses_lower_bound(ty)
            && (!mutable || (!dialect.groovy.retypes_mutable_locals && ty.boxed() == ty));
        let same_type = if may_omit && self.has_alone(value, ty) {
            self.prove(&annotation.omitted, InferenceRule::Initializer);
            true
        } else {
            self.expect(value, ty, FaultKind::Assignment)?
                .is_exactly(ty.boxed())
        };
        let exact = !dialect.narrows_locals
            || (!mutable && (same_type || !dialect.groovy.narrows_on_declaration));
        let binding = if mutable {
            Binding::Mutable
        } else {
            Binding::Value
        };
        self.declare(Local {
            binding,
            ..Local::value(name, ty, exact)
        })
    }

    /// Whether Java's `var` turns a `? super` of this type into a `? extends` (JLS 4.10.5).
    fn loses_lower_bound(&self, ty: &Ty) -> bool {
        let class = ty.class_name().and_then(|it| self.types.class(it));
        let params = class
            .filter(|_| self.types.dialect.java.specifies_inference)
            .map_or(&[][..], |it| &it.type_params);
        params.iter().zip(ty.args()).any(|(param, argument)| {
            matches!(argument, Ty::Wildcard(Variance::In, _)) && param.bound.mentions_any(params)
        })
    }

    fn loop_variable(
        &mut self,
        name: &Name,
        annotation: &Annotation<Ty>,
        source: &'a Expr,
    ) -> Checked {
        let ty = &annotation.intended;
        self.well_formed(ty)?;
        let found = self.infer(source, None)?;
        // Scala loops over an array by a conversion, and captures no wildcard in a bound for it.
        let needs_capture = self.types.dialect.scala.implicit_views
            && !found.exact
            && found.ty.is_array()
            && found.ty.has_wildcard_argument();
        self.unsure_unless(!needs_capture, "this array may not convert")?;
        let element = self.types.element(&found.ty);
        let element = element.ok_or_else(|| self.doubt("a loop over this type is not modelled"))?;
        self.require_subtype(&element, ty, || format!("expected {ty}, found {element}"))?;
        let same_type = found.exact
            && element == *ty
            && !self.types.upper_class(&found.ty).has_wildcard_argument();
        if same_type {
            self.prove(&annotation.omitted, InferenceRule::Element);
        }
        // Scala reads the type as a pattern, which keeps what it knows of the element, and in
        // which a wildcard is a new type variable.
        let binds_types = self.types.dialect.scala.record_patterns && ty.any(&Ty::is_wildcard);
        self.unsure_unless(
            !binds_types || (annotation.omitted && same_type),
            "this type would be a pattern",
        )?;
        self.declare(Local::value(name, ty, same_type))
    }

    fn reassigned(
        &mut self,
        name: &Name,
        (wide, first): (&Ty, &'a Expr),
        (ty, value): (&Ty, &'a Expr),
    ) -> Checked {
        self.needs(Feature::FlowTyping)?;
        self.well_formed(wide)?;
        self.well_formed(ty)?;
        self.require_subtype(ty, wide, || format!("expected {wide}, found {ty}"))?;
        self.expect(first, wide, FaultKind::Assignment)?;
        // A generic type on the left would take part in inference on the right.
        let is_plain = wide.depth() == 0 && ty.class_name().is_some();
        let is_narrowed = is_plain && self.operand(value, ty)?.is_exactly(ty);
        self.unsure_unless(is_narrowed, "the assignment may narrow to another type")?;
        self.declare(Local {
            binding: Binding::Reassigned,
            declared: Some(wide.clone()),
            ..Local::value(name, ty, false)
        })
    }
}
