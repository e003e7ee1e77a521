//! Fields, and the signatures of new methods and functions.

use smol_str::{StrExt, format_smolstr};

use super::bodies::{BodyOwner, Plan, TEST_FUNCTION, Use};
use super::pick::{Picker, Place};
use super::setting::Setting;
use super::type_params;
use crate::choice::{Choice, ChunkKind, Input, Key};
use crate::dialect::Feature;
use crate::ir::{
    Block, Class, ClassKind, Expr, Field, Function, Modifiers, Name, Operator, Param, Passing,
    Program, Storage, Ty, Variance, Visibility,
};

pub fn declare<'a>(
    input: &'a Input,
    setting: Setting<'_>,
    program: &mut Program,
    plan: &mut Plan<'a>,
) {
    let mut declarer = Declarer {
        setting,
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
            ChunkKind::Class | ChunkKind::Statement | ChunkKind::Swarm | ChunkKind::Oracle => {}
        }
    }
    let test = Function {
        name: TEST_FUNCTION,
        result: Ty::Unit,
        ..Function::default()
    };
    declarer.add_function(test, None);
}

pub(super) struct Declarer<'d, 'a> {
    pub setting: Setting<'d>,
    pub program: &'d mut Program,
    pub plan: &'d mut Plan<'a>,
}

