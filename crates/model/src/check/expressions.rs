//! The type of each kind of expression.

use super::{Checked, Checker, FaultKind, Record, Typing};
use crate::dialect::Feature;
use crate::ir::{BinaryOp, ClassKind, ENUM_CONSTANTS, Expr, Modifiers, Ty};
use crate::types::Answer;

/// The type that an expression must have.
#[derive(Clone, Copy)]
pub(super) struct Target<'t> {
    pub ty: &'t Ty,
    pub propagation: Propagation,
    pub position: Position,
    /// What a value of another type would be, if the compiler certainly demands this one.
    pub fault: Option<FaultKind>,
}

impl<'t> Target<'t> {
    /// One that the compiler neither infers from nor certainly demands.
    pub fn unpropagated(ty: &'t Ty, position: Position) -> Self {
        Self {
            ty,
            propagation: Propagation::None,
            position,
            fault: None,
        }
    }

    pub fn direct(ty: &'t Ty, position: Position, fault: FaultKind) -> Self {
        Self {
            ty,
            propagation: Propagation::Direct,
            position,
            fault: Some(fault),
        }
    }
}

/// Whether the compiler can infer from a target type.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Propagation {
    None,
    /// It is a parameter of an inferred call, whose own target settles it.
    ThroughCall,
    Direct,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Position {
    /// An initializer, a function's result, or what is assigned.
    Assignment,
    Argument,
    /// One of several values that are joined, or a lambda's result.
    Branch,
    Operand,
}

#[derive(Clone)]
pub(super) struct Found {
    pub ty: Ty,
    /// The compiler gives the expression this very type, rather than some subtype.
    pub exact: bool,
}

impl Found {
    pub fn exactly(ty: Ty) -> Self {
        Self { ty, exact: true }
    }

    pub fn at_most(ty: Ty) -> Self {
        Self { ty, exact: false }
    }

    pub fn is_exactly(&self, ty: &Ty) -> bool {
        self.exact && self.ty == *ty
    }
}

impl<'a> Checker<'a> {
    pub(super) fn expect(&mut self, expr: &'a Expr, ty: &Ty, fault: FaultKind) -> Checked<Found> {
        self.conform(expr, Target::direct(ty, Position::Assignment, fault))
    }

    pub(super) fn operand(&mut self, expr: &'a Expr, ty: &Ty) -> Checked<Found> {
        self.conform(expr, Target::unpropagated(ty, Position::Operand))
    }

    pub(super) fn condition(&mut self, condition: &'a Expr) -> Checked {
        self.note_condition(condition);
        let boolean = Ty::BOOLEAN;
        let target = Target {
            fault: Some(FaultKind::Condition),
            ..Target::unpropagated(&boolean, Position::Operand)
        };
        self.conform(condition, target).map(drop)
    }

    /// Whether the expression has exactly this type with no target to go by.
    pub(super) fn has_alone(&mut self, expr: &'a Expr, ty: &Ty) -> bool {
        let target = Target::unpropagated(ty, Position::Assignment);
        let same = |this: &mut Self| {
            Ok(this
                .conform(expr, target)?
                .is_exactly(ty.boxed())
                .then_some(()))
        };
        self.attempt(same).is_some()
    }

    pub(super) fn conform(&mut self, expr: &'a Expr, target: Target<'_>) -> Checked<Found> {
        let ty = target.ty.boxed();
        let is_primitive = ty != target.ty;
        // Only Java's boxes get their type arguments from the target.
        let propagation = if is_primitive {
            Propagation::None
        } else {
            target.propagation
        };
        let target = Target {
            ty,
            propagation,
            ..target
        };
        let outcome = self.infer(expr, Some(target)).and_then(|found| {
            let widens = is_primitive
                && self.types.dialect.unboxed_values
                && found.ty == Ty::INT
                && *ty != Ty::BOOLEAN;
            if found.ty == *ty || widens {
                return Ok(found);
            }
            match self.types.subtype(&found.ty, ty) {
                Answer::Yes => self.report.uses_subtyping = true,
                Answer::No => return self.at(expr, |this| this.mismatch(expr, &found, target)),
                Answer::Unknown => return Err(self.doubt("a subtype test has no certain answer")),
            }
            Ok(found)
        });
        if outcome.is_err() && !matches!(expr, Expr::Stub(stubbed) if stubbed == ty) {
            self.blame(expr, ty);
        }
        outcome
    }

