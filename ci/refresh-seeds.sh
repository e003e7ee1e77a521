#!/usr/bin/env bash
# Rebuilds corpus/ after a change to the generator. A short campaign starts from random inputs, and
# the seeds are among those that it adds, since it adds only what the compiler gets right.
set -euo pipefail
cd "$(dirname "$0")/.."

misjudge=${MISJUDGE:-target/release/misjudge}
[[ -n ${MISJUDGE:-} ]] || cargo build --release
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

(($#)) || set -- kotlin groovy java scala
for language; do
    campaign=$work/$language
    "$misjudge" generate "$language" --seed 2 --count 40 --out "$work/programs" --inputs "$campaign/corpus"
    ls "corpus/${language}_typer" "$campaign/corpus" >"$work/earlier"
    # Status 1 only says that there were findings.
    "$misjudge" fuzz "$language" --programs 500 --no-evidence --out "$campaign" || [[ $? == 1 ]]
    rm "corpus/${language}_typer"/*
    find "$campaign/corpus" -type f | grep -vFf <(grep . "$work/earlier") | sort | sed -n 1,40p |
        xargs cp -t "corpus/${language}_typer"
done
