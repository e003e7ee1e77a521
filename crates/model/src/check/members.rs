//! Finds the field or function that an expression names.

use std::borrow::Cow;

use super::call::Callee;
use super::expressions::{Found, Target};
use super::faults::named;
use super::inference_rule::InferenceRule;
use super::scope::Local;
use super::{Checked, Checker, FaultKind};
use crate::dialect::{ARRAY_OF, Feature};
use crate::ir::{
    Annotation, Arg, Class, Expr, Field, Function, Modifiers, Name, Tree, Ty, TypeParam, Variance,
    Visibility,
};
use crate::types::{Member, Substitution};

impl<'a> Checker<'a> {
    pub(super) fn receiver(&mut self, receiver: &'a Expr) -> Checked<Found> {
        let found = match receiver {
            Expr::This { implicit: true } => self.this()?,
            Expr::Safe(value) => {
                self.needs(Feature::SafeCalls)?;
                self.unless_null(value, None)?
            }
            _ => self.infer(receiver, None)?,
        };
        let is_primitive = self.types.dialect.unboxed_values && self.types.is_unboxable(&found.ty);
        self.unsure_unless(!is_primitive, "a primitive has no members")?;
        Ok(found)
    }

    /// A capture with an array as its bound is no array (JLS 15.10.3). Compilers widen the
    /// declared type of a member, but not what they infer for a variable or a type argument.
    fn doubt_array(&mut self, receiver: &Expr, found: &Found) -> Checked<()> {
        if !self.types.dialect.covariant_arrays || found.exact || !found.ty.is_array() {
            return Ok(());
        }
        if let Expr::Call { type_args, .. } = receiver
            && type_args.omitted
        {
            self.restore(&type_args.omitted);
        }
        self.unsure_unless(!matches!(receiver, Expr::Var(_)), "this may be no array")
    }

    /// Whether the compiler sees the members of this receiver as we do, with nothing captured.
    fn is_uncaptured(&self, receiver: &Found) -> bool {
        receiver.exact && !self.types.upper_class(&receiver.ty).has_wildcard_argument()
    }

    /// Whether the compiler certainly has our type arguments for the receiver's ancestor `owner`.
    pub(super) fn is_known_as(&self, receiver: &Expr, found: &Found, owner: &Class) -> bool {
        found.exact
            && !self.is_still_open(receiver)
            && !self.types.approximates_ancestor(&found.ty, owner)
    }

    fn may_erase_result(&self, receiver: &Found, method: &Function, type_args: &[Ty]) -> bool {
        let may_be_raw = self.types.dialect.groovy.narrows_to_raw_types
            && !receiver.exact
            && receiver.ty.args().iter().any(Ty::is_star);
        let is_variable = |ty: &Ty| matches!(ty, Ty::Var(_));
        let mut own = method.type_params.iter().zip(type_args);
        may_be_raw && own.any(|(it, arg)| method.result.mentions(&it.name) && arg.any(&is_variable))
    }

    /// What a safe call gives, where `found` is what a plain one would.
    fn through(&self, receiver: Option<&Expr>, found: Found) -> Found {
        match receiver {
            Some(Expr::Safe(_)) => Found {
                ty: self.types.or_null(found.ty),
                ..found
            },
            _ => found,
        }
    }

    /// The languages agree only on what a class may reach through its own `this`.
    fn accessible(
        &self,
        (visibility, name): (Visibility, &str),
        owner: &Class,
        receiver: &Expr,
        is_sole: bool,
    ) -> Checked {
        let is_own = self.frame.this.as_ref().and_then(Ty::class_name) == Some(&owner.name);
        let is_this = matches!(receiver, Expr::This { .. });
        let is_forbidden = match visibility {
            Visibility::Public => return Ok(()),
            Visibility::Protected if is_this => return Ok(()),
            Visibility::Private if is_this && is_own => return Ok(()),
            Visibility::Protected => {
                !self.types.dialect.protects_packages
                    && self.outermost.is_none()
                    && !self.frame.is_in_object
            }
            Visibility::Private => {
                self.outermost != Some(owner.outer.as_ref().unwrap_or(&owner.name))
            }
        };
        let subjects = [&named(name), &named(owner.name.clone())];
        let doubt = self.doubt("the member may not be accessible");
        self.refute(FaultKind::Access, &subjects, is_forbidden && is_sole, doubt)
    }