    pub(super) fn infer(&mut self, expr: &'a Expr, target: Option<Target<'_>>) -> Checked<Found> {
        target.inspect(|it| self.meet_type(it.ty));
        let found = self.at(expr, |this| this.type_of(expr, target))?;
        self.meet_type(&found.ty);
        Ok(found)
    }

    fn type_of(&mut self, expr: &'a Expr, target: Option<Target<'_>>) -> Checked<Found> {
        let mut found = match expr {
            Expr::Constant(constant) => Found::exactly(constant.ty()),
            Expr::Stub(ty) => self.written(ty)?,
            Expr::Var(name) => self.read(name)?,
            Expr::This { implicit: false } => self.this()?,
            Expr::Null => self.null(target)?,
            Expr::Throw => {
                self.needs(Feature::Nothing)?;
                self.are_paths_open = false;
                let is_expected = |it: Target<'_>| {
                    it.propagation == Propagation::Direct || it.position == Position::Branch
                };
                self.unsure_unless(
                    target.is_some_and(is_expected),
                    "nothing says what type is expected",
                )?;
                Found::at_most(Ty::NOTHING)
            }
            Expr::EnumConstant { class, index } => {
                let ty = Ty::Class(class.clone(), Vec::new());
                let exists = self.types.has_modifier(&ty, Modifiers::ENUM)
                    && usize::from(*index) < ENUM_CONSTANTS.len();
                self.require(exists, || format!("{class} has no such constant"))?;
                Found::exactly(ty)
            }
            Expr::Template(parts) => self.template(parts, target)?,
            Expr::Field { receiver, name } => self.field_value(receiver, name)?,
            Expr::New { .. } => self.construction(expr, false, target)?,
            Expr::Call {
                receiver,
                name,
                type_args,
                args,
            } => self.call(receiver.as_deref(), name, type_args, args, target)?,
            Expr::If {
                condition,
                then,
                otherwise,
            } => {
                self.condition(condition)?;
                self.either(then, otherwise, target)?
            }
            Expr::Try { body, handler } => {
                self.unsure_unless(self.types.dialect.try_expressions, "try has no value")?;
                self.either(body, handler, target)?
            }
            Expr::NotNull(value) => {
                self.needs(Feature::NullableTypes)?;
                self.unless_null(value, target)?
            }
            Expr::Elvis { value, fallback } => self.elvis(value, fallback, target)?,
            Expr::Match(choice) => self.matching(choice, target)?,
            Expr::Cast { value, ty } => self.cast(value, ty)?,
            Expr::Lambda(lambda) => self.lambda(lambda, target)?,
            Expr::Idiom(used) => self.idiom(used)?,
            Expr::Object(object) => self.object(object, target)?,
            Expr::Not(operand) => self
                .operand(operand, &Ty::BOOLEAN)
                .map(|_| Found::exactly(Ty::BOOLEAN))?,
            Expr::Binary { op, left, right } => self.binary(*op, left, right)?,
            Expr::This { implicit: true } => {
                return Err(self.error("only a receiver can be implicit".into()));
            }
            Expr::Safe(_) | Expr::Unassigned => {
                return Err(self.error("this is no value".into()));
            }
        };
        self.unsure_unless(
            found.ty != Ty::NOTHING || *expr == Expr::Throw,
            "Nothing has no members",
        )?;
        let is_statement = matches!(expr, Expr::Idiom(used) if used.idiom.is_statement());
        self.unsure_unless(!is_statement || target.is_none(), "a statement is no value")?;
        // Scala widens a union to its join where it infers a type.
        found.exact &= !matches!(found.ty, Ty::Union(_));
        self.record(expr, &found, target.map(|target| target.ty));
        Ok(found)
    }

    pub(super) fn record(&mut self, expr: &Expr, found: &Found, expected: Option<&Ty>) {
        match self.records {
            Record::Types => {
                let typing = Typing {
                    own: found.ty.clone(),
                    expected: expected.cloned(),
                };
                self.report.types.push((self.ids.of(expr), typing));
            }
            Record::Surroundings(ids) if ids.contains(&self.ids.of(expr)) => {
                self.note_surroundings(expr, found, expected)
            }
            _ => {}
        }
    }

    fn null(&self, target: Option<Target<'_>>) -> Checked<Found> {
        let doubt = || self.doubt("null may not fit here");
        let target = target
            .filter(|it| it.position != Position::Operand)
            .ok_or_else(doubt)?;
        if !self.types.admits_null(target.ty) {
            let is_certain = target.fault.is_some() && self.types.rejects_null(target.ty);
            let subjects = [&Ty::NOTHING.or_null(), target.ty];
            self.refute(FaultKind::Nullability, &subjects, is_certain, doubt())?;
        }
        Ok(Found::at_most(target.ty.clone()))
    }

    pub(super) fn this(&self) -> Checked<Found> {
        let this = self
            .frame
            .this
            .clone()
            .ok_or_else(|| self.error("there is no this here".into()))?;
        // Scala widens `this` to its class, which says nothing of the type members.
        let exact = !self.types.has_modifier(&this, Modifiers::TYPE_MEMBERS);
        self.stable(this, exact)
    }

    /// The type of a cast. Java has intersections there, though no variable can have one.
    fn written(&self, ty: &Ty) -> Checked<Found> {
        if matches!(ty, Ty::Intersection(_)) && self.types.dialect.java.intersection_casts {
            return self.intersection(ty).map(|()| Found::at_most(ty.clone()));
        }
        self.spelled(true, || self.well_formed(ty))?;
        Ok(Found::exactly(ty.clone()))
    }

    /// Java refuses a cast between types that it can prove distinct, so ours are related. An
    /// intersection may have no values at all, and is only cast up to.
    fn cast(&mut self, value: &'a Expr, ty: &Ty) -> Checked<Found> {
        let result = self.written(ty)?;
        let found = self.infer(value, None)?;
        self.narrow(value, &found);
        let is_related = self.types.is_subtype(&found.ty, ty)
            || (found.exact
                && result.exact
                && self.types.is_subtype(ty, &found.ty)
                && (found.ty == Ty::Top || !self.may_be_empty(ty)));
        self.unsure_unless(is_related, "the cast's types may be distinct")
            .map(|()| result)
    }

    /// A downcast to an intersection must suit each part (JLS 5.1.6.1), and a class whose
    /// subclasses are all known may be disjoint from the others.
    fn may_be_empty(&self, ty: &Ty) -> bool {
        let is_closed = |part: &Ty| {
            let class = self.types.class_of(part);
            class.is_some_and(|it| it.kind == ClassKind::Final || it.is(Modifiers::SEALED))
        };
        match self.types.upper_class(ty) {
            Ty::Intersection(parts) => parts.iter().any(is_closed),
            array if array.is_array() => self.may_be_empty(&array.args()[0]),
            _ => false,
        }
    }

    fn template(&mut self, parts: &'a [Expr], target: Option<Target<'_>>) -> Checked<Found> {
        self.needs(Feature::Templates)?;
        for part in parts {
            let found = self.infer(part, None)?;
            self.unsure_unless(
                found.ty != Ty::Unit && part.is_simple(),
                "this may not stand in a template",
            )?;
        }
        if !self.types.dialect.groovy.lazy_templates {
            return Ok(Found::exactly(Ty::STRING));
        }
        let converts = target.is_some_and(|it| {
            it.position == Position::Assignment
                && it.propagation == Propagation::Direct
                && *it.ty == Ty::STRING
        });
        self.unsure_unless(converts, "the template may not become a string")
            .map(|()| Found::at_most(Ty::STRING))
    }

    fn binary(&mut self, op: BinaryOp, left: &'a Expr, right: &'a Expr) -> Checked<Found> {
        let types = op.operand_types();
        self.are_paths_open &= !BinaryOp::LOGICAL.contains(&op);
        let mut leftmost = left;
        while let Expr::If { then, .. } = leftmost {
            leftmost = then;
        }
        // A look at one leaf tells which type the operands are meant to have.
        let (uncertain, recorded) = (self.report.uncertain.len(), self.report.types.len());
        let sample = self.infer(leftmost, None)?.ty;
        self.report.uncertain.truncate(uncertain);
        self.report.types.truncate(recorded);
        let ty = types
            .iter()
            .find(|ty| *ty == self.types.upper_class(&sample))
            .unwrap_or(&types[0]);
        self.operand(left, ty)?;
        self.operand(right, ty)?;
        Ok(Found::exactly(if BinaryOp::ARITHMETIC.contains(&op) {
            ty.clone()
        } else {
            Ty::BOOLEAN
        }))
    }
}
