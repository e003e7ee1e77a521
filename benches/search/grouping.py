"""Measures how well one campaign's findings match the bugs behind them: one finding for each, and none for two."""

import argparse
import json
import shutil
from collections import defaultdict
from pathlib import Path

from judge import UNCONFIRMED, UNFIXED, name_bugs
from run import fuzz
from subject import Subject


def forms_of(subject: Subject, finding: Path, scratch: Path) -> list[Path]:
    """The finding's own program, then each variant, each as a finding with no variants."""
    home = scratch / finding.name
    own = home / finding.name
    if not home.exists():
        shutil.copytree(finding, own)
        for _ in json.loads((finding / "finding.json").read_text())["variants"]:
            subject.output("split", own, 1)
    return [own, *sorted(it for it in home.glob("[!.]*") if it != own)]


def table(named: dict[str, list[str]]) -> str:
    """`named` has the bugs of each finding's forms, its own first."""
    findings: dict[str, list[str]] = defaultdict(list)
    for finding, bugs in named.items():
        findings[bugs[0]].append(finding)
    lines = [f"{bug}: {' '.join(own)}" for bug, own in sorted(findings.items())]
    for title, is_real in ("Planted", False), ("Real", True):
        bugs = [it for it in findings if it not in (UNFIXED, UNCONFIRMED) and it.startswith("fixed in") == is_real]
        if bugs:
            count = sum(len(findings[it]) for it in bugs)
            lines.append(f"{title}: {count} findings for {len(bugs)} bugs, {count / len(bugs):.2f} each")
    mixed = {finding: told for finding, bugs in named.items() if len(told := set(bugs) - {UNCONFIRMED}) > 1}
    lines += [f"{finding} merges {sorted(bugs)}" for finding, bugs in mixed.items()]
    return "\n".join([*lines, f"Findings that merge bugs: {len(mixed)} of {len(named)}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a campaign that is there is not run again")
    parser.add_argument("subject", help="a name in subjects.toml")
    parser.add_argument("--cpu-time", type=int, default=200, help="seconds")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--baseline", action="store_true", help="fuzz against the release with nothing planted")
    parser.add_argument("--misjudge", default="misjudge")
    arguments = parser.parse_args()
    subject = Subject.load(arguments.subject, arguments.misjudge, arguments.work)
    name = f"grouping-{arguments.cpu_time}s-{arguments.seed}{'-baseline' * arguments.baseline}"
    campaign = subject.folder / name
    flags = ["--cpu-time", arguments.cpu_time, "--seed", arguments.seed, "--jobs", 1]
    flags += ["--baseline", subject.release] * arguments.baseline
    fuzz(subject, subject.with_bugs(subject.planted, "all"), campaign, flags)
    # Each replay of a slow compile would cost as much as a thousand others.
    findings = [it for it in sorted(campaign.glob("findings/[!.]*")) if "-slow-" not in it.name]
    forms = {it.name: forms_of(subject, it, campaign / "forms") for it in findings}
    bugs = name_bugs(subject, {form for own in forms.values() for form in own})
    print(table({finding: [bugs[form] for form in own] for finding, own in forms.items()}))


if __name__ == "__main__":
    main()
