#!/usr/bin/env bash
# Runs `cargo fuzz run`, and installs cargo-fuzz first if it is missing.
# usage: ci/fuzz.sh [TARGET [ARGUMENT...]]      (kotlin_typer by default)
set -euo pipefail
cd "$(dirname "$0")/.."

cargo fuzz --version >/dev/null 2>&1 || cargo install --locked --debug cargo-fuzz
exec cargo fuzz run "${@:-kotlin_typer}"
