//! What a well-formed idiom is. Whether its text has its signature, only a compiler can tell.

use std::sync::Arc;

use crate::dialect::{Dialect, Feature};
use crate::ir::idiom::{Demand, HoleScope, IdiomKind, Piece, UNIQUE, pieces};
use crate::ir::{Idiom, Name, Ty};

type Checked<T = ()> = Result<T, String>;

fn require(holds: bool, message: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(message()) }
}

pub fn feature_name(name: &str) -> Checked {
    let is_plain = !name.is_empty()
        && name
            .bytes()
            .all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || it == b'-');
    require(is_plain, || {
        "a feature's name has only small letters, digits and `-`".into()
    })?;
    require(Feature::all().all(|it| it.name() != name), || {
        format!("`{name}` is a built-in feature")
    })
}

pub fn plain(text: &str) -> Checked {
    require(placeholders(text).next().is_none(), || {
        "the file's declarations can have no placeholder; `$$` is a dollar".into()
    })
}

fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    pieces(text).filter_map(|piece| match piece {
        Piece::Placeholder(name) => Some(name),
        Piece::Text(_) => None,
    })
}

/// Also notes what follows from the places of its placeholders. `earlier` has the file's classes.
pub fn idiom(mut idiom: Idiom, earlier: &[Arc<Idiom>], dialect: &Dialect) -> Checked<Idiom> {
    shape(&idiom)?;
    names(&idiom)?;
    if idiom.kind != IdiomKind::Class {
        classes(&idiom, earlier, dialect)?;
    }
    let declared: Vec<&str> = idiom
        .declarations
        .iter()
        .flat_map(|it| placeholders(it))
        .collect();
    let signature = &mut idiom.signature;
    let mut closed: Vec<Ty> = declared.iter().map(|it| Ty::Var((*it).into())).collect();
    for hole in signature
        .holes
        .iter_mut()
        .filter(|it| declared.contains(&it.name.as_str()))
    {
        hole.scope = HoleScope::File;
        closed.extend(
            hole.binders
                .iter()
                .map(|it| &it.ty)
                .chain([&hole.ty])
                .cloned(),
        );
    }
    let params = signature
        .type_params
        .iter()
        .filter(|it| closed.iter().any(|ty| ty.mentions(&it.name)));
    signature
        .demands
        .extend(params.map(|it| (it.name.clone(), Demand::Closed)));
    Ok(idiom)
}

fn shape(idiom: &Idiom) -> Checked {
    let (signature, is_code) = (&idiom.signature, idiom.kind == IdiomKind::Code);
    let is_option = matches!(idiom.kind, IdiomKind::Flags | IdiomKind::OlderLevel);
    require(idiom.code.is_empty() == is_option, || {
        "an option has no `text`, and all else needs one".into()
    })?;
    require(!is_option || !idiom.flags.is_empty(), || {
        "an option needs `flags`".into()
    })?;
    require(
        idiom
            .flags
            .iter()
            .all(|it| !it.is_empty() && !it.contains(char::is_whitespace)),
        || "a flag is one word".into(),
    )?;
    require(
        is_code || (signature.holes.is_empty() && idiom.fault.is_none()),
        || "only code has holes or a fault".into(),
    )?;
    let is_unbounded = signature.type_params.iter().all(|it| it.bound == Ty::Top);
    require(
        idiom.kind != IdiomKind::Type || (is_unbounded && signature.result != Ty::Unit),
        || "a type's signature has a result, and no bounds".into(),
    )?;
    let Some(gives) = &idiom.gives else {
        return Ok(());
    };
    require(signature.holes.iter().any(|it| it.name == *gives), || {
        format!("`gives` names no hole `{gives}`")
    })?;
    for (index, hole) in signature.holes.iter().enumerate() {
        for binder in &hole.binders {
            let has_source = signature.holes[..index]
                .iter()
                .any(|it| Some(&it.name) == binder.source.as_ref());
            require(has_source, || {
                format!(
                    "to run, `{}` needs the value of an earlier hole",
                    binder.name
                )
            })?;
        }
    }
    Ok(())
}

fn names(idiom: &Idiom) -> Checked {
    let signature = &idiom.signature;
    let binders = signature
        .holes
        .iter()
        .flat_map(|it| &it.binders)
        .map(|it| &it.name);
    let holes = signature.holes.iter().map(|it| &it.name);
    let known: Vec<&Name> = signature
        .type_params
        .iter()
        .map(|it| &it.name)
        .chain(holes)
        .chain(binders)
        .collect();
    for (index, name) in known.iter().enumerate() {
        require(*name != UNIQUE && !known[..index].contains(name), || {
            format!("the name `{name}` is taken")
        })?;
    }
    let texts = || idiom.declarations.iter().chain([&idiom.code]);
    let used: Vec<&str> = texts().flat_map(|it| placeholders(it)).collect();
    for name in &used {
        let is_unique = *name == UNIQUE && idiom.kind != IdiomKind::Class;
        require(is_unique || known.iter().any(|it| it == name), || {
            format!("the signature has no `{name}`; `$$` is a dollar")
        })?;
    }
    for hole in &signature.holes {
        let (name, count) = (
            &hole.name,
            used.iter().filter(|it| hole.name == **it).count(),
        );
        require(count == 1, || {
            format!("`${name}` must stand once, not {count} times")
        })?;
        let has_line = texts()
            .flat_map(|it| it.lines())
            .any(|line| line.trim() == format!("${name}"));
        require(hole.ty != Ty::Unit || has_line, || {
            format!("the statements `${name}` need a line of their own")
        })?;
        let is_hole = |it: &str| signature.holes.iter().any(|hole| hole.name == it);
        let leaks = |text: &String| placeholders(rest_of_block(text, name)).any(is_hole);
        require(hole.ty != Ty::Unit || !texts().any(leaks), || {
            format!("a later hole would see the variables of `${name}`; put that in a block")
        })?;
    }
    Ok(())
}

/// What follows a hole's line, up to the brace that ends its block.
fn rest_of_block<'t>(text: &'t str, hole: &str) -> &'t str {
    let rest = text.split_once(&format!("${hole}\n")).unwrap_or_default().1;
    let mut depth = 0;
    let end = rest.find(|it| {
        depth += i32::from(it == '{') - i32::from(it == '}');
        depth < 0
    });
    &rest[..end.unwrap_or(rest.len())]
}

fn classes(idiom: &Idiom, earlier: &[Arc<Idiom>], dialect: &Dialect) -> Checked {
    let own = earlier.iter().filter_map(super::class_of);
    let known: Vec<_> = own
        .chain(dialect.built_ins.classes.iter().cloned())
        .collect();
    for ty in idiom.signature.types().flat_map(Ty::with_parts) {
        if let Ty::Class(name, args) = ty {
            let is_known = known
                .iter()
                .any(|it| it.name == *name && it.type_params.len() == args.len());
            require(is_known, || {
                format!(
                    "neither the file nor the language has a class `{name}` with {} type parameters",
                    args.len()
                )
            })?;
        }
    }
    Ok(())
}
