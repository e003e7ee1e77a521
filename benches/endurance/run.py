"""Runs one long campaign, then kills its processes and fills its disk, and checks that nothing is lost."""

import argparse
import bisect
import contextlib
import itertools
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import psutil

WINDOWS = 8
# A new worker compiles the whole corpus again, which takes minutes after a long run.
PATIENCE_SECONDS = 900
# A larger file system is probably not the campaign's own.
MOST_BYTES_TO_FILL = 4 << 30


@dataclass(frozen=True)
class State:
    programs: int
    edges: int
    restarts: int
    inputs: int
    findings: frozenset[str]

    def keeps(self, earlier: "State") -> bool:
        return (
            self.programs > earlier.programs
            and self.edges >= earlier.edges
            and self.inputs >= earlier.inputs
            and self.findings >= earlier.findings
        )

    def __str__(self) -> str:
        return f"{self.programs} programs, {self.edges} edges, {self.inputs} inputs, {len(self.findings)} findings"


def summary_of(campaign: Path) -> dict:
    return json.loads((campaign / "summary.json").read_text())


def state_of(campaign: Path) -> State:
    summary = summary_of(campaign)
    findings = frozenset(path.parent.name for path in campaign.glob("findings/*/finding.json"))
    inputs = len(list(campaign.glob("corpus/*")))
    return State(summary["programs"], summary["edges"], summary["restarts"], inputs, findings)


def wait_until(what: str, is_done: Callable[[], bool], seconds: float = PATIENCE_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not is_done():
        if time.monotonic() > deadline:
            sys.exit(f"gave up waiting for {what}")
        time.sleep(1)


def print_windows(summary: dict) -> None:
    timeline = summary["timeline"]
    times = [sample["seconds"] for sample in timeline]
    cuts = [bisect.bisect_left(times, times[-1] * window / WINDOWS) for window in range(WINDOWS + 1)]
    print("| Up to minute | Programs per CPU second | Worker's MB | Edges |\n|---|---|---|---|")
    for first, last in itertools.pairwise(cuts):
        start, end = timeline[first], timeline[last]
        rate = (end["programs"] - start["programs"]) / (end["cpu_seconds"] - start["cpu_seconds"])
        megabytes = max(sample["worker_megabytes"] for sample in timeline[first + 1 : last + 1])
        print(f"| {end['seconds'] / 60:.0f} | {rate:.1f} | {megabytes} | {end['edges']} |")
    print(f"{summary['cpu_seconds']:.0f} CPU seconds; {summary['restarts']} workers were replaced", flush=True)


def check_recovery(event: str, campaign: Path, before: State, restarts: int) -> None:
    wait_until("a new worker", lambda: state_of(campaign).restarts >= restarts)
    programs = state_of(campaign).programs
    wait_until("its programs", lambda: state_of(campaign).programs > programs + 100)
    after = state_of(campaign)
    print(f"{event}: {before} -> {after}", flush=True)
    if not after.keeps(before):
        sys.exit("something was lost")


def fill_disk(campaign: Path, supervisor: subprocess.Popen) -> None:
    """Leaves no free block until the campaign has ended, which it must do with an error of its own."""
    with (campaign / "ballast").open("wb") as ballast:
        size = 0
        while supervisor.poll() is None:
            size += shutil.disk_usage(campaign).free
            with contextlib.suppress(OSError):
                os.posix_fallocate(ballast.fileno(), 0, size)
            size = os.fstat(ballast.fileno()).st_size
            time.sleep(0.1)
    (campaign / "ballast").unlink()
    if supervisor.returncode != 2:
        sys.exit(f"on a full disk the campaign ended with status {supervisor.returncode}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to `misjudge fuzz`.")
    parser.add_argument("campaign", type=Path, help="a new folder on a small file system of its own, such as a tmpfs")
    parser.add_argument("compiler")
    parser.add_argument("--minutes", type=float, default=120, help="before the first kill")
    parser.add_argument("--misjudge", default="misjudge")
    arguments, fuzz_flags = parser.parse_known_args()
    campaign = arguments.campaign
    campaign.mkdir(parents=True)
    if shutil.disk_usage(campaign).total > MOST_BYTES_TO_FILL:
        parser.error(f"{campaign} is on a file system of over 4 GiB, which this would fill")
    flags = ["--no-evidence", "--out", str(campaign), *fuzz_flags]
    command = [arguments.misjudge, "fuzz", arguments.compiler, *flags]
    seconds = arguments.minutes * 60

    with subprocess.Popen(command) as supervisor:
        try:
            wait_until("the start", (campaign / "summary.json").exists, 4 * PATIENCE_SECONDS)
            wait_until("the end", lambda: summary_of(campaign)["seconds"] >= seconds, seconds + PATIENCE_SECONDS)
            print_windows(summary_of(campaign))
            before = state_of(campaign)
            for worker in psutil.Process(supervisor.pid).children():
                worker.kill()
            check_recovery("Killed the workers", campaign, before, before.restarts + 1)
            before, orphans = state_of(campaign), psutil.Process(supervisor.pid).children()
        finally:
            supervisor.kill()
    wait_until("the orphans to end", lambda: not psutil.wait_procs(orphans, timeout=1)[1])

    with subprocess.Popen(command) as supervisor:
        try:
            check_recovery("Killed the supervisor", campaign, before, before.restarts)
            before = state_of(campaign)
            fill_disk(campaign, supervisor)
        finally:
            supervisor.terminate()

    with subprocess.Popen(command) as supervisor:
        try:
            check_recovery("Filled the disk", campaign, before, before.restarts)
        finally:
            supervisor.terminate()


if __name__ == "__main__":
    main()
