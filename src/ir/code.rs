//! Statements and expressions.

use serde::{Deserialize, Serialize};

use super::{Name, Ty};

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

    pub fn site(&self) -> Site {
        Site::of(&self.omitted)
    }
}

/// Identifies a node for as long as the tree around it keeps its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site(usize);

impl Site {
    pub fn of<T>(node: &T) -> Self {
        Self(std::ptr::from_ref(node).addr())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Block {
    pub statements: Vec<Stmt>,
    /// Present unless the function's result is `Unit`.
    pub result: Option<Expr>,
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
    Assign { target: Expr, value: Expr },
    /// A call or a construction, for its effect.
    Eval(Expr),
    If {
        condition: Expr,
        then: Vec<Stmt>,
        otherwise: Vec<Stmt>,
    },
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
        args: Vec<Expr>,
    },
    /// Without a receiver, a call of a top-level function.
    Call {
        receiver: Option<Box<Expr>>,
        name: Name,
        type_args: Annotation<Vec<Ty>>,
        args: Vec<Expr>,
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
}

impl BinaryOp {
    pub const LOGICAL: [Self; 2] = [Self::And, Self::Or];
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
