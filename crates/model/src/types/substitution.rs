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

    /// Where a variable may be bound to a wildcard, use `Types::read` or `Types::write`.
    pub fn apply(&self, ty: &Ty) -> Ty {
        let all = |parts: &[Ty]| parts.iter().map(|part| self.apply(part)).collect();
        let boxed = |part| Box::new(self.apply(part));
        match ty {
            Ty::Top | Ty::Unit | Ty::Primitive(_) => ty.clone(),
            Ty::Var(name) => self.get(name).unwrap_or(ty).clone(),
            Ty::Class(name, args) => Ty::Class(name.clone(), all(args)),
            Ty::Nullable(inner) => self.apply(inner).or_null(),
            Ty::Wildcard(variance, bound) => Ty::Wildcard(*variance, boxed(bound)),
            Ty::Intersection(parts) => Ty::Intersection(all(parts)),
            Ty::Union(parts) => Ty::Union(all(parts)),
            // It has a hole of its own, which filling another's leaves alone.
            Ty::Constructor(_) if self.changes(&Ty::HOLE) => ty.clone(),
            Ty::Constructor(body) => Ty::Constructor(boxed(body)),
            Ty::Applied(name, arg) => match self.get(name) {
                Some(Ty::Constructor(body)) => {
                    Self(vec![("_".into(), self.apply(arg))]).apply(body)
                }
                _ => Ty::Applied(name.clone(), boxed(arg)),
            },
        }
    }

    pub fn apply_to_bounds(&self, param: &TypeParam) -> TypeParam {
        TypeParam {
            name: param.name.clone(),
            bound: self.apply(&param.bound),
            lower: param.lower.as_ref().map(|lower| self.apply(lower)),
            ..*param
        }
    }

    pub fn changes(&self, ty: &Ty) -> bool {
        self.0.iter().any(|(name, _)| ty.mentions(name))
    }

    /// Whether `ty` mentions a variable that is bound to a wildcard.
    pub fn captures_in(&self, ty: &Ty) -> bool {
        let mut bindings = self.0.iter();
        bindings.any(|(name, bound)| bound.is_wildcard() && ty.mentions(name))
    }

    /// What each parameter is bound to.
    pub fn args(&self, params: &[TypeParam]) -> Vec<Ty> {
        params.iter().map(|param| self.apply(&param.ty())).collect()
    }
}
