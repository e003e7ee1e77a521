"""Runs `misjudge isolate` on the benchmark's bugs, and adds a line for each run to WORK/results.jsonl."""

import argparse
import json
import resource
import subprocess
import tempfile
import time
from pathlib import Path

import cases
from cases import Case

MODES = {
    "default": [],
    # With time to spare, so that each search gets the same number of mutants.
    "baselines": ["--baselines", "--time", "600"],
    "no-reference": ["--no-reference"],
}


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(case: Case, mode: str, command: list[str]) -> dict:
    if case.fixed_in and mode != "no-reference":
        command = [*command, "--reference", case.fixed_in]
    started, used = time.monotonic(), cpu_seconds()
    run = subprocess.run([*command, *MODES[mode]], capture_output=True, text=True, check=False)
    rankings: dict[str, list[dict]] = {"guided": []}
    for suspect in map(json.loads, run.stdout.splitlines()):
        rankings.setdefault(suspect.get("baseline", "guided"), []).append(suspect)
    methods = [[suspect["class"], suspect["method"]] for suspect in rankings["guided"]]
    return {
        "case": case.name,
        "mode": mode,
        "ranks": {name: case.rank(suspects) for name, suspects in rankings.items()},
        "method_rank": methods.index(case.plant[:2]) + 1 if case.plant and case.plant[:2] in methods else None,
        "seconds": round(time.monotonic() - started, 1),
        "cpu_seconds": round(cpu_seconds() - used, 1),
        "last_message": run.stderr.splitlines()[-1],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("names", nargs="*", help="all by default")
    parser.add_argument("--mode", choices=MODES, action="append", help="may be repeated")
    parser.add_argument("--misjudge", default="misjudge")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    known = cases.load()
    for case in (known[name] for name in arguments.names or known):
        with tempfile.TemporaryDirectory(dir=arguments.work) as folder:
            compiler = case.faulty_compiler(arguments.misjudge, Path(folder).resolve())
            source = str(case.write_source(Path(folder)))
            command = [arguments.misjudge, "isolate", compiler, source, "--expect", case.expect, "--json"]
            for mode in arguments.mode or ["default"]:
                line = json.dumps(measure(case, mode, command))
                print(line, flush=True)
                with (arguments.work / "results.jsonl").open("a") as results:
                    print(line, file=results)


if __name__ == "__main__":
    main()
