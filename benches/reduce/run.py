"""Runs one reducer on the benchmark's cases. docs/reducing.md has the commands and the results."""

import argparse
import dataclasses
import json
import shutil
from pathlib import Path

import cases
import reducers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for planted compilers and results")
    parser.add_argument("reducer", help="cvise-stock, cvise-warm, misjudge, or a list for misjudge's --passes")
    parser.add_argument("cases", nargs="*", default=cases.names())
    parser.add_argument("--budget", type=float, default=240, help="CPU seconds for each case")
    parser.add_argument("--misjudge", default="misjudge", help="the binary")
    parser.add_argument("--lines", type=int, help="enlarges the case's input to about so many")
    arguments = parser.parse_args()
    work, reducer, budget, misjudge = arguments.work.resolve(), arguments.reducer, arguments.budget, arguments.misjudge
    for name in arguments.cases:
        case = cases.prepare(name, misjudge, work)
        folder = work / reducer / (f"{name}-{arguments.lines}" if arguments.lines else name)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        if arguments.lines:
            case.input = cases.enlarged(name, arguments.lines, folder)
        if reducer == "cvise-stock":
            run = reducers.cvise_on_stock(case, folder, budget)
        elif reducer == "cvise-warm":
            run = reducers.cvise_on_warm(case, folder, budget, misjudge)
        else:
            run = reducers.ours(case, folder, budget, misjudge, [] if reducer == "misjudge" else ["--passes", reducer])
        (folder / "run.json").write_text(json.dumps(dataclasses.asdict(run)))
        size = run.size if run.sizes else "no"
        print(f"{folder.name}: {size} characters, {run.cpu_seconds} CPU seconds, {run.wall_seconds} s", flush=True)


if __name__ == "__main__":
    main()
