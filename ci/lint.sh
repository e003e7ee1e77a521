#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")/.."

cargo fmt --all --check
cargo fmt --check --manifest-path fuzz/Cargo.toml
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings
shellcheck .ci/run .cargo/rustc.sh ci/*.sh .clusterfuzzlite/*.sh benches/*/*.sh
target/actionlint/bin/actionlint
ci/lint-java.sh
ruff=target/python/bin/ruff
"$ruff" format --no-cache --config benches/ruff.toml --check benches ci
"$ruff" check --no-cache --config benches/ruff.toml benches ci
