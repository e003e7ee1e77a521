//! The JNI calls to `harness/core/Bridge.java`.

use std::fmt;
use std::time::Duration;

use anyhow::{Result, anyhow};
use jni::errors::Error;
use jni::objects::{JByteArray, JIntArray, JObject, JObjectArray, JString};
use jni::refs::Global;
use jni::strings::JNIStr;
use jni::{Env, JValue, JavaVM, jni_sig, jni_str};

use super::{Entry, Goal, Hits, Job};
use subject::source::SourceFile;

pub const OUT_OF_MEMORY: &str = "java.lang.OutOfMemoryError";

/// A compile that cannot be stopped has left the harness no memory to answer with.
#[derive(Debug)]
pub struct HeapIsFull;

impl fmt::Display for HeapIsFull {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the JVM's heap is full")
    }
}

pub struct Bridge {
    vm: JavaVM,
    object: Global<JObject<'static>>,
}

impl Bridge {
    pub fn new(vm: JavaVM, drivers: &str, options: &[String], limit: Duration) -> Result<Self> {
        // The harness counts in nanoseconds, with room to multiply.
        let limit = limit.as_millis().min(i32::MAX as u128) as i64;
        let object = attached(&vm, |env| {
            let drivers = env.new_string(drivers)?;
            let options = string_array(env, options.iter())?;
            let object = env.new_object(
                jni_str!("misjudge/Bridge"),
                jni_sig!("(Ljava/lang/String;[Ljava/lang/String;J)V"),
                &[(&drivers).into(), (&options).into(), JValue::Long(limit)],
            )?;
            env.new_global_ref(object)
        })?;
        Ok(Self { vm, object })
    }

    /// Returns the report as JSON.
    pub fn compile(&self, files: &[SourceFile], job: &Job) -> Result<Vec<u8>> {
        attached(&self.vm, |env| {
            let names = string_array(env, files.iter().map(|file| &file.name))?;
            let texts = string_array(env, files.iter().map(|file| &file.text))?;
            let entry = env.new_string(match job.entry {
                Entry::Fast => "FAST",
                Entry::Stock => "STOCK",
                Entry::StockFrontEnd => "STOCK_FRONT_END",
            })?;
            let goal = env.new_string(match job.goal {
                Goal::Verdict => "VERDICT",
                Goal::Verification => "VERIFICATION",
                Goal::Run => "RUN",
            })?;
            let options = string_array(env, job.options.iter())?;
            let json = env.call_method(
                &self.object,
                jni_str!("compile"),
                jni_sig!("([Ljava/lang/String;[Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;[Ljava/lang/String;)[B"),
                &[(&names).into(), (&texts).into(), (&entry).into(), (&goal).into(), (&options).into()],
            )?;
            let json = env.cast_local::<JByteArray>(json.l()?)?;
            env.convert_byte_array(json)
        })
    }

    /// What the guard has kept from running, if anything.
    pub fn refused(&self) -> Result<Option<String>> {
        let what = attached(&self.vm, |env| {
            let signature = jni_sig!("()Ljava/lang/String;");
            let what = env.call_method(&self.object, jni_str!("refused"), signature, &[])?;
            env.cast_local::<JString>(what.l()?)?.try_to_string(env)
        })?;
        Ok(Some(what).filter(|it| !it.is_empty()))
    }

    pub fn is_spent(&self) -> Result<bool> {
        self.ask(jni_str!("isSpent"))
    }

    pub fn has_fast_entry(&self) -> Result<bool> {
        self.ask(jni_str!("hasFastEntry"))
    }

    /// `counters` must be exactly as long as the array of probes.
    pub fn take_hits(&self, counters: &mut [u8]) -> Result<()> {
        attached(&self.vm, |env| {
            let hits = env.call_method(&self.object, jni_str!("hits"), jni_sig!("()[B"), &[])?;
            let hits = env.cast_local::<JByteArray>(hits.l()?)?;
            hits.get_region(env, 0, bytemuck::cast_slice_mut(counters))?;
            env.call_method(&self.object, jni_str!("clearHits"), jni_sig!("()V"), &[])?;
            Ok(())
        })
    }

    pub fn take_spectrum(&self, crash: &str) -> Result<Hits> {
        attached(&self.vm, |env| {
            let class = jni_str!("misjudge/Spectrum");
            let (name, signature) = (
                jni_str!("describeNewMethods"),
                jni_sig!("()Ljava/lang/String;"),
            );
            let text = env.call_static_method(class, name, signature, &[])?;
            let new_methods = env.cast_local::<JString>(text.l()?)?.try_to_string(env)?;
            let hash =
                env.call_static_method(class, jni_str!("classesHash"), jni_sig!("()I"), &[])?;
            let classes_hash = hash.i()?;
            let (crash, signature) = (env.new_string(crash)?, jni_sig!("(Ljava/lang/String;)[I"));
            let hits =
                env.call_static_method(class, jni_str!("take"), signature, &[(&crash).into()])?;
            let hits = env.cast_local::<JIntArray>(hits.l()?)?;
            let mut probes = vec![0; hits.len(env)?];
            hits.get_region(env, 0, bytemuck::cast_slice_mut(&mut probes))?;
            Ok(Hits {
                new_methods,
                probes,
                classes_hash,
            })
        })
    }

    fn ask(&self, question: &JNIStr) -> Result<bool> {
        attached(&self.vm, |env| {
            env.call_method(&self.object, question, jni_sig!("()Z"), &[])?
                .z()
        })
    }
}

fn attached<T>(vm: &JavaVM, call: impl FnOnce(&mut Env) -> Result<T, Error>) -> Result<T> {
    vm.attach_current_thread(call).map_err(|error| match error {
        Error::CaughtJavaException { name, msg, .. } if name.ends_with("HarnessFailure") => {
            anyhow!(msg)
        }
        // It takes memory to describe an exception, and the `jni` crate has this name if that fails.
        // The harness's lambdas fail to link only for lack of memory, and the JDK wraps that error.
        Error::CaughtJavaException { name, .. }
            if [OUT_OF_MEMORY, "UNKNOWN", "java.lang.BootstrapMethodError"].contains(&&*name) =>
        {
            anyhow!(HeapIsFull)
        }
        other => anyhow!("the harness failed: {other}"),
    })
}

fn string_array<'local, 'text>(
    env: &mut Env<'local>,
    strings: impl ExactSizeIterator<Item = &'text String>,
) -> Result<JObjectArray<'local, JString<'local>>, Error> {
    let array = JObjectArray::<JString>::new(env, strings.len(), JString::null())?;
    for (index, string) in strings.enumerate() {
        let string = env.new_string(string)?;
        array.set_element(env, index, &string)?;
        env.delete_local_ref(string);
    }
    Ok(array)
}
