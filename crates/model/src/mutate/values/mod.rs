//! Code that makes a real value of a type.

mod uses;

use smol_str::format_smolstr;

use crate::dialect::ARRAY_OF;
use crate::ir::{
    Annotation, Arg, Block, Class, Constant, Expr, Function, Lambda, LambdaStyle, Modifiers, Name,
    Object, Tree, Ty, TypeParam, Variance,
};
use crate::types::{Substitution, Types};

const DEEPEST: usize = 4;
/// In one varied value. Each method of an anonymous class may return another such class, so depth
/// alone would allow thousands of lines, and a compiler may fairly take long over those.
const MOST_OBJECTS: usize = 8;
/// Of a varied value's type. A method's result may double its class's type at each of those levels.
const MOST_TYPE_PARTS: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Values are as wide as their types allow, and are read down to their leaves.
    Thorough,
    /// Values differ from each other, and are of the program's own classes where possible.
    Varied,
    /// Values are stubs, and nothing is read further.
    Stubs,
}

pub struct Builder<'a> {
    pub types: Types<'a>,
    style: Style,
    /// Values that are at hand, which type variables have no other way to get.
    pub known: Vec<(Ty, Expr)>,
    /// Starts the names of its variables.
    stem: &'static str,
    names: usize,
    /// The types whose parts are being read.
    reading: Vec<Ty>,
    depth: usize,
    /// How many the outermost value has so far.
    objects: usize,
}

impl<'a> Builder<'a> {
    pub fn new(types: Types<'a>, stem: &'static str) -> Self {
        Self {
            types,
            style: Style::Thorough,
            known: Vec::new(),
            stem,
            names: 0,
            reading: Vec::new(),
            depth: 0,
            objects: 0,
        }
    }

    pub fn of_stubs(types: Types<'a>, stem: &'static str) -> Self {
        Self {
            style: Style::Stubs,
            ..Self::new(types, stem)
        }
    }

    /// Its variables are numbered from after `names`.
    pub fn of_varied_values(types: Types<'a>, stem: &'static str, names: usize) -> Self {
        Self {
            style: Style::Varied,
            names,
            ..Self::new(types, stem)
        }
    }

    fn fresh_name(&mut self) -> Name {
        self.names += 1;
        format_smolstr!("{}{}", self.stem, self.names)
    }

    fn deeper<T>(&mut self, build: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.depth += 1;
        let built = (self.depth <= DEEPEST).then(|| build(self)).flatten();
        self.depth -= 1;
        built
    }

    pub fn value(&mut self, ty: &Ty) -> Option<Expr> {
        let ty = ty.boxed();
        if self.style == Style::Stubs {
            return Some(Expr::stub(ty));
        }
        let known = |fits: &dyn Fn(&Ty) -> bool| {
            self.known
                .iter()
                .find(|(known, _)| fits(known))
                .map(|(_, value)| value.clone())
        };
        if let Some(value) = known(&|known| known == ty) {
            return Some(value);
        }
        let narrower =
            known(&|known| self.style == Style::Varied && self.types.is_subtype(known, ty));
        self.constant(ty)
            .or(narrower)
            .or_else(|| self.counted_object(ty.without_null()))
    }

    fn counted_object(&mut self, ty: &Ty) -> Option<Expr> {
        if self.depth == 0 {
            self.objects = 0;
        }
        let is_too_large = self.objects >= MOST_OBJECTS || ty.size() > MOST_TYPE_PARTS;
        if self.style == Style::Varied && is_too_large {
            return None;
        }
        let object = self.deeper(|this| this.object(ty))?;
        self.objects += 1;
        Some(object)
    }

    fn constant(&mut self, ty: &Ty) -> Option<Expr> {
        let mut constants = Constant::of_each_type(0).to_vec();
        if self.style == Style::Varied {
            self.names += 1;
            constants = Constant::of_each_type((self.names % 100) as u8).to_vec();
            constants.rotate_left(self.names % 5);
        } else {
            constants.insert(0, Constant::Long(1));
        }
        let mut constants = constants.into_iter();
        constants
            .find(|it| self.types.is_subtype(&it.ty(), ty.without_null()))
            .map(Expr::Constant)
    }

    fn object(&mut self, ty: &Ty) -> Option<Expr> {
        if let Ty::Union(parts) = ty {
            return parts.iter().find_map(|part| self.value(part));
        }
        let exact = self.without_wildcards(ty);
        let is_concrete = self
            .types
            .class_of(ty)
            .is_some_and(|it| it.kind.is_concrete());
        let classes = self.types.program.classes.iter().rev();
        let mut subclasses = classes.filter(|it| it.kind.is_concrete());
        let of_subclass = (self.style == Style::Varied && !is_concrete).then(|| {
            subclasses.find_map(|class| {
                self.instance(&self.subtype_of(class, exact.as_ref().unwrap_or(ty))?)
            })
        });
        of_subclass.flatten().or_else(|| self.instance(&exact?))
    }

