//! Some folders are embedded, and Cargo does not notice a file that is added to one.

fn main() {
    let mut folders = vec!["known"];
    // The fuzz targets read these from the checkout, and must not be rebuilt when they change.
    if std::env::var_os("CARGO_FEATURE_CLI").is_some() {
        folders.extend(["corpus", "dictionaries", "src/report/templates"]);
    }
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
    }
}
