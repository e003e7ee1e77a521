use std::env;

fn main() {
    watch_embedded_folders();
    detect_own_counters();
}

/// Cargo does not notice a file that is added to one.
fn watch_embedded_folders() {
    let mut folders = vec!["idioms", "known"];
    // The fuzz targets read these from the checkout, and must not be rebuilt when they change.
    if env::var_os("CARGO_FEATURE_CLI").is_some() {
        folders.extend(["corpus", "dictionaries", "src/report/templates"]);
    }
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
    }
}

/// `cfg(fuzzing)` does not tell: OSS-Fuzz's coverage build sets it, and adds no counters.
fn detect_own_counters() {
    println!("cargo::rustc-check-cfg=cfg(own_counters)");
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    if flags.contains("-sanitizer-coverage-inline-8bit-counters") {
        println!("cargo::rustc-cfg=own_counters");
    }
}
