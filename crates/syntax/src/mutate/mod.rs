//! Mutators of real programs. None need keep a program valid, since no mutant has a verdict that we
//! know. `docs/seeds.md` says what each does.

mod annotate;
mod borrow;
mod change;
mod draw;
mod enclose;
mod inherit;
mod modify;
mod places;
mod repeat;
mod skeleton;
pub mod small;
mod splice;
mod swap;
#[cfg(test)]
mod tests;
mod type_names;
mod wrap;

use fastrand::Rng;

use self::change::Change;
use self::draw::Draw;
use self::small::{Operator, declarations, expressions, types};
pub use self::wrap::Wrapper;
use crate::program::{Program, language_of};
use crate::tree::{Tree, parses};

/// Many draws find no place, or break the syntax.
const TRIES: usize = 4;

pub struct Mutator {
    pub name: &'static str,
    /// Its share of the time, until its yield says otherwise.
    pub weight: f64,
    pub way: Way,
}

#[derive(Clone, Copy)]
pub enum Way {
    Small(&'static [Operator]),
    Alone(fn(&mut Draw<'_>) -> Option<Change>),
    /// It gets the number of times that it has had this program.
    InTurn(fn(&mut Draw<'_>, usize) -> Option<Change>),
    FromSeed(Splice),
    FromGenerator(Splice),
    Wrapping,
}

type Splice = fn(&mut Draw<'_>, &Tree) -> Option<Change>;

/// What a mutator's way asks for.
#[derive(Default)]
pub struct Material<'a> {
    pub turn: usize,
    pub donor: Option<&'a Program>,
    pub wrapper: Option<&'a Wrapper>,
}

const fn row(name: &'static str, weight: f64, way: Way) -> Mutator {
    Mutator { name, weight, way }
}

#[rustfmt::skip]
pub static MUTATORS: [Mutator; 17] = [
    row("splice-expression", 2.0, Way::FromSeed(splice::expression)),
    row("splice-type", 2.0, Way::FromSeed(splice::ty)),
    row("splice-declaration", 2.0, Way::FromSeed(splice::item)),
    row("graft", 0.5, Way::FromGenerator(splice::any)),
    row("skeleton", 1.0, Way::InTurn(skeleton::fill)),
    row("wrap", 4.0, Way::Wrapping),
    row("enclose", 1.5, Way::Alone(enclose::enclose)),
    row("swap", 2.0, Way::Alone(swap::swap)),
    row("inherit", 1.0, Way::Alone(inherit::inherit)),
    row("add-modifier", 3.0, Way::Alone(modify::add)),
    row("annotate", 1.0, Way::Alone(annotate::annotate)),
    row("repeat", 1.0, Way::Alone(repeat::repeat)),
    row("retype", 2.0, Way::Small(&[types::replace_name, types::replace_everywhere, types::simplify, types::nullability])),
    row("omit-type", 1.0, Way::Small(&[types::omit])),
    row("bound", 1.0, Way::Small(&[types::bound, types::variance])),
    row("drop", 1.5, Way::Small(&[declarations::remove, declarations::remove_entry, declarations::remove_modifier, declarations::remove_annotation])),
    row("revalue", 1.5, Way::Small(&[expressions::literal, expressions::stub, expressions::unwrap, expressions::replace, expressions::cast])),
];

impl Mutator {
    /// `None` if it finds nothing to change. A file that our grammar parses stays so.
    pub fn mutate(
        &self,
        program: &Program,
        material: &Material<'_>,
        rng: &mut Rng,
    ) -> Option<Program> {
        let (tree, donor) = (&Tree::parse(program), material.donor.map(Tree::parse));
        let language = language_of(program.files.first()?);
        let draw = &mut Draw {
            tree,
            language,
            rng,
        };
        (0..TRIES).find_map(|_| {
            let change = match self.way {
                Way::Small(operators) => Change::of(draw.pick(operators)?(draw)?.edits),
                Way::Alone(mutate) => mutate(draw)?,
                Way::InTurn(mutate) => mutate(draw, material.turn)?,
                Way::FromSeed(mutate) | Way::FromGenerator(mutate) => {
                    mutate(draw, donor.as_ref()?)?
                }
                Way::Wrapping => wrap::wrap(draw, material.wrapper?)?,
            };
            let mutant = change.apply(tree)?;
            let is_sound = mutant.files.iter().zip(&program.files).all(|(new, old)| {
                let language = language_of(old);
                new == old || parses(&new.text, language) || !parses(&old.text, language)
            });
            (is_sound && mutant != *program).then_some(mutant)
        })
    }
}
