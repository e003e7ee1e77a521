//! Names and cycles: what must hold before any subtype test can be trusted to end.

use super::{Checked, Checker, FaultKind};
use crate::ir::{Class, Modifiers, Name, Ty, TypeParam};

impl Checker<'_> {
    pub(super) fn structure(&mut self) -> Checked {
        let program = self.program;
        self.enter(&"the program".into());
        let classes = program
            .classes
            .iter()
            .chain(&self.types.dialect.built_ins.classes);
        let aliases = program.aliases.iter().map(|alias| &alias.name);
        self.distinct(classes.map(|class| &class.name).chain(aliases))?;
        self.distinct(program.functions.iter().map(|function| &function.name))?;
        for class in &program.classes {
            self.enter(&class.name);
            if self.reaches(class, &class.name, program.classes.len()) {
                let error = self.error("cyclic inheritance".into());
                let is_certain = !class.is(Modifiers::JAVA);
                self.refute_at(
                    &[self.ids.of(class)],
                    FaultKind::InheritanceCycle,
                    &[],
                    is_certain,
                    error,
                )?;
            }
            self.distinct(class.methods.iter().map(|method| &method.name))?;
            self.distinct(class.supertypes.iter().filter_map(Ty::class_name))?;
            for method in &class.methods {
                if program
                    .functions
                    .iter()
                    .any(|function| function.name == method.name)
                {
                    return Err(self.doubt("a method hides a top-level function"));
                }
            }
        }
        program
            .classes
            .iter()
            .enumerate()
            .try_for_each(|(index, class)| {
                self.enter(&class.name);
                self.finite_header(class, &program.classes[index + 1..])
            })
    }

    pub(super) fn distinct<'n>(&self, names: impl Iterator<Item = &'n Name>) -> Checked {
        let mut seen = Vec::new();
        for name in names {
            self.require(!seen.contains(&name), || format!("{name} appears twice"))?;
            seen.push(name);
        }
        Ok(())
    }

    fn reaches(&self, from: &Class, target: &Name, steps: usize) -> bool {
        let mut parents = from
            .supertypes
            .iter()
            .filter_map(|parent| self.types.class_of(parent));
        steps > 0
            && parents
                .any(|parent| parent.name == *target || self.reaches(parent, target, steps - 1))
    }

    /// Kotlin forbids expansive inheritance, and Scala some cycles through bounds. Neither can
    /// arise while a header names only earlier classes, or its own with its own parameters.
    fn finite_header(&self, class: &Class, later: &[Class]) -> Checked {
        fn is_finite(ty: &Ty, own: &Ty, later: &[Class]) -> bool {
            ty.class_name().is_none_or(|name| {
                (Some(name) != own.class_name() || ty == own)
                    && later.iter().all(|class| class.name != *name)
            }) && ty.parts().iter().all(|part| is_finite(part, own, later))
        }
        let own = class.own_type();
        let mut header = class
            .type_params
            .iter()
            .map(|param| &param.bound)
            .chain(&class.supertypes);
        if self.has_fault(FaultKind::InheritanceCycle)
            && self.reaches(class, &class.name, self.program.classes.len())
        {
            return Ok(());
        }
        if header.all(|ty| is_finite(ty, &own, later)) {
            Ok(())
        } else {
            Err(self.doubt("the class's header may expand without end"))
        }
    }

    /// Brings type parameters into scope, once they are known to be sound.
    pub(super) fn declare_type_params(&mut self, params: &[TypeParam]) -> Checked {
        self.types.params.extend_from_slice(params);
        if self
            .distinct(self.types.params.iter().map(|param| &param.name))
            .is_err()
        {
            return Err(self.doubt("a type parameter hides another"));
        }
        for param in params {
            let bounds = std::iter::successors(Some(param), |param| match &param.bound {
                Ty::Var(name) => self.types.param(name),
                _ => None,
            });
            let in_scope = self.types.params.len();
            if bounds.take(in_scope + 1).count() > in_scope {
                let error = self.error(format!("{} is its own bound", param.name));
                self.refute(FaultKind::BoundCycle, &[], true, error)?;
            }
        }
        (0..params.len()).try_for_each(|index| self.bounds(&params[index], &params[index..]))
    }
}
