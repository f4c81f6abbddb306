"""How soon a server starts, and how much memory it comes to hold."""

import subprocess
import sys
from collections import defaultdict
from itertools import cycle, islice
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
    """Median milliseconds from a launch to its end, or to the page and its first answer.

    `import torch` is timed in turn with them, as a measure of the machine.
    """
    times: dict[str, list[float]] = defaultdict(list)
    for (picture, text), (path, _) in islice(zip(unseen(problems), cycle(problems)), repeats):
        times["import torch"].append(_seconds("-c", "import torch"))
        times["--help"].append(_seconds("-m", "annotate.cli", "--help"))
        times["cold solve"].append(_seconds("-m", "annotate.cli", "solve", path, text))
        started = perf_counter()
        with TemporaryDirectory() as scratch, ServerProcess(Path(scratch)) as server:
            times["page served"].append(perf_counter() - started)
            Visitor(server.url).call("solve", [picture], question=text, choices=[])
            times["first answer"].append(perf_counter() - started)
    medians = {name: median(seconds) for name, seconds in times.items()}
    return {f"{name}, ms": 1000 * seconds for name, seconds in medians.items()} | {
        f"{name} / import torch": medians[name] / medians["import torch"]
        for name in ("cold solve", "first answer")
    }


def _seconds(*arguments: str | Path) -> float:
    started = perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return perf_counter() - started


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
