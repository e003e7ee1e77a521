#!/usr/bin/env bash
# Runs every test. The first run fetches the compilers.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo test --locked "$@"
