//! Scala 3, written with braces, and Scala 2.

mod code;
mod declarations;

use super::names::TypeSyntax;
use super::state::State;
use crate::ir::{Class, Modifiers, Name, Ty, TypeParam, Variance};

pub struct Scala<'a> {
    pub state: State<'a>,
}

impl Scala<'_> {
    fn is_scala_3(&self) -> bool {
        self.state.types.dialect.top_level_functions
    }

    /// `type AT = X` and the like, for each argument that says anything.
    fn type_member(&mut self, class: &Class, param: &TypeParam, arg: &Ty) {
        self.out().put_all(&["type ", &class.name, &param.name]);
        match arg {
            Ty::Wildcard(..) => self.wildcard_bound(arg),
            _ => {
                self.put(" = ");
                self.ty(arg);
            }
        }
    }

    fn wildcard_bound(&mut self, wildcard: &Ty) {
        if let (Ty::Wildcard(variance, bound), false) = (wildcard, wildcard.is_star()) {
            self.put(if *variance == Variance::In {
                " >: "
            } else {
                " <: "
            });
            self.ty(bound);
        }
    }

    fn named_type(&mut self, name: &Name, args: &[Ty]) {
        match self.state.types.class(name) {
            Some(class) if class.is(Modifiers::TYPE_MEMBERS) => {
                self.class_path(name);
                let members: Vec<_> = class
                    .type_params
                    .iter()
                    .zip(args)
                    .filter(|(_, arg)| !arg.is_star())
                    .collect();
                if !members.is_empty() {
                    self.put(" { ");
                    self.separated("; ", members, |this, (param, arg)| {
                        this.type_member(class, param, arg)
                    });
                    self.put(" }");
                }
            }
            Some(class) if class.is(Modifiers::SINGLETON) => {
                self.class_path(name);
                self.put(".type");
            }
            _ if name == "Any" => self.put("AnyRef"),
            _ => self.class_type(name, args),
        }
    }

    fn constructor_type(&mut self, body: &Ty) {
        match body {
            Ty::Applied(name, _) => self.put(name),
            Ty::Class(name, args) if args.len() == 1 => self.class_path(name),
            _ => {
                self.put("[Z] =>> ");
                self.without_aliases(|this| this.ty(body));
            }
        }
    }
}

impl<'a> TypeSyntax<'a> for Scala<'a> {
    const TYPE_BRACKETS: [&'static str; 2] = ["[", "]"];
    const KEYWORDS: &'static [&'static str] = &[
        "def", "enum", "export", "given", "match", "object", "then", "type", "val", "var", "with",
        "yield",
    ];

    fn state(&mut self) -> &mut State<'a> {
        &mut self.state
    }

    fn is_imported_by_default(&self, package: &str) -> bool {
        package == "scala"
    }

    fn expanded_type(&mut self, ty: &Ty) {
        let types = &self.state.types;
        if let Some(shape) = types
            .is_function_type(ty)
            .then(|| types.shape(ty))
            .flatten()
        {
            self.parenthesized(&shape.params, Self::ty);
            self.put(" => ");
            return self.ty(&shape.result);
        }
        let holder = self
            .state
            .class
            .filter(|class| class.is(Modifiers::TYPE_MEMBERS));
        match ty {
            Ty::Top => self.put("Any"),
            Ty::Unit => self.put("Unit"),
            _ if *ty == Ty::HOLE => self.put("Z"),
            Ty::Var(name) => match holder
                .filter(|class| class.type_params.iter().any(|param| param.name == *name))
            {
                Some(class) => self
                    .out()
                    .put_all(&[&class.name, ".this.", &class.name, name]),
                None => self.put(name),
            },
            Ty::Class(name, args) => self.named_type(name, args),
            Ty::Wildcard(..) => {
                self.put(if self.is_scala_3() { "?" } else { "_" });
                self.wildcard_bound(ty);
            }
            Ty::Applied(name, _) => {
                self.put(name);
                self.type_args(ty.parts());
            }
            Ty::Constructor(body) => self.constructor_type(body),
            Ty::Union(parts) => self.separated(" | ", parts, Self::atomic_type),
            Ty::Intersection(parts) if self.is_scala_3() => {
                self.separated(" & ", parts, Self::atomic_type)
            }
            // A refinement must not swallow the parts after it.
            Ty::Intersection(parts) => self.separated(" with ", parts, |this, part| {
                if this.state.types.has_modifier(part, Modifiers::TYPE_MEMBERS) {
                    this.parenthesized([part], Self::ty)
                } else {
                    this.ty(part)
                }
            }),
            Ty::Primitive(inner) | Ty::Nullable(inner) => self.ty(inner),
        }
    }

    fn type_param(&mut self, param: &TypeParam) {
        let variance = match param.variance {
            Variance::Invariant => "",
            Variance::Out => "+",
            Variance::In => "-",
        };
        self.out()
            .put_all(&[variance, &param.name, if param.higher { "[_]" } else { "" }]);
        if let Some(lower) = &param.lower {
            self.put(" >: ");
            self.ty(lower);
        }
        if param.bound != Ty::Top {
            self.put(" <: ");
            self.ty(&param.bound);
        }
    }
}
