//! What a program gets from its idioms beside code: classes, ways to write types, and flags.

use std::sync::Arc;

use super::bodies::{Plan, Use};
use super::setting::Setting;
use crate::choice::{Choice, Key};
use crate::idioms::class_of;
use crate::ir::idiom::IdiomKind;
use crate::ir::{IdiomUse, Name, Program, Stmt, Tree, Ty};
use crate::types::{Substitution, Types};

const MOST_WRITTEN_TYPES: usize = 3;

/// Gives each feature a statement of its own, so that none goes unused.
pub fn plan<'a>(
    choice: Choice<'a>,
    setting: Setting<'_>,
    program: &mut Program,
    plan: &mut Plan<'a>,
) {
    Arc::make_mut(&mut program.library)
        .classes
        .extend(setting.idioms.iter().filter_map(class_of));
    let mut features: Vec<&str> = setting
        .idioms
        .iter()
        .filter(|it| it.kind == IdiomKind::Code)
        .map(|it| it.feature())
        .collect();
    features.dedup();
    for (index, feature) in features.into_iter().enumerate() {
        plan.add_statement(
            Some(Use::Feature(feature.into())),
            Name::from(format!("vf{index}")),
            choice.at(feature),
        );
    }
}

/// For a program whose code is finished.
pub fn declare(choice: Choice<'_>, setting: Setting<'_>, program: &mut Program) {
    let types = Types::new(setting.dialect, program);
    let of_locals = program.statements().filter_map(|it| match it {
        Stmt::Let { ty, .. } => ty.shown(),
        _ => None,
    });
    let of_functions = program.functions().flat_map(|it| {
        it.params
            .iter()
            .map(|it| &it.ty)
            .chain((!it.infers_result).then_some(&it.result))
    });
    let declared: Vec<&Ty> = of_locals
        .chain(of_functions)
        .flat_map(Ty::with_parts)
        .collect();
    let of_types = setting
        .idioms
        .iter()
        .filter(|it| it.kind == IdiomKind::Type);
    let written = choice
        .at("types")
        .ranked(of_types, |it| (it.name.key(), 1))
        .filter_map(|idiom| {
            let (signature, picker) =
                (&idiom.signature, super::pick::Picker::new(setting, program));
            let mut ranked = choice
                .at(&idiom.name)
                .ranked(&declared, |ty| (ty.key(), 1 + ty.depth() as u32));
            let type_args = ranked.find_map(|ty| {
                let mut known = Substitution::default();
                picker.receive(&signature.result, ty, &mut known);
                let args = known.args(&signature.type_params);
                (known.apply(&signature.result) == **ty && types.suits_idiom(idiom, &args))
                    .then_some(args)
            })?;
            Some((idiom, type_args))
        });
    let options = setting
        .idioms
        .iter()
        .filter(|it| matches!(it.kind, IdiomKind::Flags | IdiomKind::OlderLevel));
    let all = written
        .take(MOST_WRITTEN_TYPES)
        .chain(options.map(|it| (it, Vec::new())));
    program.idioms = all
        .map(|(idiom, type_args)| IdiomUse {
            idiom: idiom.clone(),
            type_args,
            fillings: Vec::new(),
        })
        .collect();
}
