"""Runs a reducer, and records its result's size against the CPU time of its process tree."""

import contextlib
import subprocess
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import psutil

EXTENSIONS = {".kt", ".java", ".groovy", ".scala"}


@dataclass
class Run:
    sizes: list[tuple[float, int]]
    """CPU seconds and the size then, for each change."""
    cpu_seconds: float
    wall_seconds: float
    finished: bool

    @property
    def size(self) -> int:
        return self.sizes[-1][1]

    def seconds_to_reach(self, size: int) -> float | None:
        return next((seconds for seconds, reached in self.sizes if reached <= size), None)


def sources(path: Path) -> list[Path]:
    return sorted(file for file in [path, *path.rglob("*")] if file.suffix in EXTENSIONS and file.is_file())


def size_of(path: Path) -> int:
    """Characters other than white space, so that layout counts for neither reducer."""
    try:
        return sum(len("".join(file.read_text().split())) for file in sources(path))
    except FileNotFoundError:
        return 0


def watch(process: subprocess.Popen, result: Path, budget: float, helpers: Iterable[subprocess.Popen] = ()) -> Run:
    """Ends `process` when it and its helpers have used `budget` CPU seconds."""
    roots = [psutil.Process(each.pid) for each in [process, *helpers]]
    sizes: list[tuple[float, int]] = []
    start, seconds = time.monotonic(), 0.0
    while True:
        # Asked before it is reaped, a process that has ended still has its times.
        finished = roots[0].status() == psutil.STATUS_ZOMBIE
        seconds = max(seconds, sum(map(_cpu_seconds, _tree(roots))))
        size = size_of(result)
        # A file that is being replaced reads as too small, which the next look corrects.
        while size and sizes and sizes[-1][1] < size:
            sizes.pop()
        if size and (not sizes or size < sizes[-1][1]):
            sizes.append((round(seconds, 2), size))
        if finished or seconds >= budget:
            break
        time.sleep(min(0.5, 0.05 + seconds / 100))
    for member in _tree(roots):
        with contextlib.suppress(psutil.NoSuchProcess):
            member.kill()
    for each in [process, *helpers]:
        each.wait()
    return Run(sizes, round(seconds, 1), round(time.monotonic() - start, 1), finished)


def _tree(roots: list[psutil.Process]) -> list[psutil.Process]:
    return [member for root in roots for member in [root, *root.children(recursive=True)]]


def _cpu_seconds(process: psutil.Process) -> float:
    try:
        times = process.cpu_times()
    except psutil.NoSuchProcess:
        return 0.0
    return times.user + times.system + times.children_user + times.children_system
