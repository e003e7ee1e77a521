"""Runs a checkout of Hephaestus for a few batches, then misjudge for the same CPU time, both under JaCoCo."""

import argparse
import csv
import json
import os
import resource
import shlex
import socket
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from subject import ENVIRONMENT

JACOCO = "0.8.14"
# Iterations, about a CPU minute of them, and those in a batch. One early error hides the rest of a Groovy batch.
SIZES = {"kotlin": ("30", "30"), "groovy": ("48", "8"), "java": ("90", "30")}
TYPE_CHECKERS = {
    "kotlin": [f"org.jetbrains.kotlin.{it}" for it in ["fir.resolve", "fir.types", "fir.analysis", "resolve.calls"]],
    "groovy": ["org.codehaus.groovy.transform.stc"],
    "java": ["com.sun.tools.javac.comp", "com.sun.tools.javac.code"],
}


@dataclass
class Trial:
    language: str
    folder: Path
    # The folder with JaCoCo, if coverage is wanted.
    tools: Path | None
    misjudge: str
    release: str = ""

    def agent(self, options: str) -> str:
        includes = ":".join(f"{package}.*" for package in TYPE_CHECKERS[self.language])
        jar = self.tools / f"org.jacoco.agent-{JACOCO}-runtime.jar"
        return f"-javaagent:{jar}=includes={includes},classdumpdir={self.folder / 'classes'},{options}"

    def jacoco(self, *arguments: object) -> None:
        jar = self.tools / f"org.jacoco.cli-{JACOCO}-nodeps.jar"
        subprocess.run(["java", "-jar", jar, *map(str, arguments), "--quiet"], check=True)

    def branches(self) -> int:
        report = self.folder / "branches.csv"
        self.jacoco("report", self.folder / "jacoco.exec", "--classfiles", self.folder / "classes", "--csv", report)
        return sum(int(row["BRANCH_COVERED"]) for row in csv.DictReader(report.read_text().splitlines()))

    def launcher(self) -> tuple[str, list[str]]:
        """The name by which Hephaestus calls the compiler, and a command for the release, or the default one."""
        query = [self.misjudge, "toolchain", "path", self.release or self.language]
        path = subprocess.check_output(query, text=True).strip()
        options = ENVIRONMENT["MISJUDGE_JVM_OPTIONS"].split()
        options += [self.agent(f"destfile={self.folder}/jacoco.exec")] if self.tools else []
        java = ["java", *options, "-cp", f"{path}/*"]
        if self.language == "java":
            return "javac", [f"{path}/bin/javac", *(f"-J{option}" for option in options)]
        if self.language == "groovy":
            return "groovyc-l", [*java, "org.codehaus.groovy.tools.FileSystemCompiler"]
        library = ["-no-stdlib", "-no-reflect", "-cp", str(next(Path(path).glob("kotlin-stdlib-[0-9]*.jar")))]
        return "kotlinc", [*java, "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", *library]


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def hephaestus(trial: Trial, checkout: Path, rounds: int = 1) -> dict:
    (name, command), sizes = trial.launcher(), trial.folder / "sizes"
    script = trial.folder / name
    # Counts each file's lines, and leaves out a flag that needs a Kotlin distribution.
    script.write_text(f"""#!/usr/bin/env bash
[[ $1 == -version ]] && exit
for it; do
    [[ -e $it ]] && find "$it" -type f -regex '.*[.]\\(kt\\|java\\|groovy\\)' -exec grep -ch . {{}} +
done >>{sizes}
exec {shlex.join(command)} ${{@/-include-runtime}}
""")
    script.chmod(0o755)
    iterations, batch = SIZES[trial.language]
    flags = ["--language", trial.language, "--batch", batch, "--transformations", "1"]
    flags += ["--iterations", str(int(iterations) * rounds)]
    used = children_cpu()
    subprocess.run(
        [sys.executable, checkout / "hephaestus.py", *flags, "--bugs", trial.folder, "--name", "bugs"],
        cwd=trial.folder,
        env=os.environ | {"PATH": f"{trial.folder}:{os.environ['PATH']}"},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    used = children_cpu() - used
    lines = list(map(int, sizes.read_text().split()))
    return {"cpu_seconds": used, "programs": len(lines), "lines": sum(lines)}


def misjudge(trial: Trial, budget: float, seed: int) -> dict:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # A worker runs no shutdown hook, so its coverage is fetched while it lives.
    options = f"{ENVIRONMENT['MISJUDGE_JVM_OPTIONS']} {trial.agent(f'output=tcpserver,port={port}')}"
    flags = ["--no-seeds", "--no-triage", "--no-evidence", "--seed", str(seed), "--out", trial.folder]
    summary = {"cpu_seconds": 0.0}
    environment = os.environ | {"MISJUDGE_JVM_OPTIONS": options}
    command = [trial.misjudge, "fuzz", trial.language, *flags]
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and summary["cpu_seconds"] < budget:
            time.sleep(1)
            for path in trial.folder.glob("summary.json"):
                summary = json.loads(path.read_text())
        try:
            trial.jacoco("dump", "--port", port, "--destfile", trial.folder / "jacoco.exec")
        finally:
            process.terminate()
    return {name: summary[name] for name in ["cpu_seconds", "programs", "lines"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a path without spaces")
    parser.add_argument("checkout", type=Path, help="of hephaestus-compiler-project/hephaestus")
    parser.add_argument("language", choices=TYPE_CHECKERS)
    parser.add_argument("--seed", type=int, default=1, help="for misjudge; Hephaestus takes none")
    parser.add_argument("--misjudge", default="misjudge")
    arguments = parser.parse_args()
    tools = arguments.work.resolve()
    for name, classifier in [("agent", "runtime"), ("cli", "nodeps")]:
        if not (tools / f"org.jacoco.{name}-{JACOCO}-{classifier}.jar").exists():
            artifact = f"-Dartifact=org.jacoco:org.jacoco.{name}:{JACOCO}:jar:{classifier}"
            subprocess.run(["mvn", "-q", "dependency:copy", artifact, f"-DoutputDirectory={tools}"], check=True)
    theirs, ours = (
        Trial(arguments.language, tools / f"{arguments.language}-{arguments.seed}-{tool}", tools, arguments.misjudge)
        for tool in ["hephaestus", "misjudge"]
    )
    theirs.folder.mkdir()
    peer = hephaestus(theirs, arguments.checkout.resolve())
    for trial, result in [(theirs, peer), (ours, misjudge(ours, peer["cpu_seconds"], arguments.seed))]:
        print(json.dumps({"run": trial.folder.name, **result, "branches": trial.branches()}))


if __name__ == "__main__":
    main()
