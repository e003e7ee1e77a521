//! Spells out why one type is a subtype of another.

use model::ir::{Ty, TypeParam, Variance};
use model::print::print_type;
use model::types::{Substitution, Types};

/// What is in scope at one place in a program.
#[derive(Clone)]
pub struct Scope<'a> {
    pub types: Types<'a>,
    pub this: Option<Ty>,
}

impl Scope<'_> {
    pub fn show(&self, ty: &Ty) -> String {
        format!("`{}`", print_type(ty, &self.types))
    }

    /// The steps from `sub` to `sup` as a clause that starts with a colon; empty if none is needed.
    pub fn because(&self, sub: &Ty, sup: &Ty) -> String {
        let mut steps = Vec::new();
        if self.types.is_subtype(sub, sup) {
            self.steps(sub, sup, &mut steps);
        }
        let colon = if steps.is_empty() { "" } else { ": " };
        format!("{colon}{}", steps.join("; "))
    }

    /// A sentence for each argument whose parameter has a bound.
    pub fn bounds(&self, params: &[TypeParam], args: &[Ty], outer: Substitution) -> Vec<String> {
        let substitution = outer.and(params, args);
        let bounded = params
            .iter()
            .zip(args)
            .filter(|(it, _)| it.bound != Ty::Top);
        bounded
            .map(|(param, arg)| {
                let bound = substitution.apply(&param.bound);
                format!(
                    "The type argument {} is within {}, the bound of `{}`{}.",
                    self.show(arg),
                    self.show(&bound),
                    param.name,
                    self.because(arg, &bound)
                )
            })
            .collect()
    }

    fn steps(&self, sub: &Ty, sup: &Ty, steps: &mut Vec<String>) {
        match (sub, sup) {
            _ if sub == sup => {}
            (_, Ty::Top) => steps.push(format!("every type conforms to {}", self.show(sup))),
            (Ty::Var(name), _) => {
                if let Some(TypeParam { bound, .. }) = self.types.param(name) {
                    steps.push(format!("`{name}` has the bound {}", self.show(bound)));
                    self.steps(bound, sup, steps);
                }
            }
            (Ty::Nullable(sub), Ty::Nullable(sup)) => self.steps(sub, sup, steps),
            (_, Ty::Nullable(sup)) => self.steps(sub, sup, steps),
            _ => self.class_steps(sub, sup, steps),
        }
    }

    fn class_steps(&self, sub: &Ty, sup: &Ty, steps: &mut Vec<String>) {
        let Some(class) = self.types.class_of(sup) else {
            return;
        };
        let Some(view) = self.types.view_as(sub, &class.name) else {
            return;
        };
        if *view != *sub {
            steps.push(format!("{} inherits {}", self.show(sub), self.show(&view)));
        }
        let args = view.args().iter().zip(sup.args());
        for (param, (have, want)) in class.type_params.iter().zip(args) {
            if let Ty::Wildcard(variance, bound) = want {
                if have != want {
                    steps.push(format!("{} contains {}", self.show(want), self.show(have)));
                }
                match variance {
                    _ if have.is_wildcard() || want.is_star() => {}
                    Variance::In => self.steps(bound, have, steps),
                    _ => self.steps(have, bound, steps),
                }
                continue;
            }
            let (variance, sub, sup) = match param.variance {
                Variance::Out if have != want => ("covariant", have, want),
                Variance::In if have != want => ("contravariant", want, have),
                _ => continue,
            };
            steps.push(format!(
                "`{}` is {variance} in `{}`",
                class.name, param.name
            ));
            self.steps(sub, sup, steps);
        }
    }
}
