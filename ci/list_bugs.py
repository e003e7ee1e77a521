"""Rewrites the tables of docs/bugs.md that follow from known/. Its other sections say which entries are not new."""

import argparse
import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "bugs.md"
COMPILERS = {
    "kotlin": "kotlinc",
    "java": "javac",
    "ecj": "ecj",
    "scala": "scalac",
    "scala2": "scalac 2.13",
    "groovy": "groovyc",
}
SYMPTOMS = {
    "miscompiled": "Wrong code",
    "wrongly-accepted": "Wrongly accepted",
    "crash": "Crash",
    "slow": "Slow",
    "wrongly-rejected": "Wrongly rejected",
    "misleading-report": "Misleading report",
}
GRADES = ["proven", "certain", "review"]

Entry = dict[str, str]
Row = list[object]


def built_in(misjudge: str) -> list[Entry]:
    lines = subprocess.run([misjudge, "known", "list", "--json"], check=True, capture_output=True).stdout.splitlines()
    return sorted((it for it in map(json.loads, lines) if it["list"] == "built-in"), key=lambda it: it["id"])


def named_in(page: str, heading: str) -> set[str]:
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return set(re.findall(r"\(\.\./known/([\w-]+)/\)", section))


def of(compiler: str, entries: list[Entry]) -> list[Entry]:
    return [it for it in entries if it["id"].startswith(f"{compiler}-")]


def links(entries: list[Entry], file: str = "") -> str:
    return ", ".join(f"[{it['id'].split('-', 1)[1]}](../known/{it['id']}/{file})" for it in entries)


def with_rows(page: str, header: str, rows: list[Row]) -> str:
    """Replaces the rows of the table whose header starts so."""
    table = re.compile(rf"^({re.escape(header)}.*\n.*\n)(?:\|.*\n)*", re.MULTILINE)
    text = "".join("| " + " | ".join(map(str, row)) + " |\n" for row in rows)
    return table.sub(lambda found: found[1] + text, page, count=1)


def counts(new: list[Entry], others: list[list[Entry]]) -> list[Row]:
    columns = [[it for it in new if it["grade"] == grade] for grade in GRADES] + others
    rows: list[Row] = [[name, *(len(of(key, it)) for it in columns)] for key, name in COMPILERS.items()]
    return [*rows, ["All", *map(len, columns)]]


def by_symptom(new: list[Entry]) -> list[Row]:
    return [
        [name, title, links(bugs)]
        for key, name in COMPILERS.items()
        for symptom, title in SYMPTOMS.items()
        if (bugs := [it for it in of(key, new) if it["symptom"] == symptom])
    ]


def regressions(entries: list[Entry]) -> list[Row]:
    by_release: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        finding = json.loads((ROOT / "known" / entry["id"] / "finding.json").read_text())
        if release := finding["bisection"]["first_bad"]:
            by_release[release].append(entry)

    def newest_first(release: str) -> list[int]:
        return [list(COMPILERS).index(release.split("@")[0]), *(-int(it) for it in re.findall(r"\d+", release))]

    return [[f"`{it}`", links(by_release[it], "report.md")] for it in sorted(by_release, key=newest_first)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misjudge", default="misjudge", help="a build that has today's known/")
    entries, page = built_in(parser.parse_args().misjudge), PAGE.read_text()
    others = [[it for it in entries if it["id"] in named_in(page, name)] for name in ("Known upstream", "Doubtful")]
    new = [it for it in entries if all(it not in other for other in others)]
    page = with_rows(page, "| Compiler | New", counts(new, others))
    page = with_rows(page, "| Compiler | Symptom", by_symptom(new))
    PAGE.write_text(with_rows(page, "| First bad release", regressions(entries)))


if __name__ == "__main__":
    main()
