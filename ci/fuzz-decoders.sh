#!/usr/bin/env bash
# Fuzzes our own decoders and parsers, which src/decoders.rs lists.
# usage: ci/fuzz-decoders.sh [SECONDS [DECODER...]]      (600 for each of them by default)
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-600}
(($# > 1)) || set -- "$seconds" directives idioms input ir json literal protocol report seed source waivers
for decoder in "${@:2}"; do
    corpus=fuzz/corpus/own_decoders/$decoder
    mkdir -p "$corpus"
    case $decoder in
    directives) cp tests/fixtures/directives.txt "$corpus" ;;
    idioms) cp idioms/kotlin/* "$corpus" ;;
    input) cp -r corpus/* "$corpus" ;;
    ir) sed -nE 's/.*"((class|interface|fun) [^"]*)".*/\1/p' crates/model/src/check/tests/*.rs | split -l 1 - "$corpus/" ;;
    json) cp --parents known/*/finding.json tests/fixtures/summary.json "$corpus" ;;
    literal) grep -ah '^{"version"' known/*/input.bin | split -l 1 - "$corpus/" ;;
    report) cp --parents known/*-in-*/report.md tests/fixtures/*.md "$corpus" ;;
    waivers)
        for entry in known/*-in-*; do
            printf '{"version":1,"waivers":[{"reason":"r","sources":[{"name":"A.kt","text":""}],"finding":%s}]}' \
                "$(tr -d ' \n' <"$entry/finding.json")" >"$corpus/${entry#*/}"
        done
        ;;
    source | seed) cp --parents known/*/Main.* "$corpus" ;;
    esac
    # They are safe Rust, so a sanitizer would only slow them down.
    MISJUDGE_INSTRUMENT=1 DECODER=$decoder ci/fuzz.sh own_decoders --target-dir fuzz/target/decoders --features decoders --sanitizer none "$corpus" -- \
        -max_total_time="$seconds" -max_len=16384 -timeout=30 -print_funcs=0
done
