//! Gives a declaration or a type an annotation that the compiler acts on.

use super::change::Change;
use super::draw::Draw;
use super::places::{is_value, is_whole_type};
use crate::tree::Role;
use subject::source::Language;

fn standard(language: Language, role: Role) -> &'static str {
    use Language::{Groovy, Java, Kotlin, Scala};
    match (language, role) {
        (Scala, Role::Function) => {
            "main annotation.tailrec annotation.varargs annotation.targetName(\"n\") annotation.static throws[Exception] deprecated native annotation.publicInBinary"
        }
        (Scala, Role::Class) => {
            "deprecated SerialVersionUID(1) FunctionalInterface annotation.implicitNotFound(\"${T}\")"
        }
        (Scala, _) => {
            "beans.BeanProperty volatile transient annotation.static annotation.threadUnsafe annotation.targetName(\"n\") deprecatedName(\"n\") annotation.constructorOnly"
        }
        (Kotlin, Role::Function) => {
            "JvmStatic JvmOverloads JvmName(\"n\") JvmSynthetic Synchronized PublishedApi Throws(Exception::class) JvmSuppressWildcards OptIn(ExperimentalStdlibApi::class)@JvmExposeBoxed(\"b\")"
        }
        (Kotlin, Role::Class) => {
            "OptIn(ExperimentalStdlibApi::class)@JvmExposeBoxed JvmRecord JvmInline Repeatable DslMarker PublishedApi ConsistentCopyVisibility Deprecated(\"\",level=DeprecationLevel.HIDDEN)"
        }
        (Kotlin, Role::Parameter) => {
            "OptIn(ExperimentalVersionOverloading::class)@IntroducedAt(\"1\") JvmField all:Deprecated(\"\")"
        }
        (Kotlin, _) => {
            "JvmField JvmStatic Volatile get:JvmName(\"n\") all:Deprecated(\"\") delegate:Transient"
        }
        (Java, _) => "Override SafeVarargs Deprecated FunctionalInterface",
        (Groovy, Role::Class) => {
            "Canonical Immutable TupleConstructor MapConstructor Sortable AutoClone AutoImplement InheritConstructors EqualsAndHashCode ToString AutoFinal NullCheck RecordType Sealed builder.Builder"
        }
        (Groovy, Role::Function) => {
            "Memoized TailRecursive NamedVariant Synchronized WithReadLock CompileDynamic NullCheck AutoFinal PackageScope"
        }
        (Groovy, _) => "Field PackageScope IndexedProperty .Lazy .Delegate",
    }
}

pub fn annotate(draw: &mut Draw<'_>) -> Option<Change> {
    let (tree, language) = (draw.tree, draw.language);
    if language != Language::Groovy && draw.rng.bool() {
        return annotate_type(draw);
    }
    let id = draw.node(|id| tree[id].role.declares() && tree[id].language == language)?;
    let name = draw.pick(standard(language, tree[id].role).split(' '))?;
    let package = match language {
        Language::Groovy if name.starts_with('.') => "groovy.lang",
        Language::Groovy => "groovy.transform.",
        _ => "",
    };
    Change::inserting(tree, tree[id].span.start, &format!("@{package}{name} "))
}

/// With an annotation of its own, which in Scala holds some of the program's code.
fn annotate_type(draw: &mut Draw<'_>) -> Option<Change> {
    let (tree, language) = (draw.tree, draw.language);
    let id = draw.node(|id| is_whole_type(tree, id) && tree[id].language == language)?;
    let ty = tree.source(id);
    let (code, declaration) = match language {
        Language::Scala => {
            let near = tree.ancestors(id).find(|&it| tree.is_item(it))?;
            let value = draw.node(|it| {
                tree[near].descendants.contains(&it)
                    && is_value(tree, it)
                    && !tree.source(it).contains('\n')
            });
            let value = value.map_or("(x: Int) => x", |it| tree.source(it));
            (
                format!("({ty}) @Mark({value})"),
                "class Mark(x: Any) extends scala.annotation.StaticAnnotation",
            )
        }
        Language::Kotlin => (
            format!("@Mark {ty}"),
            "@Target(AnnotationTarget.TYPE) annotation class Mark",
        ),
        _ => (
            format!("@Mark {ty}"),
            "@java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE) @interface Mark {}",
        ),
    };
    Some(Change {
        file: tree.file_of(id),
        declarations: vec![declaration.to_owned()],
        ..Change::replacing(tree.span(id), &code)
    })
}
