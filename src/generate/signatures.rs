//! Fields, and the signatures of new methods and functions.

use smol_str::{StrExt, format_smolstr};

use super::bodies::{Home, Plan, Use};
use super::headers::add_type_param;
use super::pick::{Picker, Place};
use crate::choice::{Choice, ChunkKind, Input, Key};
use crate::dialect::Dialect;
use crate::ir::{Block, ClassKind, Expr, Field, Function, Name, Param, Program, Ty, Variance};
use crate::types::Types;

pub fn declare<'a>(
    input: &'a Input,
    dialect: &Dialect,
    program: &mut Program,
    plan: &mut Plan<'a>,
) {
    let mut declarer = Declarer {
        dialect,
        program,
        plan,
    };
    for (class, chunk) in input.of_kind(ChunkKind::Class).enumerate() {
        declarer.own_members(chunk.choice(), class);
    }
    for chunk in &input.chunks {
        match chunk.kind {
            ChunkKind::Member => declarer.member(chunk.choice(), chunk.label),
            ChunkKind::Function => declarer.function(chunk.choice(), chunk.label),
            ChunkKind::Class | ChunkKind::Statement => {}
        }
    }
    // Gives statements a home that no other chunk can take away.
    let body = Some(Block::default());
    program.functions.push(Function {
        name: "test".into(),
        type_params: Vec::new(),
        params: Vec::new(),
        result: Ty::Unit,
        body,
    });
    plan.add_body(Home::Function(program.functions.len() - 1), None);
}

struct Declarer<'d, 'a> {
    dialect: &'d Dialect,
    program: &'d mut Program,
    plan: &'d mut Plan<'a>,
}

impl<'a> Declarer<'_, 'a> {
    fn picker(&self, class: Option<usize>) -> Picker<'_> {
        let classes = &self.program.classes;
        Picker::new(
            Types::new(self.dialect, classes)
                .with(class.map_or(&[], |class| &classes[class].type_params)),
        )
    }

    /// A class's own chunk gives it a few members, so that its type parameters get used.
    fn own_members(&mut self, choice: Choice<'a>, class: usize) {
        let kind = self.program.classes[class].kind;
        let prefix = self.program.classes[class]
            .name
            .to_ascii_lowercase_smolstr();
        if kind != ClassKind::Interface {
            for index in 0..choice.at("fields").among(&[0usize, 0, 1, 1, 1, 2]) {
                self.field(
                    choice.at(("field", index)),
                    class,
                    format_smolstr!("{prefix}{index}"),
                    false,
                );
            }
        }
        if choice
            .at("has a method")
            .percent(if kind.is_concrete() { 25 } else { 70 })
        {
            self.method(choice.at("method"), class, format_smolstr!("m{prefix}"));
        }
        self.plan.add_super_call(class, choice.at("super call"));
        if kind.is_concrete() {
            self.plan.add_use(Use::Class(class), prefix, choice);
        }
    }

    fn member(&mut self, choice: Choice<'a>, label: u8) {
        let classes = &self.program.classes;
        let Some(class) = choice
            .at("owner")
            .ranked(0..classes.len(), |&class| (classes[class].name.key(), 1))
            .next()
        else {
            return;
        };
        let used =
            if classes[class].kind != ClassKind::Interface && choice.at("is a field").percent(25) {
                self.field(choice, class, format_smolstr!("p{label}"), true);
                Use::Field(class, self.program.classes[class].fields.len() - 1)
            } else {
                self.method(choice, class, format_smolstr!("m{label}"));
                Use::Method(class, self.program.classes[class].methods.len() - 1)
            };
        self.plan.add_use(used, format_smolstr!("v{label}"), choice);
    }

    fn field(&mut self, choice: Choice<'a>, class: usize, name: Name, initialized: bool) {
        let mutable = choice.at("mutable").percent(35);
        let mut picker = self.picker(Some(class));
        if !initialized {
            // A constructor that needs its own class, or a later one, could seldom be called.
            picker.nameable = &picker.nameable[..class];
        }
        let ty = picker.any(
            choice.at("type"),
            Place::at(if mutable {
                Variance::Invariant
            } else {
                Variance::Out
            }),
        );
        let initializer = initialized.then(|| Expr::Stub(ty.clone()));
        let fields = &mut self.program.classes[class].fields;
        fields.push(Field {
            name,
            ty,
            mutable,
            initializer,
        });
        if initialized {
            self.plan
                .add_initializer(class, fields.len() - 1, choice.at("initializer"));
        }
    }

    fn method(&mut self, choice: Choice<'a>, class: usize, name: Name) {
        let mut method = signature(
            choice,
            self.picker(Some(class)),
            name,
            &[0, 0, 0, 1, 1, 2],
            &[0, 1, 1, 1, 2],
        );
        let owner = &mut self.program.classes[class];
        if owner.kind.is_concrete()
            || (owner.kind == ClassKind::Abstract && choice.at("concrete").percent(40))
        {
            method.body = Some(Block::default());
            self.plan.add_body(
                Home::Method(class, owner.methods.len()),
                Some(choice.at("result value")),
            );
        }
        owner.methods.push(method);
    }

    fn function(&mut self, choice: Choice<'a>, label: u8) {
        let function = signature(
            choice,
            self.picker(None),
            format_smolstr!("f{label}"),
            &[0, 1, 1, 1, 2, 2],
            &[1, 1, 2, 2, 3],
        );
        let index = self.program.functions.len();
        self.program.functions.push(Function {
            body: Some(Block::default()),
            ..function
        });
        self.plan
            .add_body(Home::Function(index), Some(choice.at("result value")));
        self.plan
            .add_use(Use::Function(index), format_smolstr!("v{label}"), choice);
    }
}

fn signature(
    choice: Choice<'_>,
    mut picker: Picker<'_>,
    name: Name,
    generic_arities: &[usize],
    arities: &[usize],
) -> Function {
    let outer = picker.types.params.len();
    for name in &["X", "Y"][..choice.at("type parameters").among(generic_arities)] {
        add_type_param(
            choice.at(*name),
            &mut picker,
            name,
            Variance::Invariant,
            Variance::In,
        );
    }
    let type_params = picker.types.params[outer..].to_vec();
    let names = ["x", "y", "z"][..choice.at("parameters").among(arities)].iter();
    let params = names.enumerate().map(|(index, name)| {
        // Inference needs type parameters that arguments can settle.
        let wanted = type_params
            .get(index)
            .filter(|_| choice.at((*name, "is generic")).percent(80));
        let mentions_wanted = |ty: &Ty| wanted.is_none_or(|param| ty.mentions(&param.name));
        let ty = picker.such_that(
            choice.at(*name),
            &Ty::Top,
            Place::at(Variance::In),
            &mentions_wanted,
        );
        Param {
            name: (*name).into(),
            ty: ty.unwrap_or(Ty::Top),
        }
    });
    let params: Vec<Param> = params.collect();
    picker
        .favoured
        .extend(params.iter().map(|param| param.ty.clone()));
    let result = if choice.at("returns").percent(85) {
        picker.any(choice.at("result"), Place::at(Variance::Out))
    } else {
        Ty::Unit
    };
    Function {
        name,
        type_params,
        params,
        result,
        body: None,
    }
}