impl<'a> Declarer<'_, 'a> {
    pub fn picker(&self, class: Option<usize>) -> Picker<'_> {
        match class {
            Some(class) => Picker::inside(self.setting, self.program, &self.program.classes[class]),
            None => Picker::new(self.setting, self.program),
        }
    }

    /// A class's own chunk gives it a few members, so that its type parameters get used.
    fn own_members(&mut self, choice: Choice<'a>, class: usize) {
        let Class {
            kind,
            modifiers,
            ref name,
            ..
        } = self.program.classes[class];
        let prefix = name.to_ascii_lowercase_smolstr();
        let fields = if kind == ClassKind::Interface
            || modifiers.intersects(Modifiers::SINGLETON | Modifiers::ENUM)
        {
            0
        } else if modifiers.contains(Modifiers::RECORD) {
            choice.at("fields").among(&[1, 1, 2])
        } else {
            choice.at("fields").among(&[0usize, 0, 1, 1, 1, 2])
        };
        for index in 0..fields {
            self.field(
                choice.at(("field", index)),
                class,
                format_smolstr!("{prefix}{index}"),
                false,
            );
        }
        self.hold_witnesses(class, &prefix);
        self.delegate(choice, class, format_smolstr!("{prefix}9"));
        let wants_lambdas =
            kind == ClassKind::Interface && self.picker(Some(class)).has(Feature::SamConversion);
        if wants_lambdas
            || choice
                .at("has a method")
                .percent(if kind.is_concrete() { 25 } else { 70 })
        {
            self.method(
                choice.at("method"),
                class,
                format_smolstr!("m{prefix}"),
                wants_lambdas,
            );
        }
        self.plan.add_super_call(class, choice.at("super call"));
        self.secondary_constructor(choice.at("constructor"), class, &prefix);
        self.plan.add_use(Use::Class(class), prefix, choice);
    }

    fn member(&mut self, choice: Choice<'a>, label: u8) {
        let classes = &self.program.classes;
        // A second abstract method would keep lambdas from an interface.
        let is_for_lambdas = |class: &Class| {
            class.kind == ClassKind::Interface && self.setting.features.has(Feature::SamConversion)
        };
        let describe = |&class: &usize| {
            (
                classes[class].name.key(),
                if is_for_lambdas(&classes[class]) {
                    1
                } else {
                    6
                },
            )
        };
        let Some(class) = choice.at("owner").ranked(0..classes.len(), describe).next() else {
            return;
        };
        let takes_fields = classes[class].kind != ClassKind::Interface
            && !classes[class].is(Modifiers::RECORD | Modifiers::ENUM | Modifiers::JAVA);
        let used = if takes_fields && choice.at("is a field").percent(25) {
            self.field(choice, class, format_smolstr!("p{label}"), true);
            Use::Field(class, self.program.classes[class].fields.len() - 1)
        } else {
            let method = self.method(choice, class, format_smolstr!("m{label}"), false);
            self.overload(
                choice.at("overload"),
                BodyOwner::Method(class, method),
                label,
            );
            Use::Method(class, method)
        };
        self.plan.add_use(used, format_smolstr!("v{label}"), choice);
    }

    fn field(&mut self, choice: Choice<'a>, class: usize, name: Name, initialized: bool) {
        let is_component = self.program.classes[class].is(Modifiers::RECORD);
        let mut picker = self.picker(Some(class));
        if !initialized {
            // A constructor that needs its own class, or a later one, could seldom be called.
            picker.nameable = &picker.nameable[..class];
        }
        let mut field = Field {
            name,
            ..Field::default()
        };
        if initialized && picker.uses(choice, Feature::Properties, 70) {
            field.storage =
                choice
                    .at("storage")
                    .among(&[Storage::Getter, Storage::Getter, Storage::Lazy]);
        } else if !is_component {
            let is_for_maps = initialized
                && picker.types.dialect.groovy.map_constructors
                && picker.has(Feature::NamedArguments);
            field.mutable = is_for_maps || choice.at("mutable").percent(35);
            field.visibility = visibility(choice, &picker, &self.program.classes[class]);
        }
        field.ty = picker.declared(
            choice.at("type"),
            Place::at(if field.mutable {
                Variance::Invariant
            } else {
                Variance::Out
            }),
        );
        field.initializer = initialized.then(|| Expr::stub(&field.ty));
        let fields = &mut self.program.classes[class].fields;
        fields.push(field);
        if initialized {
            self.plan
                .add_initializer(class, fields.len() - 1, choice.at("initializer"));
        }
    }

    /// Gives the new method's index.
    fn method(
        &mut self,
        choice: Choice<'a>,
        class: usize,
        name: Name,
        is_for_lambdas: bool,
    ) -> usize {
        let (picker, kind) = (self.picker(Some(class)), self.program.classes[class].kind);
        let has_body = match kind {
            ClassKind::Interface => {
                !is_for_lambdas && picker.uses(choice, Feature::DefaultMethods, 60)
            }
            ClassKind::Abstract => choice.at("concrete").percent(40),
            ClassKind::Final | ClassKind::Open => true,
        };
        let generic_arities: &[usize] = if is_for_lambdas {
            &[0]
        } else {
            &[0, 0, 0, 1, 1, 2]
        };
        let mut method = signature(
            choice,
            picker.clone(),
            name,
            generic_arities,
            &[0, 1, 1, 1, 2],
        );
        self.take_witnesses(&mut method);
        if !is_for_lambdas {
            method.visibility = if kind != ClassKind::Interface && has_body {
                visibility(choice, &picker, &self.program.classes[class])
            } else {
                Visibility::Public
            };
            method.operator = self.operator(choice, &picker, &method);
            method.infers_result = has_body && infers_result(choice, &picker, &method);
            by_name(choice, &picker, &mut method.params);
        }
        self.add_method(class, method, has_body.then(|| choice.at("result value")))
    }

    /// With a choice for its result, it gets a body.
    pub fn add_method(
        &mut self,
        class: usize,
        mut method: Function,
        result: Option<Choice<'a>>,
    ) -> usize {
        let owner = &mut self.program.classes[class];
        method.body = result.map(|_| Block::stub(&method.result));
        if result.is_some() && !owner.is(Modifiers::JAVA) {
            self.plan
                .add_body(BodyOwner::Method(class, owner.methods.len()), result);
        }
        owner.methods.push(method);
        owner.methods.len() - 1
    }

    /// Each operator is declared once, so that none is overloaded by chance.
    fn operator(
        &self,
        choice: Choice<'_>,
        picker: &Picker<'_>,
        method: &Function,
    ) -> Option<Operator> {
        let methods = || self.program.classes.iter().flat_map(|class| &class.methods);
        let free = self
            .setting
            .dialect
            .operators
            .iter()
            .copied()
            .filter(|&operator| {
                (operator == Operator::Invoke || method.params.len() == 1)
                    && methods().all(|other| other.operator != Some(operator))
            });
        let chosen = choice
            .at("operator")
            .ranked(free, |operator| (operator.name(), 1))
            .next();
        chosen.filter(|_| picker.uses(choice, Feature::Operators, 60))
    }

    fn function(&mut self, choice: Choice<'a>, label: u8) {
        let picker = self.picker(None);
        let mut function = signature(
            choice,
            picker.clone(),
            format_smolstr!("f{label}"),
            &[0, 1, 1, 1, 2, 2],
            &[1, 1, 2, 2, 3],
        );
        self.take_witnesses(&mut function);
        if picker.uses(choice, Feature::Extensions, 60) {
            function.modifiers = Modifiers::EXTENSION;
        } else if picker.uses(choice, Feature::Inline, 50) {
            function.modifiers = Modifiers::INLINE;
        } else if picker.uses(choice, Feature::StaticMembers, 60) {
            let hosts = self.program.classes.iter().filter(|class| {
                class.can_host()
                    && !(class.kind == ClassKind::Interface
                        && picker.has(Feature::DefaultArguments))
            });
            function.host = choice
                .at("host")
                .ranked(hosts, |class| (class.name.key(), 1))
                .next()
                .map(|class| class.name.clone());
        }
        function.infers_result = infers_result(choice, &picker, &function);
        let receivers = usize::from(function.is(Modifiers::EXTENSION));
        let Function {
            params,
            type_params,
            ..
        } = &mut function;
        let params = &mut params[receivers..];
        match params.last_mut() {
            Some(last)
                if picker.uses(choice, Feature::Varargs, 50)
                    && picker.types.allows_varargs_of(&last.ty) =>
            {
                last.passing = Passing::Varargs
            }
            Some(last)
                if !last.ty.mentions_any(type_params)
                    && picker.uses(choice, Feature::DefaultArguments, 80) =>
            {
                last.default = Some(Expr::stub(&last.ty))
            }
            _ => {
                by_name(choice, &picker, params);
                self.given_param(choice.at("given"), &mut function, label);
            }
        }
        let index = self.add_function(function, Some(choice));
        self.overload(choice.at("overload"), BodyOwner::Function(index), label);
        self.plan
            .add_use(Use::Function(index), format_smolstr!("v{label}"), choice);
    }

    pub fn add_function(&mut self, function: Function, choice: Option<Choice<'a>>) -> usize {
        let index = self.program.functions.len();
        self.program.functions.push(Function {
            body: Some(Block::default()),
            ..function
        });
        self.plan.add_body(
            BodyOwner::Function(index),
            choice.map(|choice| choice.at("result value")),
        );
        index
    }
}

