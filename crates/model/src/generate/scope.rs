//! What a piece of code can see, and the rules that it may be built by.

use std::cell::RefCell;
use std::collections::BTreeMap;

use smol_str::format_smolstr;

use super::pick::Picker;

use super::goal::{Goal, Slot, Typed};
use crate::choice::Choice;
use crate::dialect::Feature;
use crate::ir::{Class, Expr, Function, Name, Param, Passing, Stmt, Ty};
use crate::types::Types;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Parameter,
    Given,
    /// A lambda's `this`.
    Receiver,
    Value,
    Mutable,
    /// Bound by a pattern, which may know more of its type.
    Pattern,
    /// Narrowed by an assignment.
    Reassigned,
}

#[derive(Clone)]
pub struct Local {
    pub name: Name,
    pub ty: Ty,
    pub origin: Origin,
    /// How often to use it. Code should need what a lambda or a pattern has just bound.
    pub weight: u32,
}

/// What all the code of a program adds to.
#[derive(Default)]
pub struct Shared {
    pub uses: RuleUses,
    /// Functions that were made up for a reference to refer to.
    pub referents: Vec<Function>,
    /// The types of the variables that the current body has tested or cast.
    pub smart_cast: Vec<Ty>,
}

impl Shared {
    pub fn count(&mut self, rule: &'static str) {
        *self.uses.entry(rule).or_default() += 1;
    }
}

#[derive(Clone)]
pub struct Scope<'a> {
    pub rules: &'static Rules,
    pub picker: Picker<'a>,
    /// The function being built. It does not call itself, which would be the easy way to any
    /// value of its result type.
    pub function: Option<&'a Function>,
    pub this: Option<Ty>,
    /// The class around the code, even where `this` is hidden.
    pub class: Option<&'a Class>,
    pub locals: Vec<Local>,
    /// How many lambdas, objects and patterns enclose the code. It keeps their variables apart.
    pub nesting: u8,
    /// How many idioms enclose it.
    pub idioms: u8,
    pub shared: &'a RefCell<Shared>,
}

impl<'a> Scope<'a> {
    pub fn new(rules: &'static Rules, picker: Picker<'a>, shared: &'a RefCell<Shared>) -> Self {
        Self {
            rules,
            picker,
            function: None,
            this: None,
            class: None,
            locals: Vec::new(),
            nesting: 0,
            idioms: 0,
            shared,
        }
    }

    pub fn types(&self) -> &Types<'a> {
        &self.picker.types
    }

    pub fn declare(&mut self, name: &Name, ty: &Ty, origin: Origin) {
        // Code that reads such a variable is dead.
        if *ty == Ty::NOTHING {
            return;
        }
        let is_nameable = !ty.any(&|part| *part == Ty::NOTHING);
        if is_nameable && !self.picker.favoured.contains(ty.boxed()) {
            self.picker.favoured.push(ty.boxed().clone());
        }
        let weight = 1 + 5 * u32::from(self.nesting);
        self.locals.push(Local {
            name: name.clone(),
            ty: ty.clone(),
            origin,
            weight,
        });
    }

    pub fn declare_params(&mut self, params: &[Param]) {
        for param in params
            .iter()
            .filter(|param| param.passing != Passing::Varargs)
        {
            self.declare(
                &param.name,
                &param.ty,
                if param.passing == Passing::Given {
                    Origin::Given
                } else {
                    Origin::Parameter
                },
            );
        }
    }

    /// For an arm of a match.
    pub fn nested(&self) -> Self {
        Self {
            nesting: self.nesting + 1,
            ..self.clone()
        }
    }

    /// For a lambda, or with `hides_this` for code that has a receiver of its own.
    pub fn capturing(&self, hides_this: bool) -> Self {
        let mut scope = self.nested();
        let captures_mutable = !self.types().dialect.java.captures_only_finals;
        scope.locals.retain(|local| match local.origin {
            Origin::Mutable => captures_mutable,
            Origin::Reassigned => false,
            Origin::Receiver => !hides_this,
            Origin::Parameter | Origin::Given | Origin::Value | Origin::Pattern => true,
        });
        scope.this.take_if(|_| hides_this);
        scope
    }

    /// For code that stands apart, in a declaration of its own.
    pub fn at_top_level(&self) -> Self {
        let mut scope = Self {
            this: None,
            class: None,
            locals: Vec::new(),
            ..self.nested()
        };
        scope.picker.types.params.clear();
        scope.picker.favoured.clear();
        scope
    }

    /// Whether the compiler gives the value no narrower type than we do.
    pub fn is_exact(&self, value: &Expr) -> bool {
        let dialect = self.types().dialect;
        match value {
            Expr::Constant(_) | Expr::Stub(_) | Expr::Cast { .. } | Expr::EnumConstant { .. } => {
                true
            }
            Expr::New { type_args, .. } => !type_args.omitted,
            Expr::Var(name) => {
                !dialect.narrows_locals
                    && self.locals.iter().any(|it| {
                        it.name == *name && it.origin == Origin::Parameter && self.nesting == 0
                    })
            }
            Expr::Idiom(used) => !used.idiom.signature.narrows,
            _ => false,
        }
    }

    /// A value of this very type, from one of a subtype.
    pub fn exactly(&self, value: Typed, ty: &Ty) -> Expr {
        if value.ty == *ty && self.is_exact(&value.expr) {
            return value.expr;
        }
        Expr::Cast {
            value: Box::new(self.tested(value)),
            ty: ty.clone(),
        }
    }

    /// Whether an instance of this class is at hand, as `this` or as its outer instance.
    pub fn is_inside(&self, outer: &Name) -> bool {
        let inherits = |ty: &Ty| self.types().view_as(ty, outer).is_some();
        self.class.is_some_and(|it| {
            inherits(&it.own_type()) || it.outer_instance().is_some_and(|it| inherits(&it.ty))
        })
    }

    /// Gives the value, which the caller is about to test or cast.
    pub fn tested(&self, value: Typed) -> Expr {
        if !matches!(
            value.expr,
            Expr::Stub(_) | Expr::New { .. } | Expr::Call { .. }
        ) {
            self.shared.borrow_mut().smart_cast.push(value.ty);
        }
        value.expr
    }

    /// Whether the compiler may see a variable of this type as narrower.
    pub fn may_be_smart_cast(&self, ty: &Ty) -> bool {
        self.types().dialect.narrows_locals && self.shared.borrow().smart_cast.contains(ty)
    }

    /// A name that no enclosing code has.
    pub fn fresh(&self, stem: &str) -> Name {
        format_smolstr!("{stem}{}", self.nesting)
    }
}

/// Rules build their parts through these, so none needs to know another.
pub struct Rules {
    pub expressions: &'static [ExprRule],
    pub for_unnameable_types: &'static [ExprRule],
    pub statements: &'static [StmtRule],
}

pub struct ExprRule {
    pub name: &'static str,
    /// What the program must have for it. Some rules need none, as they fire only on a feature's types.
    pub feature: Option<Feature>,
    /// The weight with no depth left, with one level left, and with more. Zero rules it out.
    pub weights: [u32; 3],
    pub build: fn(&Scope<'_>, Choice<'_>, Goal<'_>) -> Option<Typed>,
}

pub struct StmtRule {
    pub name: &'static str,
    pub feature: Option<Feature>,
    pub weight: u32,
    pub build: fn(&mut Scope<'_>, Choice<'_>, Slot<'_>) -> Option<Stmt>,
}

/// How often each rule was used for a program.
pub type RuleUses = BTreeMap<&'static str, u32>;
