//! Faults in classes, signatures and aliases.

use super::Context;
use super::values::among_types;
use crate::ir::{
    Alias, Block, Class, ClassKind, Expr, Function, Modifiers, Name, Program, Tree, Ty, TypeParam,
    Variance, Visibility,
};
use crate::types::{Substitution, Types};

/// A method that overrides another, by its class's index and its own. Sometimes it is a new one.
fn an_override(program: &mut Program, context: &Context<'_>) -> Option<(usize, usize)> {
    let types = &Types::new(context.dialect, program);
    let of_class = |(index, class): (usize, &'_ Class)| {
        let methods = 0..class.methods.len();
        let overriding = methods.filter(|&at| types.overrides(class, &class.methods[at].name));
        overriding.map(|at| (index, at)).collect::<Vec<_>>()
    };
    let overrides = program
        .classes
        .iter()
        .enumerate()
        .flat_map(of_class)
        .collect();
    let existing = context
        .pick("override", overrides)
        .filter(|_| context.choice.at("existing").percent(55));
    existing.or_else(|| add_override(program, context))
}

fn add_override(program: &mut Program, context: &Context<'_>) -> Option<(usize, usize)> {
    let plain = program
        .classes
        .iter()
        .enumerate()
        .filter(|(_, class)| class.is_plain());
    let methods =
        plain.flat_map(|(index, class)| class.methods.iter().map(move |method| (index, method)));
    let (index, method) = context.pick("overridden", methods.collect())?;
    let method = Function {
        body: Some(Block::stub(&method.result)),
        infers_result: false,
        ..method.clone()
    };
    let mut heir = heir_of(
        &program.classes[index],
        &Types::new(context.dialect, program),
    );
    heir.kind = ClassKind::Abstract;
    heir.methods.push(method);
    if program.classes[index].kind == ClassKind::Final {
        program.classes[index].kind = ClassKind::Open;
    }
    program.classes.push(heir);
    Some((program.classes.len() - 1, 0))
}

fn heir_of(parent: &Class, types: &Types<'_>) -> Class {
    let kind = if parent.kind == ClassKind::Interface {
        ClassKind::Interface
    } else {
        ClassKind::Abstract
    };
    Class {
        type_params: parent
            .type_params
            .iter()
            .map(TypeParam::invariant)
            .collect(),
        supertypes: vec![parent.own_type()],
        super_args: stubs_for(&parent.own_type(), types),
        ..Class::new("Heir".into(), kind)
    }
}

pub fn wrong_signature(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let (class, at) = an_override(program, context)?;
    let method = &program.classes[class].methods[at];
    let types: Vec<&Ty> = match context.choice.at("result").percent(65) {
        true => vec![&method.result],
        false => method.params.iter().map(|param| &param.ty).collect(),
    };
    among_types(program, context, types)?.miss(program, context)?;
    let method = &mut program.classes[class].methods[at];
    method
        .body
        .iter_mut()
        .for_each(|body| *body = Block::stub(&method.result));
    Some(())
}

/// Changes an argument for a bounded parameter, wherever a declaration has one.
pub fn wrong_bound(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let types = Types::new(context.dialect, program);
    let is_bounded = |ty: &Ty| {
        let mut params = types
            .class_of(ty)
            .into_iter()
            .flat_map(|class| &class.type_params);
        params.any(|param| param.bound != Ty::Top)
    };
    among_types(
        program,
        context,
        program.types().filter(|ty| ty.any(&is_bounded)),
    )?
    .miss(program, context)
}

pub fn hidden_override(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let (class, at) = an_override(program, context)?;
    let visibilities = [
        Visibility::Protected,
        Visibility::Protected,
        Visibility::Private,
    ];
    program.classes[class].methods[at].visibility =
        context.choice.at("visibility").among(&visibilities);
    Some(())
}

/// Makes an overridden method final, and concrete if it was not.
pub fn final_method(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let (class, at) = an_override(program, context)?;
    let name = program.classes[class].methods[at].name.clone();
    let parents = program.classes[..class]
        .iter_mut()
        .filter(|it| it.kind != ClassKind::Interface);
    let method = parents
        .flat_map(|it| &mut it.methods)
        .rfind(|it| it.name == name)?;
    (method.is_final, method.body) = (true, Some(Block::stub(&method.result)));
    Some(())
}

pub fn missing_method(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let (class, at) = an_override(program, context)?;
    program.classes[class].methods.remove(at);
    Some(())
}

pub fn flipped_variance(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let params = program
        .classes
        .iter_mut()
        .flat_map(|class| &mut class.type_params);
    let param = context.pick("parameter", params.collect())?;
    param.variance = match param.variance {
        Variance::Invariant => context
            .choice
            .at("variance")
            .among(&[Variance::Out, Variance::In]),
        variance => variance.through(Variance::In),
    };
    Some(())
}

