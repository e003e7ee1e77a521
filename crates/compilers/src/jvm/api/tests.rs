//! Pins telling entries of the default compilers' real models.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::*;
use crate::toolchain;

struct Model(Value);

impl Model {
    fn of(compiler: Compiler) -> Result<Self> {
        let model = Self::read(&toolchain::resolve(&compiler.into())?)?;
        let classes = items(&model.0["classes"]);
        let methods = classes.flat_map(|class| items(&class["methods"]));
        let all = methods.chain(items(&model.0["functions"]));
        let origins: HashSet<_> = all.map(|function| function["origin"].as_str()).collect();
        assert!(origins.len() > 1500, "only {} methods", origins.len());
        Ok(model)
    }

    fn read(toolchain: &Toolchain) -> Result<Self> {
        let text = fs::read(library_model(toolchain)?)?;
        Ok(Self(serde_json::from_slice(&text)?))
    }

    fn class(&self, name: &str) -> &Value {
        let found = items(&self.0["classes"]).find(|class| class["name"] == name);
        found.unwrap_or(&Value::Null)
    }

    fn methods(&self, class: &str, spelling: &str) -> Vec<&Value> {
        let methods = items(&self.class(class)["methods"]);
        methods.filter(|it| it["spelling"] == spelling).collect()
    }

