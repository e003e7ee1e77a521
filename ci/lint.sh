#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")/.."

cargo fmt --check
cargo fmt --check --manifest-path fuzz/Cargo.toml
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings
shellcheck .ci/run ci/*.sh benches/*/*.sh
ci/lint-java.sh
ruff=target/ruff/bin/ruff
"$ruff" format --no-cache --check benches
"$ruff" check --no-cache benches
