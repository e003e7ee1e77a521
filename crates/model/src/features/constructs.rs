//! The constructs in a program. Those left after reduction are the ones that a bug needs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use self::Construct::*;
use crate::dialect::{BuiltIn, Dialect, Feature};
use crate::ir::{
    self, Annotation, Arg, BinaryOp, Class, ClassKind, Expr, Field, Function, LambdaStyle,
    Modifiers, Name, Node, Param, Passing, Program, Stmt, Storage, Tree, Ty, TypeParam, Variance,
    Visibility,
};
use crate::types::Types;

/// Findings and known-bug lists store these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Construct {
    GenericClass,
    GenericFunction,
    ParameterizedType,
    NestedTypeArgument,
    Covariance,
    Contravariance,
    Bound,
    VariableBound,
    /// A bound with another type variable inside it.
    DependentBound,
    FBound,
    Inheritance,
    MultipleInheritance,
    Override,
    SuperArguments,
    FieldInitializer,
    InferredLocal,
    InferredConstructor,
    InferredCall,
    WrittenConstructorArguments,
    WrittenCallArguments,
    MethodCall,
    FieldAccess,
    Assignment,
    This,
    Conditional,
    IfStatement,
    Operator,
    Stub,
    MultipleBounds,
    MutualBounds,
    LowerBound,
    HigherKind,
    TypeLambda,
    TypeMember,
    Alias,
    Star,
    UpperWildcard,
    LowerWildcard,
    Capture,
    NullableType,
    Primitive,
    Array,
    Union,
    Intersection,
    FunctionType,
    LibraryType,
    LibraryCall,
    CollectionLiteral,
    Lambda,
    Closure,
    Reference,
    ReceiverLambda,
    InferredParameters,
    TypedLambda,
    SamConversion,
    InferredResult,
    Overload,
    Varargs,
    NamedArgument,
    DefaultArgument,
    ByName,
    Given,
    Extension,
    OperatorMethod,
    Inline,
    StaticFunction,
    SecondaryConstructor,
    AccessModifier,
    DefaultMethod,
    Getter,
    LazyField,
    Delegation,
    NestedClass,
    InnerClass,
    AnonymousClass,
    LocalClass,
    Record,
    Singleton,
    Enum,
    Sealed,
    Trait,
    JavaClass,
    Cast,
    TypeTest,
    Switch,
    Reassignment,
    Null,
    SafeCall,
    NotNullAssertion,
    Elvis,
    Throw,
    Try,
    Loop,
    Arithmetic,
    CompoundAssignment,
    Template,
    FinalMethod,
    DeferredAssignment,
    SeparateCompilation,
}

pub type Constructs = BTreeSet<Construct>;

impl Construct {
    pub fn name(self) -> String {
        let name = serde_json::to_value(self).expect("a unit variant serializes");
        name.as_str()
            .expect("a unit variant is a string")
            .to_owned()
    }
}

/// The names of its idioms, which go beside its constructs.
pub fn idiom_names(program: &Program) -> BTreeSet<Name> {
    program.used_idioms().map(|it| it.name.clone()).collect()
}

pub fn constructs(program: &Program, dialect: &Dialect) -> Constructs {
    let mut finder = Finder {
        types: Types::new(dialect, program),
        found: Constructs::new(),
    };
    program.classes.iter().for_each(|class| finder.class(class));
    finder.note([
        (Alias, !program.aliases.is_empty()),
        (SeparateCompilation, !program.clients().is_empty()),
    ]);
    program.visit(&mut |node| finder.node(node));
    finder.found
}

const OF_MODIFIERS: [(Modifiers, Construct); 12] = [
    (Modifiers::RECORD, Record),
    (Modifiers::SINGLETON, Singleton),
    (Modifiers::ENUM, Enum),
    (Modifiers::SEALED, Sealed),
    (Modifiers::TRAIT, Trait),
    (Modifiers::TYPE_MEMBERS, TypeMember),
    (Modifiers::INNER, InnerClass),
    (Modifiers::JAVA, JavaClass),
    (Modifiers::EXTENSION, Extension),
    (Modifiers::CONSTRUCTOR, SecondaryConstructor),
    (Modifiers::GIVEN, Given),
    (Modifiers::INLINE, Inline),
];

pub(super) struct Finder<'a> {
    pub types: Types<'a>,
    pub found: Constructs,
}

