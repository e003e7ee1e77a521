//! Replaces type variables by types.

use crate::ir::{Name, Ty, TypeParam};

/// All variables are replaced at once, so a caller's `T` is never taken for a callee's.
#[derive(Clone, Debug, Default)]
pub struct Substitution(Vec<(Name, Ty)>);

impl Substitution {
    pub fn of(params: &[TypeParam], args: &[Ty]) -> Self {
        Self::default().and(params, args)
    }

    pub fn and(mut self, params: &[TypeParam], args: &[Ty]) -> Self {
        let names = params.iter().map(|param| param.name.clone());
        self.0.extend(names.zip(args.iter().cloned()));
        self
    }

    pub fn bind(&mut self, name: &Name, ty: Ty) {
        self.0.push((name.clone(), ty));
    }

    pub fn get(&self, name: &Name) -> Option<&Ty> {
        self.0
            .iter()
            .rev()
            .find(|(bound, _)| bound == name)
            .map(|(_, ty)| ty)
    }

    pub fn apply(&self, ty: &Ty) -> Ty {
        match ty {
            Ty::Var(name) => self.get(name).unwrap_or(ty).clone(),
            Ty::Class(name, args) => Ty::Class(
                name.clone(),
                args.iter().map(|arg| self.apply(arg)).collect(),
            ),
            Ty::Top | Ty::Unit => ty.clone(),
        }
    }

    /// What each parameter is bound to.
    pub fn args(&self, params: &[TypeParam]) -> Vec<Ty> {
        params.iter().map(|param| self.apply(&param.ty())).collect()
    }
}
