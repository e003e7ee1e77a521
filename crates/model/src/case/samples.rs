//! The least programs that use an idiom, alone and nested in others. They show whether its text
//! has the signature that it claims.

use std::sync::Arc;

use super::Case;
use crate::check::Faults;
use crate::dialect::Dialect;
use crate::idioms::class_of;
use crate::ir::idiom::IdiomKind;
use crate::ir::parse::parse;
use crate::ir::{
    Block, Expr, Filling, Function, Idiom, IdiomUse, Name, Program, Stmt, Ty, TypeParam,
};
use crate::ir::{Class, ClassKind, Variance};
use crate::types::{Substitution, Types};

/// One program for all of `idioms`, which must need the same flags and have at most one fault.
/// `all` has their classes, and the idioms to nest them in.
pub fn sample(
    idioms: &[Arc<Idiom>],
    all: &[Arc<Idiom>],
    dialect: &'static Dialect,
) -> Option<Case> {
    let mut program = blank(all);
    let is_faulty = idioms.iter().any(|it| it.fault.is_some());
    let wrappers: Vec<_> = all.iter().filter(|it| is_wrapper(it)).collect();
    for idiom in idioms {
        let types = Types::new(dialect, &program).with(&[TypeParam::named("X")]);
        let mut uses: Vec<IdiomUse> = candidates()
            .into_iter()
            .filter_map(|it| stubbed(idiom, &it, &types))
            .collect();
        uses.truncate(if is_faulty { 1 } else { 3 });
        let first = uses.first()?.clone();
        let wrapper = wrappers
            .iter()
            .find(|it| it.name > idiom.name)
            .or(wrappers.first());
        if let Some(wrapper) = wrapper.filter(|_| idiom.kind == IdiomKind::Code && !is_faulty) {
            uses.extend(nested(wrapper, first, &types));
        }
        uses.into_iter()
            .for_each(|used| add(&mut program, used, dialect));
    }
    Case::of_tree(
        program,
        dialect,
        if is_faulty { Faults::One } else { Faults::None },
    )
}

/// Programs with one use each: at a number and at a type variable, or else at the classes.
pub fn single_uses(idiom: &Arc<Idiom>, all: &[Arc<Idiom>], dialect: &'static Dialect) -> Vec<Case> {
    let blank = blank(all);
    let types = Types::new(dialect, &blank).with(&[TypeParam::named("X")]);
    let faults = if idiom.fault.is_some() {
        Faults::One
    } else {
        Faults::None
    };
    let uses = candidates()
        .into_iter()
        .rev()
        .filter_map(|it| stubbed(idiom, &it, &types));
    let case = |used| {
        let mut program = blank.clone();
        add(&mut program, used, dialect);
        Case::of_tree(program, dialect, faults)
    };
    uses.take(2).filter_map(case).collect()
}

fn blank(all: &[Arc<Idiom>]) -> Program {
    let mut program = parse("open class A class B<T>");
    Arc::make_mut(&mut program.library).classes = all.iter().filter_map(class_of).collect();
    program
}

/// A plain class, a generic one, a type variable and a number.
fn candidates() -> [Ty; 4] {
    [
        Ty::built_in("A"),
        Ty::Class("B".into(), vec![Ty::STRING]),
        Ty::Var("X".into()),
        Ty::INT,
    ]
}

fn is_wrapper(idiom: &Idiom) -> bool {
    let signature = &idiom.signature;
    let is_free =
        signature.demands.is_empty() && signature.type_params.iter().all(|it| it.bound == Ty::Top);
    is_free
        && !idiom.is_joint
        && !idiom.is_crash_only
        && idiom.flags.is_empty()
        && idiom.fault.is_none()
        && matches!((&signature.holes[..], &signature.result), ([hole], Ty::Var(_)) if hole.ty == signature.result)
}

fn stubbed(idiom: &Arc<Idiom>, argument: &Ty, types: &Types<'_>) -> Option<IdiomUse> {
    let signature = &idiom.signature;
    let type_args = vec![argument.clone(); signature.type_params.len()];
    let arguments = Substitution::of(&signature.type_params, &type_args);
    let fillings = signature.holes.iter().map(|hole| Filling {
        variables: hole.binders.iter().map(|it| it.name.clone()).collect(),
        body: Block::stub(&arguments.apply(&hole.ty)),
    });
    let suits =
        types.suits_idiom(idiom, &type_args) && types.all_fit(&signature.type_params, &arguments);
    suits.then(|| IdiomUse {
        idiom: idiom.clone(),
        fillings: fillings.collect(),
        type_args,
    })
}

/// With the wrapper in each of its holes, and then in the wrapper.
fn nested(wrapper: &Arc<Idiom>, mut used: IdiomUse, types: &Types<'_>) -> Option<IdiomUse> {
    let wrap = |value: Expr, ty: &Ty| {
        let mut outer = stubbed(wrapper, ty, types)?;
        outer.fillings[0].body.result = Some(value);
        Some(outer)
    };
    for (hole, filling) in used.idiom.signature.holes.iter().zip(&mut used.fillings) {
        if let Some(Expr::Stub(ty)) = &filling.body.result
            && hole.typing != crate::ir::idiom::HoleTyping::Exact
        {
            filling.body.result = Some(Expr::Idiom(Box::new(wrap(Expr::stub(ty), ty)?)));
        }
    }
    let is_plain = used.idiom.is_statement()
        || wrapper.signature.holes[0].typing == crate::ir::idiom::HoleTyping::Exact;
    if is_plain {
        Some(used)
    } else {
        wrap(Expr::Idiom(Box::new(used.clone())), &result(&used))
    }
}

fn result(used: &IdiomUse) -> Ty {
    let signature = &used.idiom.signature;
    Substitution::of(&signature.type_params, &used.type_args).apply(&signature.result)
}

/// As a function of its own. Code that names the type variable gets it from a covariant class,
/// whose variance a compiler may hold against it, unless it declares a class and so never gets one.
fn add(program: &mut Program, used: IdiomUse, dialect: &Dialect) {
    let is_variant = dialect.declaration_site_variance
        && used.idiom.kind == IdiomKind::Code
        && !used.idiom.declares_local_class()
        && used.type_args.iter().any(|it| it.is_var(&"X".into()));
    let ty = result(&used);
    let local = |name: &str, value| Stmt::local(name, ty.clone(), value);
    let statements = match used.idiom.kind {
        _ if used.idiom.is_statement() => vec![Stmt::Eval(Expr::Idiom(Box::new(used)))],
        IdiomKind::Code => vec![local("v", Expr::Idiom(Box::new(used)))],
        IdiomKind::Class => vec![local("v", Expr::stub(&ty))],
        _ => {
            program.idioms.push(used);
            Vec::from_iter((ty != Ty::Unit).then(|| local("v", Expr::stub(&ty))))
        }
    };
    let number = program.functions.len() + program.classes.len();
    let mut function = Function {
        name: Name::from(format!("f{number}")),
        type_params: vec![TypeParam::named("X")],
        result: Ty::Unit,
        body: Some(Block {
            statements,
            result: None,
        }),
        ..Function::default()
    };
    if !is_variant {
        return program.functions.push(function);
    }
    let mut class = Class::new(Name::from(format!("Variant{number}")), ClassKind::Final);
    class.type_params = std::mem::take(&mut function.type_params);
    class.type_params[0].variance = Variance::Out;
    class.methods.push(function);
    program.classes.push(class);
}
