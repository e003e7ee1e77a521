//! A program that runs cannot make a value of a type variable, so it is handed one.

use smol_str::{StrExt, format_smolstr};

use super::signatures::Declarer;
use crate::ir::{ClassKind, Field, Function, Param, Variance};

impl Declarer<'_, '_> {
    pub(super) fn take_witnesses(&self, function: &mut Function) {
        for param in function
            .type_params
            .iter()
            .filter(|it| self.setting.is_runnable && !it.higher)
        {
            if function.params.iter().all(|it| it.ty != param.ty()) {
                let name = format_smolstr!("w{}", param.name.to_ascii_lowercase_smolstr());
                function.params.insert(0, Param::new(name, param.ty()));
            }
        }
    }

    pub(super) fn hold_witnesses(&mut self, class: usize, prefix: &str) {
        let class = &mut self.program.classes[class];
        if !self.setting.is_runnable || class.kind == ClassKind::Interface {
            return;
        }
        for param in class
            .type_params
            .iter()
            .filter(|it| it.variance != Variance::In && !it.higher)
        {
            if class.fields.iter().all(|it| it.ty != param.ty()) {
                class.fields.push(Field {
                    name: format_smolstr!("{prefix}{}", param.name),
                    ty: param.ty(),
                    ..Field::default()
                });
            }
        }
    }
}
