"""A compiler of subjects.toml, and the files that a benchmark keeps for it."""

import json
import os
import subprocess
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
# In runs of a few minutes the optimising JIT takes a third of the budget, and does not pay it back.
ENVIRONMENT = {"MISJUDGE_JVM_OPTIONS": "-XX:TieredStopAtLevel=1"} | dict(os.environ)


@dataclass
class Subject:
    misjudge: str
    folder: Path
    release: str
    later: list[str]
    history: str = ""
    package: str = ""
    planted: list[str] = field(default_factory=list)

    @staticmethod
    def load(name: str, misjudge: str, work: Path) -> "Subject":
        return Subject(misjudge, work.resolve() / name, **tomllib.loads((HERE / "subjects.toml").read_text())[name])

    @property
    def kind(self) -> str:
        return self.release.split("@")[0]

    def run(self, *arguments: object) -> list[dict]:
        """Runs misjudge, and gives the JSON lines that it prints."""
        return [json.loads(line) for line in self.output(*arguments).splitlines()]

    def output(self, *arguments: object) -> str:
        command = [self.misjudge, *map(str, arguments)]
        done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, check=False)
        if done.returncode not in (0, 1):
            raise RuntimeError(f"{command} failed:\n{done.stderr}")
        return done.stdout

    def with_bugs(self, bugs: list[str], name: str) -> str:
        """The argument for misjudge."""
        if not bugs:
            return self.release
        jars = self.folder / "jars" / name
        if not jars.exists():
            triples = [word for bug in bugs for word in f"{self.package}.{bug}".split()]
            subprocess.run([HERE.parent / "plant/plant.sh", self.misjudge, self.release, jars, *triples], check=True)
        return f"{self.kind}@{jars}"