    fn functions(&self, host: &str, spelling: &str) -> Vec<&Value> {
        items(&self.0["functions"])
            .filter(|it| it["host"] == host && it["spelling"] == spelling)
            .collect()
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn class(name: &str, variables: &[&str]) -> Value {
    let args: Vec<_> = variables.iter().map(|it| json!({"Var": it})).collect();
    json!({"Class": [name, args]})
}

#[test]
fn java_has_only_safe_overloads_of_api_level_17() -> Result<()> {
    let model = Model::of(Compiler::Java)?;
    assert_eq!(model.0["version"], 1);
    let operator = model.class("java.util.function.UnaryOperator");
    assert_eq!(operator["functional"], "apply");
    let stream = model.methods("java.util.ArrayList", "stream")[0];
    assert_eq!(stream["origin"], "java.util.Collection.stream()");
    // An `Integer` reaches `remove(Object)`, and an `int` reaches `remove(int)`.
    assert!(model.methods("java.util.List", "remove").is_empty());
    assert!(model.methods("java.util.List", "getFirst").is_empty());
    assert!(model.class("java.util.SequencedCollection").is_null());
    let factories = model.functions("java.util.List", "of");
    assert!(factories.iter().any(|it| it["least_args"] == 11));
    let waits = model.methods("java.util.concurrent.Future", "get");
    assert!(waits.is_empty(), "they throw checked exceptions");
    Ok(())
}

#[test]
fn groovy_has_extensions_with_typed_closures() -> Result<()> {
    let model = Model::of(Compiler::Groovy)?;
    let host = "org.codehaus.groovy.runtime.DefaultGroovyMethods";
    let group_by = model.functions(host, "groupBy");
    let on_iterable = group_by
        .iter()
        .find(|it| it["params"][0]["ty"] == class("java.lang.Iterable", &["T"]))
        .context("no groupBy")?;
    assert_eq!(on_iterable["modifiers"], "EXTENSION");
    let closure = &on_iterable["params"][1]["ty"];
    assert_eq!(*closure, class("Closure1", &["T", "K"]));
    assert_eq!(model.methods("groovy.lang.Tuple2", "getV1").len(), 1);
    let is_variadic = |host, name| {
        model
            .functions(host, name)
            .iter()
            .any(|it| it["is_variadic"] == true)
    };
    assert!(is_variadic("java.util.List", "of") && !is_variadic(host, "groupBy"));
    Ok(())
}

#[test]
fn kotlin_sees_java_through_its_mapping() -> Result<()> {
    let model = Model::of(Compiler::Kotlin)?;
    let block = &model.functions("kotlin", "let")[0]["params"][1]["ty"];
    assert_eq!(*block, class("Function1", &["T", "R"]));
    assert!(model.class("java.util.List").is_null());
    assert!(model.methods("java.util.HashMap", "keySet").is_empty());
    let keys = model.methods("java.util.HashMap", "keys")[0];
    assert_eq!(keys["parenless"], true);
    let synthetic = model.methods("java.util.concurrent.atomic.AtomicReference", "opaque")[0];
    assert_eq!(synthetic["parenless"], true);
    let put = model.methods("java.util.HashMap", "putIfAbsent")[0];
    assert_eq!(put["result"], json!({"Nullable": {"Var": "V"}}));
    assert!(model.functions("kotlin.collections", "sumOf").is_empty());
    let on_lists = |spelling| {
        let functions = model.functions("kotlin.collections", spelling);
        functions
            .iter()
            .any(|it| it["params"][0]["ty"]["Class"][0] == "kotlin.collections.List")
    };
    assert!(on_lists("lastOrNull") && !on_lists("last"));
    Ok(())
}

#[test]
fn scala_members_are_as_seen_from_their_class() -> Result<()> {
    let model = Model::of(Compiler::Scala)?;
    let vector = "scala.collection.immutable.Vector";
    let map = model.methods(vector, "map")[0];
    assert_eq!(map["result"], class(vector, &["B"]));
    let or_else = model.methods("scala.Option", "getOrElse")[0];
    assert_eq!(or_else["type_params"][0]["lower"], json!({"Var": "A"}));
    assert_eq!(or_else["params"][0]["passing"], "ByName");
    let factory = model.functions(vector, "apply")[0];
    assert_eq!(factory["params"][0]["passing"], "Varargs");
    assert!(model.methods(vector, "sorted").is_empty());
    let list = "scala.collection.immutable.List";
    assert!(
        model.methods(list, "mapConserve").is_empty() && !model.methods(list, "map").is_empty()
    );
    let nested_value_class = "scala.collection.SeqFactory.UnapplySeqWrapper";
    assert!(model.class(nested_value_class).is_null());
    Ok(())
}

#[test]
fn a_users_library_is_read_but_not_run() -> Result<()> {
    let text = "package shop;
        public class Cart {
            static { if (true) throw new Error(); }
            public int count() { return 0; }
            public void put(Object item) {}
            public void put(String item) {}
            public void pay(Absent bank) {}
            public static class Orphan extends Absent {}
        }
        class Absent {}";
    let name = "Cart.java";
    let folder = tempfile::tempdir()?;
    let mut toolchain = toolchain::resolve(&Compiler::Java.into())?;
    let source = JavaSource { name, text };
    javac(&toolchain.host, &[source], &[], folder.path())?;
    fs::remove_file(folder.path().join("shop/Absent.class"))?;
    toolchain.class_path = vec![folder.path().to_owned()];

    let model = Model::read(&toolchain)?;
    assert_eq!(model.class("shop.Cart")["given"], true);
    assert_eq!(model.methods("shop.Cart", "count").len(), 1);
    let puts = model.methods("shop.Cart", "put");
    assert_eq!(puts.len(), 1);
    assert_eq!(puts[0]["params"][0]["ty"], class("String", &[]));
    assert!(model.methods("shop.Cart", "pay").is_empty());
    assert!(model.class("shop.Cart.Orphan").is_null());
    Ok(())
}

#[test]
fn a_missing_or_damaged_jar_is_named() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let jar = folder.path().join("broken.jar");
    let mut toolchain = toolchain::resolve(&Compiler::Java.into())?;
    toolchain.class_path = vec![jar.clone()];
    let failure = || format!("{:#}", library_model(&toolchain).unwrap_err());
    assert!(failure().contains("broken.jar: No such file"));
    fs::write(&jar, "text")?;
    assert!(failure().contains("broken.jar is neither a jar nor a folder"));
    Ok(())
}
