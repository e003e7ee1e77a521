"""Starts each reducer on a case, in an empty folder."""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

from cases import Case
from meter import Run, sources, watch

CVISE_PASSES = Path("/usr/share/cvise/pass_groups/all.json")


def ours(case: Case, folder: Path, budget: float, misjudge: str, options: list[str]) -> Run:
    out = folder / "result"
    command = [misjudge, "reduce", case.compiler, case.input, "--out", out, "--json", "--time", "3600", *options]
    with open(folder / "log", "w") as log:
        return watch(subprocess.Popen(command, env=case.environment, stdout=log, stderr=log), out, budget)


def cvise_on_stock(case: Case, folder: Path, budget: float) -> Run:
    files = shlex.join(file.name for file in sources(case.input))
    checks = " && ".join(f"grep -qE {shlex.quote(text)} printed" for text in case.shows)
    test = f"mkdir -p classes\n{shlex.join(case.stock)} -d classes {files} >printed 2>&1\n{checks}"
    return watch(_start_cvise(case, folder, test), folder / "result", budget)


def cvise_on_warm(case: Case, folder: Path, budget: float, misjudge: str) -> Run:
    questions = folder / "questions"
    os.mkfifo(questions)
    # Open for writing too, so that the pipe outlasts each test script.
    with open(questions, "r+b", buffering=0) as pipe:
        command = [misjudge, "reduce", case.compiler, case.input, "--out", folder / "unused", "--answer"]
        judge = subprocess.Popen(command, env=case.environment, stdin=pipe, stdout=subprocess.PIPE)
    answers = f"/proc/{os.getpid()}/fd/{judge.stdout.fileno()}"
    # Answers name their folder, as C-Vise may end a script before it has read its own.
    test = f"""echo "$PWD" >{shlex.quote(str(questions))}
while read -r verdict asked; do [ "$asked" = "$PWD" ] && break; done <{answers}
[ "$verdict" = yes ]"""
    return watch(_start_cvise(case, folder, test), folder / "result", budget, [judge])


def _start_cvise(case: Case, folder: Path, test: str) -> subprocess.Popen:
    result, scratch = folder / "result", folder / "scratch"
    result.mkdir()
    scratch.mkdir()
    files = [Path(shutil.copy(file, result)).name for file in sources(case.input)]
    script = folder / "test.sh"
    script.write_text(f"#!/bin/sh\n{test}\n")
    script.chmod(0o755)
    # C-Vise's line passes first join lines, which breaks a language without semicolons.
    passes = json.loads(CVISE_PASSES.read_text())
    if not all(file.endswith(".java") for file in files):
        for phase in ("first", "main"):
            passes[phase].insert(0, {"pass": "lines", "arg": "None"})
    (folder / "passes.json").write_text(json.dumps(passes))
    options = ["--not-c", "--renaming", "--tidy", "--n", "1", "--skip-key-off", "--skip-interestingness-test-check"]
    with open(folder / "log", "w") as log:
        return subprocess.Popen(
            ["cvise", *options, "--pass-group-file", folder / "passes.json", script, *files],
            cwd=result,
            env=os.environ | {"TMPDIR": str(scratch)},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
