fn main() {
    // These folders are embedded, and Cargo does not notice a file that is added to one.
    for folder in ["corpus", "dictionaries", "known", "src/report/templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
