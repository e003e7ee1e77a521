#!/usr/bin/env bash
# Checks that `cargo fuzz run`, `fmt`, `cmin` and `tmin` work on this toolchain.
# The sanitizer's build takes minutes, so .ci/run leaves this out.
# Run it after a change to src/target, src/coverage.rs or fuzz/.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Fails, showing the log, unless it holds each pattern.
expect() {
    for pattern in "$@"; do
        grep -q -- "$pattern" "$work/log" || { cat "$work/log"; echo "missing: $pattern"; exit 1; }
    done
}

mkdir "$work/corpus"
ci/fuzz.sh kotlin_typer "$work/corpus" -- -seed=1 -runs=60 >"$work/log" 2>&1 || true
expect 'Dictionary: [1-9]' '[1-9][0-9]* files found in .*corpus/kotlin_typer' 'DONE .*cov: [0-9]\{5\}'

seeds=(corpus/java_typer/*)
cargo fuzz fmt java_typer "${seeds[0]}" >"$work/log" 2>&1
expect 'static void test()'

mkdir "$work/twice"
for seed in "${seeds[@]:0:5}"; do
    cp "$seed" "$work/twice/"
    { printf '#'; cat "$seed"; } >"$work/twice/copy-$(basename "$seed")"
done
# cargo-fuzz renames the result into place, so the corpus must be on the checkout's file system.
mkdir -p fuzz/corpus
twice=$(mktemp -d fuzz/corpus/smoke.XXXXXX)
trap 'rm -rf "$work" "$twice"' EXIT
cp "$work"/twice/* "$twice"
cargo fuzz cmin java_typer "$twice" >"$work/log" 2>&1
expect 'MERGE-OUTER: [1-5] new files'

# A mixed corpus keeps both kinds of input, and its seeds are mutated.
cargo run -q -- seeds java benches/reduce/inputs/Flags.java --out "$twice"
cargo fuzz cmin java_typer "$twice" >"$work/log" 2>&1
grep -rlq '^#!misjudge' "$twice"
cargo fuzz run java_typer "$twice" -- -seed=1 -runs=150 >"$work/log" 2>&1 || true
(($(grep -rl '"seeded"' "$twice" | wc -l) > 1))

# An old Groovy rejects some seed at once.
export MISJUDGE_COMPILER=groovy@4.0.0 MISJUDGE_NO_KNOWN=1
cargo fuzz run groovy_typer "$work/corpus" -- -seed=1 -max_total_time=60 -exact_artifact_path="$work/artifact" >"$work/log" 2>&1 || true
expect 'groovy@4.0.0 .* this well-typed program' '^class ' 'DEDUP_TOKEN: ' 'misjudge reduce groovy@4.0.0'
cargo fuzz tmin groovy_typer "$work/artifact" --runs 1 -- -exact_artifact_path="$work/smaller" >"$work/log" 2>&1 || true
expect 'DedupToken1: DEDUP_TOKEN: '
echo "cargo fuzz run, fmt, cmin and tmin work"