    /// The class with the arguments that `wanted` shows, if that makes it a subtype.
    fn subtype_of(&self, class: &Class, wanted: &Ty) -> Option<Ty> {
        let own = class.own_type();
        let view = wanted
            .class_name()
            .and_then(|name| self.types.view_as(&own, name));
        let argument = |param: &TypeParam| {
            let position = view
                .as_ref()
                .and_then(|view| view.args().iter().position(|it| *it == param.ty()));
            position
                .map_or(&param.bound, |at| &wanted.args()[at])
                .clone()
        };
        let args: Vec<Ty> = class.type_params.iter().map(argument).collect();
        let fits = self.types.all_fit(
            &class.type_params,
            &Substitution::of(&class.type_params, &args),
        );
        Some(Ty::Class(class.name.clone(), args))
            .filter(|ty| fits && self.types.is_subtype(ty, wanted))
    }

    fn without_wildcards(&self, ty: &Ty) -> Option<Ty> {
        let class = self.types.class_of(ty)?;
        let args = class
            .type_params
            .iter()
            .zip(ty.args())
            .map(|(param, arg)| match arg {
                Ty::Wildcard(Variance::Out, bound) if !arg.is_star() => (**bound).clone(),
                Ty::Wildcard(..) => param.bound.clone(),
                _ => arg.clone(),
            });
        Some(Ty::Class(class.name.clone(), args.collect()))
    }

    fn instance(&mut self, ty: &Ty) -> Option<Expr> {
        let type_args = Annotation::written(ty.args().to_vec());
        if ty.is_array() {
            let args = vec![Arg::Varargs(vec![self.value(&ty.args()[0])?])];
            return Some(Expr::Call {
                receiver: None,
                name: ARRAY_OF,
                type_args,
                args,
            });
        }
        let Some(class) = self.types.own_class(ty) else {
            return self.lambda(ty);
        };
        if class.is(Modifiers::ENUM) {
            return Some(Expr::EnumConstant {
                class: class.name.clone(),
                index: 0,
            });
        }
        let args = self.values(&self.types.constructor_params(ty))?;
        if class.is(Modifiers::SEALED) {
            return None;
        }
        let base = Expr::New {
            class: class.name.clone(),
            type_args,
            args: Arg::all_positional(args),
        };
        if class.kind.is_concrete() {
            return Some(base);
        }
        let abstract_methods = self.types.abstract_methods(ty).into_iter();
        let methods = abstract_methods
            .map(|name| self.implementation(ty, name))
            .collect::<Option<_>>()?;
        Some(Expr::Object(Box::new(Object {
            base,
            methods,
            is_local: false,
        })))
    }

    fn values(&mut self, types: &[Ty]) -> Option<Vec<Expr>> {
        types.iter().map(|ty| self.value(ty)).collect()
    }

    fn implementation(&mut self, owner: &Ty, name: &Name) -> Option<Function> {
        let inherited = self.types.method(owner, name)?;
        let mut method = inherited.declared.clone();
        method.walk_types(&mut |ty| *ty = inherited.substitution.apply(ty));
        method
            .params
            .iter_mut()
            .for_each(|param| param.name = self.fresh_name());
        let params = method
            .params
            .iter()
            .map(|it| (it.name.clone(), it.ty.clone()));
        method.body = Some(self.body(params.collect(), &method.result)?);
        Some(method)
    }

    fn lambda(&mut self, ty: &Ty) -> Option<Expr> {
        let shape = self.types.shape(ty)?;
        let params: Vec<Name> = shape.params.iter().map(|_| self.fresh_name()).collect();
        let body = self.body(
            params.iter().cloned().zip(shape.params.clone()).collect(),
            &shape.result,
        )?;
        Some(Expr::Lambda(Box::new(Lambda {
            ty: Annotation {
                intended: ty.clone(),
                omitted: true,
            },
            params,
            param_types: Annotation::written(shape.params),
            body,
            style: LambdaStyle::Arrow,
        })))
    }

    fn body(&mut self, params: Vec<(Name, Ty)>, result: &Ty) -> Option<Block> {
        let mut statements = Vec::new();
        let known = self.known.clone();
        for (name, ty) in params {
            if self.style == Style::Thorough {
                statements.extend(self.read(Expr::Var(name), &ty));
            } else {
                self.known.push((ty, Expr::Var(name)));
            }
        }
        let value = (*result != Ty::Unit).then(|| self.value(result));
        self.known = known;
        let result = match value {
            // The body may never run.
            Some(None) if self.style == Style::Varied => Some(Expr::stub(result)),
            Some(value) => Some(value?),
            None => None,
        };
        Some(Block { statements, result })
    }
}
