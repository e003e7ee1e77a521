#!/usr/bin/env bash
# Runs .clusterfuzzlite/build.sh for coverage, moves its output, and runs each target there with an
# empty environment. Then has ClusterFuzz's parser tell two planted bugs apart. Needs ci/install.sh.
# SANITIZER=address checks the build that ClusterFuzz fuzzes, which takes minutes longer.
set -euo pipefail
cd "$(dirname "$0")/.."

checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
[[ -x target/debug/misjudge ]] || cargo build --locked
misjudge=$checkout/target/debug/misjudge

export SANITIZER=${SANITIZER:-coverage}
if [[ $SANITIZER == coverage ]]; then
    # OSS-Fuzz puts these flags in RUSTFLAGS. Given to our crates alone, they rebuild no dependency.
    cargo() {
        local flags='["--cfg=fuzzing", "-Cforce-frame-pointers", "-Cinstrument-coverage"]'
        RUSTC_BOOTSTRAP=1 command cargo -Zprofile-rustflags \
            --config="profile.dev.package."misjudge{,-fuzz,-model}".rustflags=$flags" "$@"
    }
    export -f cargo
fi

# The jars are fetched already, and they show that a compiler team's own build is shipped.
mkdir "$work/built" "$work/builds"
for language in kotlin scala; do
    ln -s "$("$misjudge" toolchain path "$language")" "$work/builds/$language"
done
OUT="$work/built" MISJUDGE_BUILDS="$work/builds" \
    MISJUDGE_JDK="$("$misjudge" toolchain path java)" MISJUDGE_JVM_OPTIONS=-XX:TieredStopAtLevel=1 .clusterfuzzlite/build.sh \
    >"$work/build.log" 2>&1 || { cat "$work/build.log"; exit 1; }
mv "$work/built" "$work/moved out"
benches/plant/plant.sh "$misjudge" ecj "$work/rejecting" org.eclipse.jdt.internal.compiler.lookup.FieldBinding canBeSeenBy FALSE
benches/plant/plant.sh "$misjudge" ecj "$work/crashing" org.eclipse.jdt.internal.compiler.ast.ConditionalExpression resolveType THROW
cd "$work"

for options in "moved out"/*.options; do
    target=$(basename "$options" .options)
    # As OSS-Fuzz's own check of a build does. Groovy may show a bug even so soon.
    env -i "./moved out/$target" -seed=1337 -runs=4 >target.log 2>&1 || true
    if grep -q Fetching target.log || ! grep -q 'Dictionary: [1-9]' target.log ||
        ! grep -E '^Done 4 runs|^==== groovy@' target.log; then
        cat target.log
        echo "$target does not run by itself"
        exit 1
    fi
done

# OSS-Fuzz measures a corpus by a merge, which runs the inputs in a child process.
if [[ $SANITIZER == coverage ]]; then
    mkdir empty measured profiles
    seeds=("$checkout"/corpus/java_typer/*)
    cp "${seeds[@]:0:2}" measured
    # libFuzzer gives the child's path to a shell, unquoted.
    mv "moved out" plain
    if ! env -i LLVM_PROFILE_FILE=profiles/%p.profraw MISJUDGE_JVM_OPTIONS=-XX:TieredStopAtLevel=1 \
        ./plain/java_typer -merge=1 -timeout=100 empty measured >merge.log 2>&1 ||
        [[ $(find profiles -type f -size +0 | wc -l) != 2 ]]; then
        cat merge.log
        echo "a merge and its child must each leave a profile"
        exit 1
    fi
    mv plain "moved out"
fi

# state JARS SEED
state() {
    "$misjudge" generate java --seed "$2" --count 100 --out programs --inputs "corpus-$1-$2" >generate.log 2>&1
    env -i MISJUDGE_COMPILER="ecj@./$1" MISJUDGE_ORACLES=annotated MISJUDGE_FEATURES= MISJUDGE_JVM_OPTIONS=-XX:TieredStopAtLevel=1 \
        "./moved out/java_typer" -seed="$2" -max_total_time=60 -prefer_small=0 "corpus-$1-$2" >crash.log 2>&1 || true
    "$checkout/target/python/bin/python" "$checkout/ci/crash_state.py" <crash.log
    # ClusterFuzz reproduces the first file that the log names.
    pinned=$(grep -m1 -oP 'Test unit written to \K.*' crash.log)
    [[ $pinned == ./pinned-* ]] || { echo "the test case is not pinned" >&2; exit 1; }
    env -i MISJUDGE_COMPILER="ecj@./$1" MISJUDGE_JVM_OPTIONS=-XX:TieredStopAtLevel=1 \
        "./moved out/java_typer" -runs=100 "$pinned" >crash.log 2>&1 || true
    "$checkout/target/python/bin/python" "$checkout/ci/crash_state.py" <crash.log
}
# With the shipped seeds, two runs could stop at the same input.
rm -r "moved out"/*/corpus/java_typer
for bug in rejecting crashing; do
    rm -f crash-*
    for seed in 1 2; do
        state "$bug" "$seed" | tee -a "$bug.states"
    done
    [[ $(sort -u "$bug.states" | wc -l) == 1 ]] || { echo "one bug gave two crash states"; exit 1; }
    [[ $(find . -maxdepth 1 -name 'crash-*' | wc -l) == 2 ]] || { echo "the seeds met the same input"; exit 1; }
done
[[ $(sort -u ./*.states | wc -l) == 2 ]] || { echo "two bugs gave one crash state"; exit 1; }
echo "the bundle works"
