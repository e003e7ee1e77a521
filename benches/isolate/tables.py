"""Prints the tables of docs/benchmarks.md from WORK/results.jsonl. The last run of a case counts."""

import json
import statistics
import sys
from pathlib import Path

import cases
from cases import Case

ROWS = [
    ("`isolate`", "default", "guided"),
    ("`--no-reference`", "no-reference", "guided"),
    ("Guided", "baselines", "guided"),
    ("Baseline: unguided witnesses", "baselines", "unguided"),
    ("Baseline: plain passing programs", "baselines", "plain"),
    ("Guided, without the reference's spectra", "baselines", "controls"),
    ("... nor controls", "baselines", "variants"),
    ("... nor failing variants", "baselines", "witnesses"),
]
Results = dict[tuple[str, str], dict]


def ranks(results: Results, group: list[Case], mode: str, ranking: str) -> list[int | None]:
    return [results[case.name, mode]["ranks"].get(ranking) for case in group if (case.name, mode) in results]


def shares(label: str, found: list[int | None]) -> None:
    if found:
        counts = [sum(rank is not None and rank <= top for rank in found) for top in (1, 5, 10)]
        print(f"| {label} | {len(found)} |", *(f"{count} ({count / len(found):.0%}) |" for count in counts))


def times(results: Results, group: list[Case]) -> None:
    runs = [results[case.name, "default"] for case in group if (case.name, "default") in results]
    for field in ["seconds", "cpu_seconds"] if runs else []:
        values = [run[field] for run in runs]
        print(f"{group[0].kind} {field}: median {statistics.median(values):.0f}, most {max(values):.0f}")


def main(work: str) -> None:
    runs = map(json.loads, (Path(work) / "results.jsonl").read_text().splitlines())
    results = {(run["case"], run["mode"]): run for run in runs}
    planted = [case for case in cases.load().values() if case.plant]
    real = [case for case in cases.load().values() if not case.plant]
    for title, group in [("Planted", planted), ("Real", real)]:
        print(f"\n| {title} | Bugs | First | Top 5 | Top 10 |\n|---|---|---|---|---|")
        for label, mode, ranking in ROWS:
            shares(label, ranks(results, group, mode, ranking))
        shares("`isolate`, not tuned on", ranks(results, [it for it in group if not it.tuned], "default", "guided"))
    print()
    for kind in cases.EXTENSIONS:
        group = [case for case in planted if case.kind == kind]
        shares(kind, ranks(results, group, "default", "guided"))
        times(results, group)
    by_default = [results[case.name, "default"] for case in planted if (case.name, "default") in results]
    shares("The planted method, among methods", [run["method_rank"] for run in by_default])
    print("\n| Bug |", *(f"{label} |" for label, _, _ in ROWS))
    for case in planted + real:
        found = (ranks(results, [case], mode, ranking) or [None] for _, mode, ranking in ROWS)
        print(f"| {case.name} |", *(f"{rank or '–'} |" for [rank] in found))


if __name__ == "__main__":
    main(*sys.argv[1:])