    /// Also gives the receiver's type. There is no field if that is the program's one fault.
    pub(super) fn field(
        &mut self,
        receiver: &'a Expr,
        name: &Name,
    ) -> Checked<(Option<Member<'a, Field>>, Found)> {
        let found = self.receiver(receiver)?;
        let Some(field) = self.types.field(&found.ty, name) else {
            let error = self.error(format!("{} has no field {name}", found.ty));
            return Ok((
                None,
                self.missing_member((receiver, &found), name, &[], error)?,
            ));
        };
        let is_outer_instance = field
            .owner
            .outer_instance()
            .is_some_and(|outer| outer.name == *name);
        let visibility = if is_outer_instance {
            Visibility::Private
        } else {
            field.declared.visibility
        };
        self.accessible(
            (visibility, name),
            field.owner,
            receiver,
            !is_outer_instance,
        )?;
        Ok((Some(field), found))
    }

    pub(super) fn field_value(&mut self, receiver: &'a Expr, name: &Name) -> Checked<Found> {
        let (field, found) = self.field(receiver, name)?;
        let Some(field) = field else {
            return Ok(found);
        };
        if self.consumes_any(&field.declared.ty, &field.owner.type_params) {
            self.doubt_open_receiver(receiver);
        }
        let ty = self
            .types
            .read(field.declared.ty.boxed(), &field.substitution);
        Ok(self.through(Some(receiver), self.stable(ty, self.is_uncaptured(&found))?))
    }

    pub(super) fn call(
        &mut self,
        receiver: Option<&'a Expr>,
        name: &'a Name,
        type_args: &Annotation<Vec<Ty>>,
        args: &'a [Arg],
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        self.depend_on(name);
        let (function, substitution, (exact, is_receiver_known), has_plain_result) = match receiver
        {
            Some(receiver) => {
                let found = self.receiver(receiver)?;
                let ty = &found.ty;
                let Some(method) = self.types.method(ty, name) else {
                    let error = self.error(format!("{ty} has no method {name}"));
                    self.prove(&type_args.omitted, InferenceRule::NoSolution);
                    return self.missing_member((receiver, &found), name, args, error);
                };
                self.doubt_array(receiver, &found)?;
                let declared = method.declared;
                self.unsure_unless(
                    !self.may_erase_result(&found, declared, &type_args.intended),
                    "a raw receiver may erase the result",
                )?;
                self.close_receiver(receiver, &method, args);
                let is_sole =
                    declared.is_plain() && self.types.overloads(declared).next().is_none();
                self.accessible(
                    (declared.visibility, declared.source_name()),
                    method.owner,
                    receiver,
                    is_sole,
                )?;
                let is_declarer =
                    self.types.upper_class(ty).class_name() == Some(&method.owner.name);
                // A library's `this.type` is held as its class, and is narrower on a type variable.
                let may_be_receiver = self.types.dialect.scala.this_types
                    && ty.class_name().is_none()
                    && declared.result.class_name() == Some(&method.owner.name);
                // We hold only a part of a library, whose subclasses may narrow any result.
                // A type member keeps the path that it came by.
                let is_plain = (is_declarer && !may_be_receiver || !method.owner.is_library())
                    && !method.owner.is(Modifiers::TYPE_MEMBERS);
                let exact = (
                    self.is_uncaptured(&found),
                    self.is_known_as(receiver, &found, method.owner),
                );
                (method.declared, method.substitution, exact, is_plain)
            }
            None => (
                self.callable(name, &type_args.intended)?,
                Substitution::default(),
                (true, true),
                true,
            ),
        };
        // Scala infers a default's own type, so this call may close a cycle.
        if self.is_in_default && function.infers_result {
            self.restore(&function.infers_result);
        }
        let callee = Callee {
            type_params: &function.type_params,
            params: Cow::Borrowed(&function.params),
            result: function.result.boxed(),
            receiver: substitution,
            exact,
            is_receiver_known,
            declared: Some(function),
            has_unseen_overloads: function.origin.is_some() && !function.is(Modifiers::LITERAL),
            takes_names: receiver.is_none()
                && function.body.is_some()
                && !self.types.dialect.groovy.map_constructors,
        };
        let target = target.filter(|_| !matches!(receiver, Some(Expr::Safe(_))));
        let mut found = self.apply(&callee, type_args, &type_args.intended, args, target)?;
        // Scala and Kotlin each have a type of their own for Java's `Object`.
        let has_object = function.origin.is_some() && function.result.any(&|ty| *ty == Ty::Top);
        found.exact &= has_plain_result && !has_object;
        Ok(self.through(receiver, found))
    }

