//! The signatures of idioms.

use super::Parser;
use crate::ir::idiom::{Binder, Demand, Hole, HoleScope, HoleTyping, Signature};
use crate::ir::{Name, Ty, TypeParam};

/// Such as `<class T: Any, R>(expected a: T, lambda body(x: T = a): R): narrowed R`.
pub fn signature(text: &str) -> Result<Signature, String> {
    whole(text, |parser| {
        let declared = parser.list("<", ">", Parser::demanding_param);
        let demands = declared
            .iter()
            .filter_map(|(param, demand)| Some((param.name.clone(), (*demand)?)))
            .collect();
        let holes = parser.list("(", ")", Parser::hole);
        let (result, narrows) = parser.narrowed_type();
        Signature {
            type_params: declared.into_iter().map(|(param, _)| param).collect(),
            demands,
            holes,
            result,
            narrows,
        }
    })
}

/// Such as `Pair<out A, out B>`.
pub fn class_header(text: &str) -> Result<(Name, Vec<TypeParam>), String> {
    whole(text, |parser| (parser.next().into(), parser.type_params()))
}

fn whole<T>(text: &str, parse: impl FnOnce(&mut Parser<'_>) -> T) -> Result<T, String> {
    let mut parser = Parser::new(text);
    let parsed = parse(&mut parser);
    if !parser.at_end() {
        parser.fail("the end");
    }
    parser.error.map_or(Ok(parsed), Err)
}

impl Parser<'_> {
    fn keyword<T: Copy>(&mut self, meanings: &[(&str, T)]) -> Option<T> {
        meanings
            .iter()
            .find(|(word, _)| self.eat(word))
            .map(|(_, meaning)| *meaning)
    }

    fn demanding_param(&mut self) -> (TypeParam, Option<Demand>) {
        let demand = self.keyword(&[
            ("class", Demand::Class),
            ("reifiable", Demand::Reifiable),
            ("reference", Demand::Reference),
        ]);
        let name = Name::from(self.next());
        self.type_vars.push(name.clone());
        (
            TypeParam {
                bound: self.type_or(Ty::Top),
                ..TypeParam::named(name)
            },
            demand,
        )
    }

    fn hole(&mut self) -> Hole {
        let typing = self.keyword(&[
            ("expected", HoleTyping::Expected),
            ("exact", HoleTyping::Exact),
        ]);
        let scope = self.keyword(&[("lambda", HoleScope::Lambda), ("object", HoleScope::Object)]);
        Hole {
            name: self.next().into(),
            binders: self.list("(", ")", Self::binder),
            ty: self.type_or(Ty::Unit),
            typing: typing.unwrap_or_default(),
            scope: scope.unwrap_or_default(),
        }
    }

    fn binder(&mut self) -> Binder {
        let (name, (ty, narrows)) = (self.next().into(), self.narrowed_type());
        Binder {
            name,
            ty,
            narrows,
            source: self.eat("=").then(|| self.next().into()),
        }
    }

    fn narrowed_type(&mut self) -> (Ty, bool) {
        if !self.eat(":") {
            return (Ty::Unit, false);
        }
        let narrows = self.eat("narrowed");
        (self.ty(), narrows)
    }
}
