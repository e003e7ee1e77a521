//! Statements and expressions.

mod function;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Idiom;
use super::{Name, Ty};
pub use function::{Function, Operator, Param, Passing, Visibility};

/// A type that the source may leave to inference. The tree keeps it either way.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Annotation<T> {
    pub intended: T,
    pub omitted: bool,
}

impl<T> Annotation<T> {
    pub fn written(intended: T) -> Self {
        Self {
            intended,
            omitted: false,
        }
    }

    pub fn shown(&self) -> Option<&T> {
        (!self.omitted).then_some(&self.intended)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Block {
    pub statements: Vec<Stmt>,
    /// Present unless the function's result is `Unit`.
    pub result: Option<Expr>,
}

impl Block {
    /// The least body of a function with this result.
    pub fn stub(result: &Ty) -> Self {
        Self {
            statements: Vec::new(),
            result: (*result != Ty::Unit).then(|| Expr::stub(result)),
        }
    }

    pub fn returning(result: Expr) -> Self {
        Self {
            statements: Vec::new(),
            result: Some(result),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stmt {
    Let {
        name: Name,
        mutable: bool,
        ty: Annotation<Ty>,
        value: Expr,
    },
    /// The target is a variable or a field.
    Assign {
        target: Expr,
        value: Expr,
    },
    /// A call or a construction, for its effect.
    Eval(Expr),
    If {
        condition: Expr,
        then: Vec<Stmt>,
        otherwise: Vec<Stmt>,
    },
    /// `target += value`.
    Update {
        target: Expr,
        op: BinaryOp,
        value: Expr,
    },
    While {
        condition: Expr,
        body: Vec<Stmt>,
    },
    For {
        name: Name,
        ty: Annotation<Ty>,
        source: Expr,
        body: Vec<Stmt>,
    },
    Try {
        body: Vec<Stmt>,
        handler: Vec<Stmt>,
    },
    /// Declares a variable as `wide` and assigns it at once. Flow typing then gives it type `ty`.
    Reassigned {
        name: Name,
        wide: Ty,
        first: Expr,
        ty: Ty,
        value: Expr,
    },
    /// Writes a line of the trace.
    Print {
        label: u16,
        value: Expr,
    },
}

impl Stmt {
    /// A constant with its type written out.
    pub fn local(name: impl Into<Name>, ty: Ty, value: Expr) -> Self {
        Self::Let {
            name: name.into(),
            mutable: false,
            ty: Annotation::written(ty),
            value,
        }
    }

    /// Shows only that it ran.
    pub fn mark() -> Self {
        Self::Print {
            label: 0,
            value: Expr::Constant(Constant::Boolean(true)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Expr {
    Constant(Constant),
    /// A value of exactly this type, for when nothing in scope gives one: a cast of null.
    Stub(Ty),
    Var(Name),
    /// An implicit `this` is a receiver that the source leaves out.
    This {
        implicit: bool,
    },
    Field {
        receiver: Box<Expr>,
        name: Name,
    },
    New {
        class: Name,
        type_args: Annotation<Vec<Ty>>,
        args: Vec<Arg>,
    },
    /// Without a receiver, a call of a top-level function.
    Call {
        receiver: Option<Box<Expr>>,
        name: Name,
        type_args: Annotation<Vec<Ty>>,
        args: Vec<Arg>,
    },
    If {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Not(Box<Expr>),
    Binary {
        op: BinaryOp,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    Null,
    /// Has no value, and so every type.
    Throw,
    EnumConstant {
        class: Name,
        index: u8,
    },
    /// A string with these values in it.
    Template(Vec<Expr>),
    Cast {
        value: Box<Expr>,
        ty: Ty,
    },
    /// A receiver that may be null: `a?.`.
    Safe(Box<Expr>),
    /// `a!!`.
    NotNull(Box<Expr>),
    /// `a ?: b`.
    Elvis {
        value: Box<Expr>,
        fallback: Box<Expr>,
    },
    Try {
        body: Box<Expr>,
        handler: Box<Expr>,
    },
    Lambda(Box<Lambda>),
    Object(Box<Object>),
    Match(Box<Match>),
    Idiom(Box<IdiomUse>),
    /// In place of the initializer of a variable that is declared without one.
    Unassigned,
}

/// A call has one for each parameter, in the parameters' order, whatever the source looks like.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Arg {
    Positional(Expr),
    Named(Name, Expr),
    /// It is left to the parameter's default.
    Default,
    Varargs(Vec<Expr>),
    /// The source may leave it to implicit search.
    Given(Annotation<Expr>),
}

impl Arg {
    pub fn all_positional(values: impl IntoIterator<Item = Expr>) -> Vec<Arg> {
        values.into_iter().map(Arg::Positional).collect()
    }

    pub fn positional(&self) -> Option<&Expr> {
        match self {
            Arg::Positional(value) => Some(value),
            _ => None,
        }
    }

    pub fn values(&self) -> &[Expr] {
        match self {
            Arg::Positional(value)
            | Arg::Named(_, value)
            | Arg::Given(Annotation {
                intended: value, ..
            }) => std::slice::from_ref(value),
            Arg::Varargs(values) => values,
            Arg::Default => &[],
        }
    }
}

impl Expr {
    /// A stub for a declaration of this type.
    pub fn stub(declared: &Ty) -> Self {
        Expr::Stub(declared.boxed().clone())
    }

    /// Whether its type is its own: neither a join of several, nor taken from the context.
    pub fn is_simple(&self) -> bool {
        use Expr::*;
        !matches!(
            self,
            If { .. } | Elvis { .. } | Try { .. } | Match(_) | Null | Throw | Lambda(_) | Object(_)
        )
    }

    /// Whether its type is at most the one that we give it, with no target to go by.
    pub fn has_own_class(&self) -> bool {
        self.is_simple() || matches!(self, Expr::Object(_))
    }

    /// Whether this only says how a receiver is passed.
    pub fn is_receiver_only(&self) -> bool {
        matches!(self, Expr::Safe(_) | Expr::This { implicit: true })
    }

    /// Whether `test` holds of an expression whose value may become this one's.
    pub fn any_branch(&self, test: &dyn Fn(&Expr) -> bool) -> bool {
        let any = |branches: &[&Expr]| branches.iter().any(|it| it.any_branch(test));
        match self {
            Expr::If {
                then, otherwise, ..
            } => any(&[then, otherwise]),
            Expr::Elvis { value, fallback } => any(&[value, fallback]),
            Expr::Try { body, handler } => any(&[body, handler]),
            Expr::NotNull(inner) | Expr::Safe(inner) => any(&[inner]),
            Expr::Match(choice) => {
                let arms = choice.arms.iter().map(|arm| &arm.value);
                arms.chain(&choice.otherwise).any(|it| it.any_branch(test))
            }
            _ => test(self),
        }
    }

    /// Whether this is a call or a construction whose type arguments are left to inference.
    pub fn infers_type_args(&self) -> bool {
        matches!(self, Expr::New { type_args, .. } | Expr::Call { type_args, .. }
            if type_args.omitted && !type_args.intended.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lambda {
    /// A function type or a functional interface. Written, it is a cast or the like.
    pub ty: Annotation<Ty>,
    pub params: Vec<Name>,
    pub param_types: Annotation<Vec<Ty>>,
    pub body: Block,
    pub style: LambdaStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum LambdaStyle {
    Arrow,
    /// Groovy's braces.
    Closure,
    /// A reference to what the body passes its parameters on to, if it does only that.
    Reference,
}

/// The one instance of a class that is declared in code.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Object {
    /// A `New` of the supertype.
    pub base: Expr,
    pub methods: Vec<Function>,
    /// Its class gets a name, where it is a variable's whole initializer.
    pub is_local: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct IdiomUse {
    pub idiom: Arc<Idiom>,
    pub type_args: Vec<Ty>,
    /// One for each hole.
    pub fillings: Vec<Filling>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Filling {
    /// A name for each of the hole's binders.
    pub variables: Vec<Name>,
    /// A value alone, or statements alone.
    pub body: Block,
}

/// Type tests, a switch, a `when` or a `match`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Match {
    pub subject: Expr,
    /// The subject in an arm, at the pattern's type. With flow typing it prints as the subject.
    pub binder: Name,
    pub arms: Vec<Arm>,
    /// Absent where the arms are exhaustive.
    pub otherwise: Option<Expr>,
}

impl Match {
    /// Whether it compares the subject with constants, rather than test its type.
    pub fn is_switch(&self) -> bool {
        matches!(
            self.arms.first(),
            Some(Arm {
                pattern: Pattern::EnumConstant { .. },
                ..
            })
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Arm {
    pub pattern: Pattern,
    pub value: Expr,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pattern {
    Type(Ty),
    NotNull,
    EnumConstant {
        class: Name,
        index: u8,
    },
    /// A record's type, and a variable for each component.
    Record(Ty, Vec<Name>),
}

impl Pattern {
    pub fn ty(&self) -> Option<&Ty> {
        match self {
            Pattern::Type(ty) | Pattern::Record(ty, _) => Some(ty),
            Pattern::NotNull | Pattern::EnumConstant { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Constant {
    Boolean(bool),
    Int(u8),
    Long(u8),
    /// This number and a half.
    Double(u8),
    String(Name),
}

impl Constant {
    /// A constant of each type that has constants.
    pub fn of_each_type(number: u8) -> [Constant; 5] {
        let text = Name::new_inline(["a", "b", "c"][usize::from(number % 3)]);
        [
            Self::String(text),
            Self::Boolean(number.is_multiple_of(2)),
            Self::Int(number),
            Self::Long(number),
            Self::Double(number),
        ]
    }

    pub fn ty(&self) -> Ty {
        match self {
            Self::Boolean(_) => Ty::BOOLEAN,
            Self::Int(_) => Ty::INT,
            Self::Long(_) => Ty::LONG,
            Self::Double(_) => Ty::DOUBLE,
            Self::String(_) => Ty::STRING,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BinaryOp {
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Plus,
    Minus,
    Times,
}

impl BinaryOp {
    pub const LOGICAL: [Self; 2] = [Self::And, Self::Or];
    pub const ARITHMETIC: [Self; 3] = [Self::Plus, Self::Minus, Self::Times];
    pub const COMPARISONS: [Self; 6] = [
        Self::Equal,
        Self::NotEqual,
        Self::Less,
        Self::LessOrEqual,
        Self::Greater,
        Self::GreaterOrEqual,
    ];

    pub fn symbol(self) -> &'static str {
        match self {
            Self::And => "&&",
            Self::Or => "||",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::Plus => "+",
            Self::Minus => "-",
            Self::Times => "*",
        }
    }

    /// Both operands have the same one of these types.
    pub fn operand_types(self) -> Vec<Ty> {
        match self {
            Self::And | Self::Or => vec![Ty::BOOLEAN],
            Self::Equal | Self::NotEqual => vec![Ty::INT, Ty::LONG, Ty::STRING, Ty::BOOLEAN],
            _ => vec![Ty::INT, Ty::LONG, Ty::DOUBLE],
        }
    }
}