    /// An open type argument is no target for a lambda or an inferred argument. A method's bound, a
    /// union or an inferred argument that consumes it may move it, and a result that only consumes
    /// it widens it.
    fn close_receiver(&mut self, receiver: &Expr, method: &Member<'a, Function>, args: &[Arg]) {
        if !self.is_still_open(receiver) {
            return;
        }
        let (open, method) = (&method.owner.type_params, method.declared);
        let is_open = |ty: &Ty| ty.mentions_any(open);
        let mut bounds = method.type_params.iter();
        let is_bounded = bounds.any(|it| is_open(&it.bound) || it.lower.iter().any(is_open));
        let types_lambda = method.params.iter().zip(args).any(|(param, arg)| {
            // Only the outermost lambda has a target, and only if its class is not open.
            let has_target = matches!(
                (&param.ty, arg),
                (Ty::Class(..), Arg::Positional(Expr::Lambda(_)))
            );
            let lambdas = arg.exprs().filter(|it| matches!(it, Expr::Lambda(_)));
            is_open(&param.ty) && lambdas.count() > usize::from(has_target)
        });
        let is_open_union = |ty: &Ty| matches!(ty, Ty::Union(_)) && is_open(ty);
        let has_union = method.params.iter().any(|it| it.ty.any(&is_open_union));
        // Without a target, its own arguments may not fit what it infers.
        let needs_target = |it: &Expr| {
            it.infers_type_args()
                && matches!(it, Expr::New { args, .. } | Expr::Call { args, .. } if !args.is_empty())
        };
        let is_tied = method.params.iter().zip(args).any(|(param, arg)| {
            self.consumes_any(&param.ty, open) && arg.exprs().any(Expr::infers_type_args)
                || is_open(&param.ty) && arg.exprs().any(needs_target)
        });
        if is_bounded
            || types_lambda
            || has_union
            || is_tied
            || self.consumes_any(&method.result, open)
        {
            self.doubt_open_receiver(receiver);
        }
    }

    pub(super) fn consumes_any<'p>(
        &self,
        ty: &Ty,
        params: impl IntoIterator<Item = &'p TypeParam>,
    ) -> bool {
        // A type constructor may turn out to be contravariant.
        let is_applied_to =
            |name| ty.any(&|it| matches!(it, Ty::Applied(_, argument) if argument.mentions(name)));
        params
            .into_iter()
            .any(|it| self.occurs(&it.name, ty, Variance::In) || is_applied_to(&it.name))
    }

    fn doubt_open_receiver(&mut self, receiver: &Expr) {
        if let Some(Expr::New { type_args, .. } | Expr::Call { type_args, .. }) =
            self.open_receiver(receiver)
        {
            self.restore(&type_args.omitted);
        }
    }

    fn callable(&self, name: &Name, type_args: &[Ty]) -> Checked<&'a Function> {
        let function = self.types.function(name);
        let function = function.ok_or_else(|| self.error(format!("unknown function {name}")))?;
        let expands_for_ever = function.is(Modifiers::INLINE)
            && self
                .function
                .is_some_and(|caller| caller.is(Modifiers::INLINE));
        self.unsure_unless(!expands_for_ever, "inlining may not end")?;
        // Scala gives such a call the caller's own receiver.
        let is_recursive = function.is(Modifiers::EXTENSION)
            && self.function.is_some_and(|caller| caller.name == *name);
        self.unsure_unless(!is_recursive, "an extension calls itself")?;
        // The source names the package there, and these have a property `kotlin` or `java`.
        let hides_packages = |local: &Local| {
            let name = local.ty.without_null().class_name();
            name.is_some_and(|it| {
                ["java.lang.Class", "kotlin.reflect.KClass"].contains(&it.as_str())
            })
        };
        self.unsure_unless(
            !function.top_level || !self.locals.iter().any(hides_packages),
            "a receiver may hide the package",
        )?;
        let is_reified = |ty: &Ty| ty.depth() == 0 && matches!(ty, Ty::Class(..) | Ty::Top);
        self.unsure_unless(
            *name != ARRAY_OF || type_args.iter().all(is_reified),
            "an array's element type must be known at run time",
        )?;
        Ok(function)
    }
}
