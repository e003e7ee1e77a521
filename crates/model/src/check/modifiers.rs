//! What records, singletons, enums, sealed, nested and Java classes may look like.

use super::{Checked, Checker};
use crate::dialect::Feature;
use crate::ir::{
    Block, Class, ClassKind, Expr, Field, Function, Modifiers, Param, Storage, Ty, TypeParam,
    Variance, Visibility,
};

impl<'a> Checker<'a> {
    pub(super) fn modifiers(&self, class: &'a Class) -> Checked {
        if class.modifiers == Modifiers::JAVA | Modifiers::ENUM {
            self.needs(Feature::JavaEnums)?;
        } else {
            self.unsure_unless(
                class.modifiers.iter().count() < 2,
                "these modifiers may not combine",
            )?;
        }
        class
            .modifiers
            .iter()
            .try_for_each(|modifier| self.modifier(class, modifier))?;
        let extends_trait = class
            .supertypes
            .iter()
            .any(|parent| self.types.has_modifier(parent, Modifiers::TRAIT));
        self.unsure_unless(
            !(class.kind == ClassKind::Interface && extends_trait) || class.is(Modifiers::TRAIT),
            "an interface extends a trait",
        )?;
        self.unsure_unless(
            !self.types.inherits_type_members_twice(class),
            "type members are defined twice",
        )?;
        self.nesting(class)
    }

    fn modifier(&self, class: &'a Class, modifier: Modifiers) -> Checked {
        let is_leaf = class.kind == ClassKind::Final && self.types.superclass(class).is_none();
        let is_interface = class.kind == ClassKind::Interface;
        let (feature, is_sound) = match modifier {
            Modifiers::RECORD => {
                let is_component = |field: &Field| is_plain_parameter(field) && !field.mutable;
                (
                    Feature::Records,
                    is_leaf && !class.fields.is_empty() && class.fields.iter().all(is_component),
                )
            }
            Modifiers::SINGLETON => {
                let is_bare = class.type_params.is_empty()
                    && class.super_args.is_empty()
                    && class.constructor_fields().next().is_none()
                    && !class
                        .supertypes
                        .iter()
                        .any(|parent| parent.any(&|ty| *ty == class.own_type()));
                (
                    Feature::Singletons,
                    class.kind == ClassKind::Final && is_bare,
                )
            }
            Modifiers::ENUM => (
                Feature::Enums,
                is_leaf && class.type_params.is_empty() && class.fields.is_empty(),
            ),
            Modifiers::SEALED => (
                Feature::Sealed,
                !class.kind.is_concrete() && self.types.direct_subclasses(class).next().is_some(),
            ),
            Modifiers::TRAIT => (Feature::Traits, is_interface),
            Modifiers::TYPE_MEMBERS => {
                let is_plain = |param: &TypeParam| *param == TypeParam::named(param.name.clone());
                let has_members =
                    !class.type_params.is_empty() && class.type_params.iter().all(is_plain);
                (
                    Feature::TypeMembers,
                    is_interface && class.supertypes.is_empty() && has_members,
                )
            }
            Modifiers::INNER => (Feature::InnerClasses, self.is_sound_inner(class)),
            Modifiers::JAVA => (Feature::JavaFiles, self.is_sound_java(class)),
            _ => return Err(self.doubt("only a function can have this modifier")),
        };
        self.needs(feature)?;
        self.unsure_unless(is_sound, "a class of this kind cannot have this shape")
    }

    /// An outer class comes earlier, so its header cannot name what is inside it.
    fn nesting(&self, class: &Class) -> Checked {
        let Some(name) = &class.outer else {
            return Ok(());
        };
        let mut earlier = self
            .program
            .classes
            .iter()
            .take_while(|other| other.name != class.name);
        let has_outer = earlier.any(|outer| outer.name == *name && outer.can_host());
        self.unsure_unless(
            has_outer && class.can_nest(),
            "this class cannot be nested there",
        )
    }

    fn is_sound_inner(&self, class: &Class) -> bool {
        let outer = class.outer.as_ref().and_then(|name| self.types.class(name));
        outer
            .zip(class.outer_instance())
            .is_some_and(|(outer, instance)| {
                class.kind == ClassKind::Final
                    && outer.kind != ClassKind::Interface
                    && class.type_params.starts_with(&outer.type_params)
                    && instance.ty == outer.own_type()
                    && is_plain_parameter(instance)
                    && !instance.mutable
            })
    }

    /// Its code is trivial, because it is not checked by Java's rules.
    fn is_sound_java(&self, class: &Class) -> bool {
        let is_shared = |ty: &Ty| self.types.is_shared_with_java(ty);
        let is_java_param = |param: &TypeParam| {
            param.variance == Variance::Invariant
                && !param.higher
                && param.lower.is_none()
                && (param.bound == Ty::Top || is_shared(&param.bound))
        };
        let is_java_method = |method: &Function| {
            let is_trivial = |body: &Block| *body == Block::stub(&method.result);
            method.type_params.iter().all(is_java_param)
                && method
                    .params
                    .iter()
                    .all(|Param { ty, .. }| *ty == Ty::Top || is_shared(ty))
                && is_shared(&method.result)
                && method.has_plain_params()
                && method.is_plain()
                && method.visibility == Visibility::Public
                && !method.infers_result
                && method.body.iter().all(is_trivial)
        };
        let passed = self
            .types
            .superclass(class)
            .map(|parent| self.types.constructor_params(parent));
        let stubs = passed.iter().flatten().map(Expr::stub);
        class.type_params.iter().all(is_java_param)
            && class.supertypes.iter().all(is_shared)
            && class
                .fields
                .iter()
                .all(|field| is_plain_parameter(field) && is_shared(&field.ty))
            && class.methods.iter().all(is_java_method)
            && stubs.eq(class.super_args.iter().cloned())
    }

    pub(super) fn functional(&self, class: &Class) -> Checked {
        let is_sound = class.functional.is_none()
            || class.functional.as_ref() == self.types.single_abstract_method(class);
        self.unsure_unless(is_sound, "lambdas may not convert to this type")
    }
}

fn is_plain_parameter(field: &Field) -> bool {
    field.initializer.is_none()
        && (field.visibility, field.storage) == (Visibility::Public, Storage::Plain)
}
