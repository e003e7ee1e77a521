//! What a compile ran, and where in the compiler's source that is.

use std::collections::HashMap;

use anyhow::{Context, Result};
use fixedbitset::FixedBitSet;

use compilers::jvm::Hits;
use subject::outcome::{Frame, Outcome};

/// An index among an atlas's sites.
pub type Probe = usize;

pub struct Spectrum {
    /// By their first hits. For a crash or a program that ran, they go backwards.
    pub order: Vec<Probe>,
    set: FixedBitSet,
    /// Of the classes that the compile made, if the program was run; else zero.
    pub classes_hash: i32,
}

impl Spectrum {
    pub fn new(order: Vec<Probe>) -> Self {
        let set = order.iter().copied().collect();
        Self {
            order,
            set,
            classes_hash: 0,
        }
    }

    pub fn has(&self, probe: Probe) -> bool {
        self.set.contains(probe)
    }

    /// How many of these probes the other lacks.
    pub fn lost_in(&self, other: &Self) -> usize {
        self.set.difference_count(&other.set)
    }

    /// Jaccard's.
    pub fn distance(&self, other: &Self) -> f64 {
        let shared = self.set.intersection_count(&other.set);
        let either = self.order.len() + other.order.len() - shared;
        (either - shared) as f64 / either.max(1) as f64
    }
}

/// A method with its overloads and its lambdas.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Method {
    pub class: String,
    pub name: String,
    /// With its package as folders.
    pub file: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Site {
    /// An index among the atlas's methods.
    pub method: usize,
    /// Zero if the class has no line numbers.
    pub line: u32,
}

/// One compiler's probes. Their numbers here outlast the process that gave them.
#[derive(Default)]
pub struct Atlas {
    pub methods: Vec<Method>,
    pub sites: Vec<Site>,
    indices: HashMap<Method, usize>,
    first_probes: HashMap<(usize, Vec<u32>), Probe>,
    throws: HashMap<Site, Probe>,
    /// By the running process's numbers.
    translation: Vec<Probe>,
}

impl Atlas {
    pub fn read(&mut self, hits: Hits, outcome: &Outcome) -> Result<Spectrum> {
        for line in hits.new_methods.lines() {
            self.add(line)
                .with_context(|| format!("the harness described a method as `{line}`"))?;
        }
        let translate = |&probe: &u32| self.translation.get(probe as usize).copied();
        let order: Option<Vec<Probe>> = hits.probes.iter().map(translate).collect();
        let mut order = order.context("the harness reported an unknown probe")?;
        if let Some(trace) = &outcome.trace {
            order.extend(trace.frames.iter().find_map(|frame| self.throw_at(frame)));
        }
        // A crash is mostly near its cause, and wrong code is mostly the back end's doing.
        if outcome.trace.is_some() || outcome.execution.is_some() {
            order.reverse();
        }
        Ok(Spectrum {
            classes_hash: hits.classes_hash,
            ..Spectrum::new(order)
        })
    }

    /// A probe that stands for a crash in this frame, if the frame is the compiler's.
    fn throw_at(&mut self, frame: &Frame) -> Option<Probe> {
        let method = Method::new(&frame.class.replace('.', "/"), &frame.method, &frame.file);
        let site = Site {
            method: self.index_of(&method)?,
            line: frame.line,
        };
        Some(*self.throws.entry(site).or_insert_with(|| {
            self.sites.push(site);
            self.sites.len() - 1
        }))
    }

    pub fn index_of(&self, method: &Method) -> Option<usize> {
        self.indices.get(method).copied()
    }

    fn add(&mut self, description: &str) -> Option<()> {
        let mut fields = description.split('\t');
        let method = Method::new(fields.next()?, fields.next()?, fields.next()?);
        let start: usize = fields.next()?.parse().ok()?;
        let lines: Vec<u32> = fields.map(str::parse).collect::<Result<_, _>>().ok()?;
        let end = start + lines.len();
        let method = *self.indices.entry(method).or_insert_with_key(|method| {
            self.methods.push(method.clone());
            self.methods.len() - 1
        });
        let known = self.first_probes.entry((method, lines));
        let first = *known.or_insert_with_key(|(_, lines)| {
            let first = self.sites.len();
            let sites = lines.iter().map(|&line| Site { method, line });
            self.sites.extend(sites);
            first
        });
        self.translation.resize(self.translation.len().max(end), 0);
        for (slot, probe) in self.translation[start..end].iter_mut().zip(first..) {
            *slot = probe;
        }
        Some(())
    }
}

impl Method {
    fn new(internal_class: &str, name: &str, file: &str) -> Self {
        let package_end = internal_class.rfind('/').map_or(0, |slash| slash + 1);
        let (package, class) = internal_class.split_at(package_end);
        let file = if file.is_empty() { class } else { file };
        Self {
            class: internal_class.replace('/', "."),
            name: enclosing_method(name).to_owned(),
            file: format!("{package}{file}"),
        }
    }
}

/// The method of the source that a lambda's body or a stub for default arguments comes from.
fn enclosing_method(name: &str) -> &str {
    const MARKS: [&str; 3] = ["lambda", "anonfun", "default"];
    let mut parts = name.split('$');
    if !parts.clone().any(|part| MARKS.contains(&part)) {
        return name;
    }
    let is_own = |part: &&str| part.starts_with(char::is_alphabetic) && !MARKS.contains(part);
    parts.find(is_own).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(atlas: &mut Atlas, new_methods: &str, probes: &[u32]) -> Spectrum {
        let hits = Hits {
            new_methods: new_methods.into(),
            probes: probes.into(),
            classes_hash: 0,
        };
        let outcome = serde_json::from_str(r#"{"verdict": "accepted", "diagnostics": []}"#);
        atlas.read(hits, &outcome.unwrap()).unwrap()
    }

    #[test]
    fn a_new_process_may_number_the_same_probes_otherwise() {
        let atlas = &mut Atlas::default();
        let first = read(
            atlas,
            "p/A\tf\tA.java\t0\t3\t4\np/B\tg\tB.java\t2\t9\n",
            &[1, 2],
        );
        let second = read(
            atlas,
            "p/B\tg\tB.java\t0\t9\np/A\tf\tA.java\t1\t3\t4\n",
            &[2, 0],
        );
        assert_eq!(first.order, second.order);
        let site = &atlas.sites[first.order[0]];
        assert_eq!(
            (&*atlas.methods[site.method].file, site.line),
            ("p/A.java", 4)
        );
    }

    #[test]
    fn lambdas_count_for_the_method_around_them() {
        for name in [
            "lambda$solve$12",
            "solve$lambda$0$1",
            "solve$$anonfun$1",
            "$anonfun$solve$2",
            "solve$default",
        ] {
            assert_eq!(enclosing_method(name), "solve");
        }
        assert_eq!(enclosing_method("$less$colon$less"), "$less$colon$less");
    }

    #[test]
    fn the_distance_is_the_share_that_only_one_has() {
        let (one, other) = (Spectrum::new(vec![1, 2, 3]), Spectrum::new(vec![3, 2, 700]));
        assert_eq!((one.distance(&other), one.distance(&one)), (0.5, 0.0));
    }
}