/// Declares a class that inherits an interface by two ways, with other arguments by one of them.
pub fn second_supertype(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let types = Types::new(context.dialect, program);
    let is_interface = |ty: &Ty| {
        types
            .own_class(ty)
            .is_some_and(|it| it.kind == ClassKind::Interface)
    };
    let inherited = program
        .classes
        .iter()
        .filter(|class| class.kind != ClassKind::Final)
        .flat_map(|class| {
            let ancestors = types.ancestry(&class.own_type()).into_iter().skip(1);
            ancestors
                .filter(|ty| is_interface(ty) && ty.depth() > 0)
                .map(move |ty| (class, ty))
        });
    let (parent, ancestor) = context.pick("ancestor", inherited.collect())?;
    let other = context.near_miss(program, &ancestor)?;
    let mut heir = heir_of(parent, &types);
    heir.supertypes.push(other);
    if types.abstract_methods(&parent.own_type()).is_empty() {
        heir.kind = ClassKind::Open;
    }
    program.classes.push(heir);
    Some(())
}

fn stubs_for(class: &Ty, types: &Types<'_>) -> Vec<Expr> {
    types
        .constructor_params(class)
        .iter()
        .map(Expr::stub)
        .collect()
}

/// Makes a class final that has an heir, or gives a final class one.
pub fn final_class(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let concrete =
        (0..program.classes.len()).filter(|&index| program.classes[index].kind.is_concrete());
    let index = context.pick("class", concrete.collect())?;
    if program.classes[index].kind == ClassKind::Final {
        program.classes.push(heir_of(
            &program.classes[index],
            &Types::new(context.dialect, program),
        ));
    }
    program.classes[index].kind = ClassKind::Final;
    Some(())
}

/// Makes a class inherit from itself, or from one of its heirs.
pub fn inheritance_cycle(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let types = Types::new(context.dialect, program);
    let mut pairs = Vec::new();
    for (index, class) in program.classes.iter().enumerate() {
        let is_heir = |heir: &&Class| heir.is_plain() && types.inherits(heir, &class.name);
        for heir in program.classes.iter().filter(is_heir) {
            let args: Vec<Ty> = (0..heir.type_params.len())
                .map(|at| class.type_params.get(at).map_or(Ty::STRING, TypeParam::ty))
                .collect();
            let parent = Substitution::of(&heir.type_params, &args).apply(&heir.own_type());
            let weight = if heir.name == class.name { 1 } else { 8 };
            pairs.push((
                pairs.len(),
                weight,
                index,
                stubs_for(&parent, &types),
                parent,
            ));
        }
    }
    let (.., index, args, parent) = context
        .choice
        .at("pair")
        .ranked(pairs, |it| (it.0, it.1))
        .next()?;
    if types.class_of(&parent)?.kind == ClassKind::Interface {
        program.classes[index].supertypes.push(parent);
    } else {
        program.classes[index].supertypes.insert(0, parent);
        program.classes[index].super_args = args;
    }
    Some(())
}

/// Bounds each type parameter of a list by the next.
pub fn bound_cycle(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let mut lists = Vec::new();
    for Class {
        type_params,
        methods,
        ..
    } in &mut program.classes
    {
        lists.push(type_params);
        lists.extend(methods.iter_mut().map(|method| &mut method.type_params));
    }
    lists.retain(|params| !params.is_empty());
    let params = context.pick("list", lists)?;
    let variables: Vec<Ty> = params.iter().map(TypeParam::ty).collect();
    for (param, next) in params.iter_mut().zip(variables.into_iter().cycle().skip(1)) {
        param.bound = next;
    }
    Some(())
}

/// Declares one or two aliases that expand to each other through a type argument.
pub fn alias_cycle(program: &mut Program, context: &Context<'_>) -> Option<()> {
    let types = Types::new(context.dialect, program);
    let is_plain = |ty: &Ty| {
        ty.depth() > 0
            && !ty.any(&|ty| {
                matches!(ty, Ty::Var(_)) || types.has_modifier(ty, Modifiers::TYPE_MEMBERS)
            })
    };
    let holders: Vec<&Ty> = context
        .pool
        .iter()
        .filter(|ty| is_plain(ty) && types.class_of(ty).is_some())
        .collect();
    let holder = context
        .pick("holder", holders)
        .cloned()
        .unwrap_or_else(|| Ty::array(Ty::Top));
    let names: &[&str] = context
        .choice
        .at("length")
        .among(&[&["Loop"][..], &["Loop", "Back"]]);
    for (name, next) in names.iter().zip(names.iter().cycle().skip(1)) {
        let mut body = holder.clone();
        body.parts_mut()[0] = Ty::Class(Name::from(*next), Vec::new());
        program.aliases.push(Alias {
            name: Name::from(*name),
            type_params: Vec::new(),
            body,
        });
    }
    Some(())
}
