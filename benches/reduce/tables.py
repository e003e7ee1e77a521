"""Prints the tables of docs/reducing.md from the runs in a folder: tables.py WORK."""

import json
import sys
from pathlib import Path

import cases
from meter import Run, size_of, sources

PEERS = ["cvise-stock", "cvise-warm"]


def read(folder: Path) -> Run | None:
    file = folder / "run.json"
    return Run(**json.loads(file.read_text())) if file.exists() else None


def cell(run: Run | None) -> str:
    return f"{run.size:,}{'' if run.finished else '*'} in {run.cpu_seconds:.0f} s" if run and run.sizes else ""


def lead(ours: Run | None, peer: Run | None) -> str:
    if not (ours and peer):
        return ""
    seconds = ours.seconds_to_reach(peer.size)
    if not seconds:
        return "never"
    theirs = peer.seconds_to_reach(peer.size)
    return f"{seconds:.1f} s against {theirs:.0f} s, {theirs / seconds:.1f}×"


def against_the_peer(work: Path, name: str, source: Path) -> list[str]:
    ours, stock, warm = (read(work / reducer / name) for reducer in ["misjudge", *PEERS])
    lines = sum(file.read_text().count("\n") for file in sources(source))
    return [name, f"{lines:,}", f"{size_of(source):,}", cell(ours), cell(stock), lead(ours, stock), cell(warm)]


def print_table(header: list[str], rows: list[list[str]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        print("|", " | ".join(row), "|")
    print()


def main(work: Path) -> None:
    inputs = {name: cases.input_of(name) for name in cases.names()}
    for folder in sorted(work.glob("misjudge/*-*")):
        inputs[folder.name] = folder / inputs[folder.name.split("-")[0]].name
    header = ["Case", "Lines", "Size", "misjudge", "C-Vise, stock", "To reach it", "C-Vise, warm"]
    print_table(header, [against_the_peer(work, name, source) for name, source in inputs.items()])
    passes = sorted({folder.name for folder in work.iterdir()} - {"planted", "misjudge", *PEERS})
    names = [name for name in inputs if any((work / each / name).exists() for each in passes)]
    rows = [[name, *(cell(read(work / each / name)) for each in [*passes, "misjudge"])] for name in names]
    print_table(["Case", *passes, "All"], rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
