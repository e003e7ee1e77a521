#!/usr/bin/env bash
# Rebuilds corpus/ after a change to the generator: random inputs, minimised by coverage.
set -euo pipefail
cd "$(dirname "$0")/.."

for language in kotlin groovy java scala; do
    corpus=corpus/${language}_typer
    programs=$(mktemp -d)
    rm -rf "$corpus"
    cargo run --quiet -- generate "$language" --seed 1 --count 40 --out "$programs" --inputs "$corpus"
    rm -rf "$programs"
    cargo fuzz cmin "${language}_typer" "$corpus"
done
