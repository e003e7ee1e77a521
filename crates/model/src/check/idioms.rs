//! Idioms. The checker trusts an idiom's signature, and checks what fills its holes.

use super::expressions::{Found, Position, Propagation, Target};
use super::faults::named;
use super::scope::{Frame, Local};
use super::{Checked, Checker, FaultKind};
use crate::ir::Modifiers;
use crate::ir::idiom::{Hole, HoleScope, HoleTyping, IdiomKind};
use crate::ir::{Expr, Filling, IdiomUse, Ty};
use crate::types::Substitution;

impl<'a> Checker<'a> {
    /// Those that hold for the whole program, and the flags of all.
    pub(super) fn program_idioms(&self) -> Checked {
        for IdiomUse {
            idiom, type_args, ..
        } in &self.program.idioms
        {
            let is_sound =
                idiom.kind != IdiomKind::Code && self.types.suits_idiom(idiom, type_args);
            self.unsure_unless(is_sound, "the idiom does not take these types")?;
            let mut parts = type_args.iter().flat_map(Ty::with_parts);
            self.unsure_unless(
                parts.all(|ty| ty.class_name().is_none() || self.types.class_of(ty).is_some()),
                "the idiom's class is gone",
            )?;
        }
        let flags = self.program.flags();
        let fits = |it: &crate::ir::Idiom| {
            it.dialect == self.types.dialect.name && (it.flags.is_empty() || it.flags == flags)
        };
        self.unsure_unless(
            self.program.used_idioms().all(fits),
            "an idiom needs another language or other flags",
        )
    }

    pub(super) fn idiom(&mut self, used: &'a IdiomUse) -> Checked<Found> {
        let IdiomUse {
            idiom,
            type_args,
            fillings,
        } = used;
        let signature = &idiom.signature;
        let is_sound = idiom.kind == IdiomKind::Code
            && self.types.suits_idiom(idiom, type_args)
            && fillings.len() == signature.holes.len();
        self.unsure_unless(is_sound, "the idiom does not take these types")?;
        // Scala expands nothing inside such a body, so a transparent call keeps its declared type.
        let is_inlined = self.function.is_some_and(|it| it.is(Modifiers::INLINE));
        self.unsure_unless(
            !is_inlined,
            "an idiom may mean something else in an inline function",
        )?;
        let arguments = self.spelled(false, || {
            self.type_arguments(&signature.type_params, type_args, Substitution::default())
        })?;
        // Its text may throw, or have a constant condition.
        self.are_paths_open = false;
        self.meet_idiom();
        for (hole, filling) in signature.holes.iter().zip(fillings) {
            self.in_scope_of(hole.scope, |this| this.hole(hole, filling, &arguments))?;
        }
        if let Some(rule) = &idiom.fault {
            self.refute(
                FaultKind::Idiom,
                &[&named(rule)],
                true,
                self.error(rule.clone()),
            )?;
        }
        Ok(Found {
            ty: arguments.apply(&signature.result),
            exact: !signature.narrows,
        })
    }

    fn in_scope_of(
        &mut self,
        scope: HoleScope,
        check: impl FnOnce(&mut Self) -> Checked,
    ) -> Checked {
        match scope {
            HoleScope::Plain => self.scoped(check),
            HoleScope::Lambda => self.scoped(|this| {
                this.frame.first_own = this.locals.len();
                check(this)
            }),
            HoleScope::Object => self.inside_object(check),
            HoleScope::File => {
                let (locals, params) = (
                    std::mem::take(&mut self.locals),
                    std::mem::take(&mut self.types.params),
                );
                let (class, outermost) = (self.class.take(), self.outermost.take());
                let checked = self.scoped(|this| {
                    this.frame = Frame {
                        is_in_object: true,
                        proof: this.frame.proof,
                        ..Frame::default()
                    };
                    check(this)
                });
                (self.locals, self.types.params, self.class, self.outermost) =
                    (locals, params, class, outermost);
                checked
            }
        }
    }

    fn hole(&mut self, hole: &Hole, filling: &'a Filling, arguments: &Substitution) -> Checked {
        let Filling { variables, body } = filling;
        self.arity(hole.binders.len(), variables.len())?;
        for (name, binder) in variables.iter().zip(&hole.binders) {
            self.declare(Local::value(
                name,
                &arguments.apply(&binder.ty),
                !binder.narrows,
            ))?;
        }
        match (&body.statements[..], &body.result) {
            (statements, None) if hole.ty == Ty::Unit => self.repeated(statements),
            ([], Some(value)) if hole.ty != Ty::Unit => {
                self.hole_value(value, &arguments.apply(&hole.ty), hole.typing)
            }
            _ => Err(self.doubt("a hole holds either a value or statements")),
        }
    }

    fn hole_value(&mut self, value: &'a Expr, ty: &Ty, typing: HoleTyping) -> Checked {
        if typing == HoleTyping::Expected {
            // A branch has the fewest conversions that we rely on, and the most that we allow for.
            let target = Target {
                ty,
                propagation: Propagation::Direct,
                position: Position::Branch,
                fault: Some(FaultKind::Argument),
            };
            let found = self.conform(value, target)?;
            self.narrow(value, &found);
            return Ok(());
        }
        let found = self.operand(value, ty)?;
        self.narrow(value, &found);
        let is_known = match typing {
            HoleTyping::Exact => found.is_exactly(ty),
            _ => found.exact || value.has_own_class(),
        };
        if !is_known && !matches!(value, Expr::Stub(stubbed) if stubbed == ty) {
            self.blame(value, ty);
        }
        self.unsure_unless(is_known, "the value's own type may not suit the idiom")
    }
}
