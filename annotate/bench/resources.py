"""How soon a server starts, and how much memory it comes to hold."""

import subprocess
import sys
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from annotate.bench.client import Visitor
from annotate.bench.problems import Problems, unseen
from annotate.bench.process import ServerProcess

_MB = 10**6


def start_times(problems: Problems, repeats: int = 3) -> dict[str, float]:
    """Median milliseconds from a command's launch to its help, its page and its first answer."""
    helped, served, answered = [], [], []
    for picture, text in islice(unseen(problems), repeats):
        started = perf_counter()
        subprocess.run(
            [sys.executable, "-m", "annotate.cli", "--help"], check=True, capture_output=True
        )
        helped.append(perf_counter() - started)
        started = perf_counter()
        with TemporaryDirectory() as scratch, ServerProcess(Path(scratch)) as server:
            served.append(perf_counter() - started)
            Visitor(server.url).call("solve", [picture], question=text, choices=[])
            answered.append(perf_counter() - started)
    times = {"--help, ms": helped, "page served, ms": served, "first answer, ms": answered}
    return {name: 1000 * median(seconds) for name, seconds in times.items()}


def memory_growth(problems: Problems, count: int = 1000) -> dict[str, float]:
    """The server's resident megabytes as it answers `count` problems with the default solver."""
    marks = {max(1, count * tenths // 10) for tenths in (1, 3, 5, 7, 10)}
    sizes, refused = {}, 0
    with TemporaryDirectory() as scratch, ServerProcess(Path(scratch)) as server:
        visitor, process = Visitor(server.url), psutil.Process(server.process.pid)
        for done, (picture, text) in enumerate(islice(unseen(problems), count), 1):
            try:
                visitor.call("solve", [picture], question=text, choices=[])
            except RuntimeError:
                refused += 1
            sizes[done] = process.memory_info().rss / _MB
    scores = {f"MB after {mark}": sizes[mark] for mark in sorted(marks)}
    return scores | {"MB at most": max(sizes.values()), "problems refused": refused}