impl Finder<'_> {
    fn note<const N: usize>(&mut self, candidates: [(Construct, bool); N]) {
        self.found.extend(
            candidates
                .into_iter()
                .filter_map(|(construct, is_there)| is_there.then_some(construct)),
        );
    }

    pub fn node(&mut self, node: Node<'_>) {
        match node {
            Node::Function(function) => self.function(function),
            Node::TypeParam(param) => self.type_param(param),
            Node::Ty(ty) => ty.with_parts().into_iter().for_each(|ty| self.ty(ty)),
            Node::Stmt(statement) => self.statement(statement),
            Node::Expr(expr) => self.expr(expr),
            Node::Arg(arg) => self.note([(NamedArgument, matches!(arg, Arg::Named(..)))]),
            _ => {}
        }
    }

    pub fn class(&mut self, class: &Class) {
        let has_field = |test: &dyn Fn(&Field) -> bool| class.fields.iter().any(test);
        self.note([
            (GenericClass, !class.type_params.is_empty()),
            (MutualBounds, has_mutual_bounds(&class.type_params)),
            (Inheritance, !class.supertypes.is_empty()),
            (MultipleInheritance, class.supertypes.len() > 1),
            (
                Override,
                class
                    .methods
                    .iter()
                    .any(|method| self.types.overrides(class, &method.name)),
            ),
            (
                DefaultMethod,
                class.kind == ClassKind::Interface
                    && class.methods.iter().any(|method| method.body.is_some()),
            ),
            (SuperArguments, !class.super_args.is_empty()),
            (
                FieldInitializer,
                has_field(&|field| field.initializer.is_some()),
            ),
            (
                AccessModifier,
                has_field(&|field| field.visibility != Visibility::Public),
            ),
            (Getter, has_field(&|field| field.storage == Storage::Getter)),
            (
                LazyField,
                has_field(&|field| field.storage == Storage::Lazy),
            ),
            (
                Delegation,
                has_field(&|field| field.storage == Storage::Delegate),
            ),
            (NestedClass, class.outer.is_some()),
        ]);
        self.modifiers(class.modifiers);
    }

    fn modifiers(&mut self, modifiers: Modifiers) {
        self.note(
            OF_MODIFIERS.map(|(modifier, construct)| (construct, modifiers.contains(modifier))),
        );
    }

    fn function(&mut self, function: &Function) {
        let has_param = |test: &dyn Fn(&Param) -> bool| function.params.iter().any(test);
        let is_constructor = function.is(Modifiers::CONSTRUCTOR);
        self.note([
            (
                GenericFunction,
                !function.type_params.is_empty() && !is_constructor,
            ),
            (MutualBounds, has_mutual_bounds(&function.type_params)),
            (Overload, self.types.overloads(function).next().is_some()),
            (StaticFunction, function.host.is_some() && !is_constructor),
            (AccessModifier, function.visibility != Visibility::Public),
            (InferredResult, function.infers_result),
            (FinalMethod, function.is_final),
            (OperatorMethod, function.operator.is_some()),
            (
                Varargs,
                has_param(&|param| param.passing == Passing::Varargs),
            ),
            (ByName, has_param(&|param| param.passing == Passing::ByName)),
            (Given, has_param(&|param| param.passing == Passing::Given)),
            (DefaultArgument, has_param(&|param| param.default.is_some())),
        ]);
        self.modifiers(function.modifiers);
    }

    fn type_param(&mut self, param: &TypeParam) {
        let is_other = |ty: &Ty| matches!(ty, Ty::Var(name) if *name != param.name);
        let is_dependent = !is_other(&param.bound) && param.bound.any(&is_other);
        self.note([
            (Covariance, param.variance == Variance::Out),
            (Contravariance, param.variance == Variance::In),
            (Bound, param.bound != Ty::Top),
            (VariableBound, matches!(param.bound, Ty::Var(_))),
            (DependentBound, is_dependent),
            (FBound, param.is_f_bounded()),
            (MultipleBounds, matches!(param.bound, Ty::Intersection(_))),
            (LowerBound, param.lower.is_some()),
            (HigherKind, param.higher),
        ]);
    }

    fn ty(&mut self, ty: &Ty) {
        let is_library = ty.is_library() && self.types.class_idiom(ty).is_none();
        let is_generic = ty.depth() > 0 && !ty.is_array();
        self.note([
            (ParameterizedType, is_generic),
            (NestedTypeArgument, is_generic && ty.depth() > 1),
            (LibraryType, is_library),
        ]);
        self.found.extend(match ty {
            Ty::Class(..) if ty.is_array() => Some(Array),
            Ty::Class(..) if self.types.is_function_type(ty) => Some(FunctionType),
            Ty::Wildcard(..) if ty.is_star() => Some(Star),
            Ty::Wildcard(Variance::In, _) => Some(LowerWildcard),
            Ty::Wildcard(..) => Some(UpperWildcard),
            Ty::Nullable(_) => Some(NullableType),
            Ty::Primitive(_) => Some(Primitive),
            Ty::Union(_) => Some(Union),
            Ty::Intersection(_) => Some(Intersection),
            Ty::Constructor(body) if body.parts().len() > 1 => Some(TypeLambda),
            _ => None,
        });
    }

    fn statement(&mut self, statement: &Stmt) {
        self.found.extend(match statement {
            Stmt::Let { ty, .. } => ty.omitted.then_some(InferredLocal),
            Stmt::Assign { .. } => Some(Assignment),
            Stmt::Update { .. } => Some(CompoundAssignment),
            Stmt::Reassigned { .. } => Some(Reassignment),
            Stmt::If { .. } => Some(IfStatement),
            Stmt::While { .. } | Stmt::For { .. } => Some(Loop),
            Stmt::Try { .. } => Some(Try),
            Stmt::Eval(_) | Stmt::Print { .. } => None,
        });
    }

    fn expr(&mut self, expr: &Expr) {
        let construct = match expr {
            Expr::Constant(_) | Expr::Var(_) | Expr::This { implicit: true } => return,
            Expr::EnumConstant { .. } | Expr::Idiom(_) => return,
            Expr::New { type_args, .. } if type_args.intended.is_empty() => return,
            Expr::New { type_args, .. } if type_args.omitted => InferredConstructor,
            Expr::New { .. } => WrittenConstructorArguments,
            Expr::Call {
                receiver,
                name,
                type_args,
                ..
            } => return self.call(receiver.is_some(), name, type_args),
            Expr::Lambda(lambda) => return self.lambda(lambda),
            Expr::This { implicit: false } => This,
            Expr::Stub(_) => Stub,
            Expr::Field { .. } => FieldAccess,
            Expr::If { .. } => Conditional,
            Expr::Binary { op, .. } if BinaryOp::ARITHMETIC.contains(op) => Arithmetic,
            Expr::Not(_) | Expr::Binary { .. } => Operator,
            Expr::Null => Null,
            Expr::Unassigned => DeferredAssignment,
            Expr::Throw => Throw,
            Expr::Template(_) => Template,
            Expr::Cast { .. } => Cast,
            Expr::Safe(_) => SafeCall,
            Expr::NotNull(_) => NotNullAssertion,
            Expr::Elvis { .. } => Elvis,
            Expr::Try { .. } => Try,
            Expr::Object(object) if object.is_local => LocalClass,
            Expr::Object(_) => AnonymousClass,
            Expr::Match(choice) if choice.is_switch() => Switch,
            Expr::Match(_) => TypeTest,
        };
        self.found.insert(construct);
    }

    fn call(&mut self, has_receiver: bool, name: &Name, type_args: &Annotation<Vec<Ty>>) {
        let callee = self.types.callee(name);
        let is_literal = callee.is_some_and(|callee| callee.is(Modifiers::LITERAL));
        let is_generic = !type_args.intended.is_empty();
        self.note([
            (MethodCall, has_receiver),
            (InferredCall, is_generic && type_args.omitted),
            (WrittenCallArguments, is_generic && !type_args.omitted),
            (Capture, type_args.intended.iter().any(Ty::is_wildcard)),
            (CollectionLiteral, is_literal),
            (
                LibraryCall,
                !is_literal && callee.is_some_and(|callee| callee.origin.is_some()),
            ),
        ]);
    }

    fn lambda(&mut self, lambda: &ir::Lambda) {
        let types = &self.types;
        let kind = types.built_in(&lambda.ty.intended);
        let is_reference = types.reference(lambda).is_some();
        let is_closure = types.dialect.has(Feature::Closures)
            && (lambda.style == LambdaStyle::Closure || kind == Some(BuiltIn::Closure));
        let infers = !is_reference
            && lambda.params.len() > usize::from(kind == Some(BuiltIn::Receiver))
            && !types.shows_param_types(lambda);
        self.note([
            (Reference, is_reference),
            (Closure, is_closure),
            (Lambda, !is_reference && !is_closure),
            (ReceiverLambda, kind == Some(BuiltIn::Receiver)),
            (InferredParameters, infers),
            (SamConversion, !types.is_function_type(&lambda.ty.intended)),
            (TypedLambda, !lambda.ty.omitted),
        ]);
    }
}

fn has_mutual_bounds(params: &[TypeParam]) -> bool {
    params
        .iter()
        .any(|param| !param.is_f_bounded() && param.is_recursive(params))
}
