"""Names the bug behind each failure: a planted method, or the release that fixed it."""

import json
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from subject import Subject

# Not counted, since nothing tells these apart.
UNFIXED, UNCONFIRMED = "unfixed", "unconfirmed"
# A shallow bug fails hundreds of programs, and each costs up to twenty replays.
JUDGED_PER_KIND = 6


def fixed_by(subject: Subject, compiler: str, failures: set[Path]) -> set[Path]:
    """Those that no longer fail as they did."""
    if not failures:
        return set()
    numbered = sorted(failures)
    with tempfile.TemporaryDirectory() as folder:
        for number, failure in enumerate(numbered):
            (Path(folder) / str(number)).symlink_to(failure)
        replayed = subject.run("replay", compiler, folder, "--json", "--time-limit", 3)
    return {numbered[int(line["id"])] for line in replayed if line["status"] in ("fixed", "fails-differently")}


def thrower(failure: Path) -> str:
    trace = json.loads((failure / "finding.json").read_text())["outcome"].get("trace") or {}
    return next((f"{frame['class']} {frame['method']} THROW" for frame in trace.get("frames", [])), "")


def symptom(failure: Path) -> str:
    """With the place of a crash. One wrong verdict has many codes, so those tell no bugs apart."""
    kind = json.loads((failure / "finding.json").read_text())["shape"]["failure"]
    return f"crash, {kind['code']}" if kind["symptom"] == "crash" else kind["symptom"]


def name_bugs(subject: Subject, failures: set[Path]) -> dict[Path, str]:
    names = {failure: thrower(failure).removeprefix(f"{subject.package}.") for failure in failures}
    names = {failure: name for failure, name in names.items() if name in subject.planted}
    failures = failures - names.keys()
    planted = fixed_by(subject, subject.release, failures)
    real = fixed_by(subject, f"{subject.kind}@{subject.later[-1]}", failures - planted)
    names |= dict.fromkeys(failures - planted - real, UNFIXED)
    for bug in (bug for bug in subject.planted if not bug.endswith("THROW") and planted):
        others = fixed_by(subject, subject.with_bugs([bug], bug), planted)
        names |= dict.fromkeys(planted - others, bug)
        planted = others
    for version in subject.later:
        fixed = real if version == subject.later[-1] else fixed_by(subject, f"{subject.kind}@{version}", real)
        names |= {failure: f"fixed in {version}: {symptom(failure)}" for failure in fixed}
        real -= fixed
    return names | dict.fromkeys(planted, UNCONFIRMED)


def earliest(failures: Iterable[Path]) -> dict[Path, float]:
    """The first few of each symptom and code, with the seconds at which they came."""
    by_kind: dict[str, list[tuple[float, Path]]] = defaultdict(list)
    for failure in failures:
        finding = json.loads((failure / "finding.json").read_text())
        # Each replay of a slow compile would cost as much as a thousand others.
        if finding["symptom"] != "slow":
            by_kind[str(finding["shape"]["failure"])].append((finding["discovery"]["campaign_seconds"], failure))
    return {failure: seconds for kind in by_kind.values() for seconds, failure in sorted(kind)[:JUDGED_PER_KIND]}


def judge(subject: Subject, campaigns: list[Path]) -> None:
    """Gives each campaign a bugs.json, with the seconds at which it first met each bug."""
    failures = {it: earliest(it.glob("unreduced/[!.]*")) for it in campaigns if not (it / "bugs.json").exists()}
    names = name_bugs(subject, set().union(*failures.values()))
    for campaign, own in failures.items():
        first: dict[str, float] = {}
        for failure, seconds in own.items():
            first[names[failure]] = min(seconds, first.get(names[failure], seconds))
        (campaign / "bugs.json").write_text(json.dumps(first, indent=2))
