//! Programs, classes and their members.

use serde::{Deserialize, Serialize};

use super::{Block, Expr, Name, Ty, TypeParam};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Program {
    pub classes: Vec<Class>,
    pub functions: Vec<Function>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ClassKind {
    Final,
    Open,
    Abstract,
    Interface,
}

impl ClassKind {
    pub fn is_concrete(self) -> bool {
        matches!(self, Self::Final | Self::Open)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Class {
    pub name: Name,
    pub kind: ClassKind,
    pub type_params: Vec<TypeParam>,
    /// The superclass, if there is one, comes first.
    pub supertypes: Vec<Ty>,
    /// Arguments for the superclass's constructor. They see this constructor's parameters.
    pub super_args: Vec<Expr>,
    pub fields: Vec<Field>,
    pub methods: Vec<Function>,
}

impl Class {
    pub fn new(name: Name, kind: ClassKind) -> Self {
        Self {
            name,
            kind,
            type_params: Vec::new(),
            supertypes: Vec::new(),
            super_args: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
        }
    }

    /// The type of `this`.
    pub fn own_type(&self) -> Ty {
        Ty::Class(
            self.name.clone(),
            self.type_params.iter().map(TypeParam::ty).collect(),
        )
    }

    pub fn constructor_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields
            .iter()
            .filter(|field| field.initializer.is_none())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Field {
    pub name: Name,
    pub ty: Ty,
    pub mutable: bool,
    /// A field without one is a parameter of the constructor.
    pub initializer: Option<Expr>,
}

/// A method or a top-level function. A method overrides every inherited one of its name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Function {
    pub name: Name,
    pub type_params: Vec<TypeParam>,
    pub params: Vec<Param>,
    pub result: Ty,
    /// An abstract method has none.
    pub body: Option<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Param {
    pub name: Name,
    pub ty: Ty,
}
