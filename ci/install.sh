#!/usr/bin/env bash
# Installs what the tests and linters need beyond Rust, a JDK and Maven.
set -euo pipefail

missing=()
for program in shellcheck chromium; do
    command -v "$program" >/dev/null || missing+=("$program")
done
if ((${#missing[@]})); then
    as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi
cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
if [[ ! -x target/ruff/bin/ruff ]]; then
    python3 -m venv target/ruff
    target/ruff/bin/pip install -q ruff==0.17.8
fi
