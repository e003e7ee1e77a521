#!/usr/bin/env bash
# Compiles all of harness/ against the default compilers, with every warning an error.
set -euo pipefail
cd "$(dirname "$0")/.."

out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT

# lint FOLDER CLASS_PATH
lint() {
    echo "harness/$1"
    # The `path` lint is about the manifests of the compilers' jars, not about our code.
    javac -J-XX:TieredStopAtLevel=1 -Xlint:all,-path -Werror -proc:none \
        --add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED \
        -cp "$2" -d "$out/$1" harness/core/*.java "harness/$1"/*.java
}

for compiler in kotlin groovy scala ecj; do
    jars=$(cargo run -q -- toolchain path "$compiler")
    lint "$compiler" "$jars/*"
done
jars=$(cargo run -q -- toolchain path scala@2.13.18)
lint scala2 "$jars/*"
lint javac "$out"
cache=$(cargo run -q -- toolchain path)
cargo run -q -- toolchain install java >/dev/null
asm=$(find "$cache/jars/asm" -name '*.jar' -printf '%p:')
lint probes "${asm%:}"