fn visibility(choice: Choice<'_>, picker: &Picker<'_>, class: &Class) -> Visibility {
    if picker.uses(choice, Feature::AccessModifiers, 40) {
        choice.at("visibility").among(
            &[Visibility::Private, Visibility::Protected]
                [..2 - usize::from(class.is(Modifiers::SINGLETON))],
        )
    } else {
        Visibility::Public
    }
}

fn infers_result(choice: Choice<'_>, picker: &Picker<'_>, function: &Function) -> bool {
    function.result != Ty::Unit && picker.uses(choice, Feature::InferredResults, 90)
}

fn by_name(choice: Choice<'_>, picker: &Picker<'_>, params: &mut [Param]) {
    if let Some(last) = params
        .last_mut()
        .filter(|_| picker.uses(choice, Feature::ByName, 50))
    {
        last.passing = Passing::ByName;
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
    let count = choice.at("type parameters").among(generic_arities);
    for name in &["X", "Y"][..count] {
        type_params::add(
            choice.at(*name),
            &mut picker,
            name,
            Variance::Invariant,
            Variance::In,
        );
    }
    if count == 2 && picker.uses(choice, Feature::MutualBounds, 60) {
        type_params::entangle(choice.at("mutual"), &mut picker, Variance::In);
    }
    let type_params = picker.types.params[outer..].to_vec();
    let names = ["x", "y", "z"][..choice.at("parameters").among(arities)].iter();
    let params = names.enumerate().map(|(index, name)| {
        // Inference needs type parameters that arguments can settle.
        let wanted = type_params
            .get(index)
            .filter(|_| choice.at((*name, "is generic")).percent(80));
        let (choice, place) = (choice.at(*name), Place::at(Variance::In));
        let generic = wanted.and_then(|param| {
            picker.such_that(choice, &Ty::Top, place, &|ty| ty.mentions(&param.name))
        });
        Param::new(
            *name,
            generic.unwrap_or_else(|| picker.declared(choice, place)),
        )
    });
    let params: Vec<Param> = params.collect();
    picker
        .favoured
        .extend(params.iter().map(|param| param.ty.boxed().clone()));
    let result = if choice.at("returns").percent(85) {
        picker.declared(choice.at("result"), Place::at(Variance::Out))
    } else {
        Ty::Unit
    };
    Function {
        name,
        type_params,
        params,
        result,
        ..Function::default()
    }
}
