"""Prints the tables of docs/reducing.md from the runs in a folder: tables.py WORK."""

import json
import sys
from pathlib import Path

import cases
from meter import Run, size_of, sources


def read(folder: Path) -> Run | None:
    file = folder / "run.json"
    return Run(**json.loads(file.read_text())) if file.exists() else None


def against_the_peer(work: Path, name: str) -> list[object]:
    ours, stock, warm = (read(work / reducer / name) for reducer in ("misjudge", "cvise-stock", "cvise-warm"))
    if not (ours and stock):
        return []
    path = cases.input_of(name)
    lines = sum(file.read_text().count("\n") for file in sources(path))
    seconds = ours.seconds_to_reach(stock.size)
    speed = f"{seconds:.1f} s, {stock.seconds_to_reach(stock.size) / seconds:.0f}×" if seconds else "never"
    return [name, lines, size_of(path), cell(ours), cell(stock), speed, cell(warm)]


def cell(run: Run | None) -> str:
    return f"{run.size}{'' if run.finished else '*'} in {run.cpu_seconds:.0f} s" if run and run.sizes else ""


def main(work: Path) -> None:
    rows = [against_the_peer(work, name) for name in cases.names()]
    for folder in sorted(work.iterdir()):
        if folder.name != "planted" and not folder.name.startswith("cvise"):
            runs = sorted(folder.iterdir())
            rows += [[folder.name, *(f"{run.name}: {cell(read(run))}" for run in runs)]]
    for row in filter(None, rows):
        print("|", " | ".join(map(str, row)), "|")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
