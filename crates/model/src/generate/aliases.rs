//! Type aliases for types that the finished program uses.

use super::setting::Setting;
use crate::choice::{ChunkKind, Input, Key};
use crate::dialect::{BuiltIn, Feature};
use crate::ir::{Alias, Expr, Modifiers, Program, Tree, Ty, TypeParam};
use crate::types::Types;

pub fn declare(input: &Input, setting: Setting<'_>, program: &mut Program) {
    let Some(chunk) = input
        .chunks
        .iter()
        .find(|chunk| chunk.kind != ChunkKind::Swarm)
        .filter(|_| setting.features.has(Feature::Aliases))
    else {
        return;
    };
    let mut used = Vec::new();
    for function in program.all_functions() {
        let signature = function
            .params
            .iter()
            .map(|param| &param.ty)
            .chain([&function.result]);
        used.extend(
            signature
                .filter(|ty| ty.without_null().class_name().is_some())
                .cloned(),
        );
    }
    for expr in program.exprs() {
        if let Expr::Stub(ty @ Ty::Class(..)) = expr {
            used.push(ty.clone());
        }
    }
    let choice = chunk.choice().at("aliases");
    let types = Types::new(setting.dialect, program);
    let mut bodies = choice
        .ranked(used, |ty| (ty.key(), 1 + 3 * ty.depth() as u32))
        .filter_map(|ty| generalized(&types, ty, choice.percent(50)));
    let aliases = ["Alias1", "Alias2"].into_iter().map_while(|name| {
        let (type_params, body) = bodies.next()?;
        Some(Alias {
            name: name.into(),
            type_params,
            body,
        })
    });
    let mut aliases: Vec<Alias> = aliases.collect();
    aliases.dedup_by(|one, other| {
        one.body.without_null().class_name() == other.body.without_null().class_name()
    });
    program.aliases = aliases;
}

/// Makes a parameter of each argument that names a type variable, and with `all` of every one.
fn generalized(types: &Types<'_>, mut ty: Ty, all: bool) -> Option<(Vec<TypeParam>, Ty)> {
    let class = types.class_of(ty.without_null())?;
    let is_free = class
        .type_params
        .iter()
        .all(|param| param.bound == Ty::Top && !param.higher);
    if !is_free || class.is(Modifiers::INNER) || types.built_in(&ty) == Some(BuiltIn::Extreme) {
        return None;
    }
    let class_type = match &mut ty {
        Ty::Nullable(inner) => inner,
        other => other,
    };
    let mut params = Vec::new();
    for arg in class_type.parts_mut() {
        let arg = match arg {
            _ if arg.is_star() => continue,
            Ty::Wildcard(_, bound) => bound,
            other => other,
        };
        if all || arg.any(&|part| matches!(part, Ty::Var(_) | Ty::Applied(..))) {
            params.push(TypeParam::named(smol_str::format_smolstr!(
                "T{}",
                params.len() + 1
            )));
            *arg = params.last()?.ty();
        }
    }
    Some((params, ty))
}
