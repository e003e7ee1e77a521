"""Gives each oracle for wrong code the same CPU time on each compiler of compilers.toml, and lists its bugs."""

import argparse
import contextlib
import json
import subprocess
import time
import tomllib
from pathlib import Path

import psutil

HERE = Path(__file__).resolve().parent
KNOWN = HERE.parents[1] / "known"
ORACLES = ["run", "emi", "rdt", "dol"]


def cpu_seconds(root: psutil.Process) -> float:
    """With start-up, reduction and the peers of a vote."""
    total = 0.0
    for process in [root, *root.children(recursive=True)]:
        with contextlib.suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def fuzz(command: list[str], budget: float) -> None:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and cpu_seconds(psutil.Process(process.pid)) < budget:
            time.sleep(0.5)
        process.terminate()
    if process.returncode not in (0, 1):
        raise subprocess.CalledProcessError(process.returncode, command)


def compiler_of(entry: dict, misjudge: str, folder: Path) -> str:
    if "plant" not in entry:
        return entry["compiler"]
    jars = folder / "jars"
    if not jars.exists():
        subprocess.run([HERE.parent / "plant/plant.sh", misjudge, entry["compiler"], jars, *entry["plant"]], check=True)
    return f"{entry['compiler']}@{jars}"


def back_end_bugs(campaign: Path, summary: dict) -> list[str]:
    """What the type checker rejects is left out, since it needs none of these oracles."""
    bugs = []
    for name in summary["hits"]:
        for path in [*campaign.glob(f"findings/{name}/finding.json"), *KNOWN.glob(f"{name}/finding.json")]:
            finding = json.loads(path.read_text())
            if "run" in finding.get("claim", ""):
                is_known = path.is_relative_to(KNOWN)
                bugs.append(name if is_known else f"{finding['signature']}: {finding['claim']['run']['disagreement']}")
    return sorted(bugs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="campaigns that are there are not run again")
    parser.add_argument("names", nargs="*", help="all by default")
    parser.add_argument("--misjudge", default="misjudge")
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    entries = tomllib.loads((HERE / "compilers.toml").read_text())
    for name in arguments.names or entries:
        entry, folder = entries[name], arguments.work.resolve() / name
        compiler = compiler_of(entry, arguments.misjudge, folder)
        for oracle in ORACLES:
            campaign = folder / oracle
            if not campaign.exists():
                flags = ["--blind", "--no-evidence", "--seed", arguments.seed, "--oracles", oracle]
                fuzz([arguments.misjudge, "fuzz", compiler, *flags, "--out", str(campaign)], entry["cpu_seconds"])
            summary = json.loads((campaign / "summary.json").read_text())
            rate = summary["programs"] / entry["cpu_seconds"]
            print(f"{name}, {oracle}: {rate:.1f} programs per CPU second, {summary['failures']} failures", flush=True)
            for bug in back_end_bugs(campaign, summary):
                print(f"    {bug}")


if __name__ == "__main__":
    main()
