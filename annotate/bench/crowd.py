"""Many visitors solving and editing at once, with every edit accounted for afterwards."""

import logging
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import numpy as np
import psutil

from annotate.bench.client import Visitor
from annotate.bench.problems import Problems, unseen
from annotate.bench.process import ServerProcess
from annotate.page.calls import Reply, Upload

_EDITS_A_DIAGRAM = 8
_PAUSE_SECONDS = 0.5  # on average, between edits: a quick annotator
_PICTURES_EACH = 100_003


def crowd(problems: Problems, visitors: int = 20, seconds: float = 300) -> dict[str, float]:
    """Run a server with private workspaces under this many visitors, and count what went wrong."""
    with (
        TemporaryDirectory() as scratch,
        ServerProcess(Path(scratch), _hosted(Path(scratch))) as server,
    ):
        scores = visit_together(server.url, problems, visitors, seconds)
        resident = psutil.Process(server.process.pid).memory_info().rss
        return scores | {"tracebacks": server.log.count("Traceback"), "server, MB": resident / 1e6}


def visit_together(url: str, problems: Problems, visitors: int, seconds: float) -> dict[str, float]:
    """Counts and times of visitors who each finish at least one diagram."""
    people = [_Person(url, number) for number in range(visitors)]
    ends = time.monotonic() + seconds
    with ThreadPoolExecutor(visitors) as pool:
        list(pool.map(lambda person: person.work(problems, ends), people))
    scores: dict[str, float] = {
        "errors": sum(person.errors for person in people),
        "diagrams with lost edits": sum(person.lost() for person in people),
        "diagrams crossed": sum(person.crossed() for person in people),
    }
    for handler, name in (("solve", "problems"), ("change", "edits")):
        times = [ms for person in people for called, ms in person.times if called == handler]
        scores[name] = len(times)
        scores[f"{name}, median ms"], scores[f"{name}, 95th percentile ms"] = map(
            float, np.percentile(times or [np.nan], (50, 95))
        )
    return scores


def _hosted(scratch: Path) -> dict[str, str]:
    return {"GEOGLOSS_VISITORS": "1", "GEOGLOSS_BACKUP_FOLDER": str(scratch / "bucket")}


class _Person:
    """Solves a problem, opens it, moves a point about, looks at the answer, and approves."""

    def __init__(self, url: str, number: int) -> None:
        self.errors = 0
        self.times: list[tuple[str, float]] = []
        self._visitor, self._number = Visitor(url), number
        self._chance = random.Random(number)
        self._tokens = map(str, count())
        self._names: set[str] = set()
        self._expected: dict[int, tuple[int, str, float]] = {}  # revision, point, its x

    def work(self, problems: Problems, ends: float) -> None:
        for picture, text in unseen(problems, self._number * _PICTURES_EACH):
            with suppress(RuntimeError, httpx.HTTPError):
                self._correct(picture, text)
            if time.monotonic() > ends:
                return

    def lost(self) -> int:
        """How many diagrams are not as this person's acknowledged edits should have left them."""
        stored = {n: self._visitor.call("open_entry", entry=n)["entry"] for n in self._expected}
        return sum(
            stored[n]["revision"] != revision or abs(_points(stored[n])[point] - x) > 1e-6
            for n, (revision, point, x) in self._expected.items()
        )

    def crossed(self) -> int:
        """How many diagrams are in this person's queue but not theirs, or the other way round."""
        pages = range(self._visitor.call("list_cards")["pages"])
        cards = [card for n in pages for card in self._visitor.call("list_cards", page=n)["cards"]]
        return len(self._names ^ {card["file_name"] for card in cards})

    def _correct(self, picture: Upload, text: str) -> None:
        problem = {"question": text, "choices": []}
        read = self._call("solve", [picture], **problem)["scene"]["diagram"]
        number = self._call("open_in_editor", [picture], diagram=read, **problem)["entry"]
        self._names.add(picture.name)
        entry = self._call("open_entry", entry=number)["entry"]
        (point, x), revision = next(iter(_points(entry).items())), entry["revision"]
        steps = [self._chance.randint(-10, 10) / 10 for _ in range(_EDITS_A_DIAGRAM)]
        edits: list[Reply] = [{"op": "move", "element": point, "dx": dx, "dy": 0} for dx in steps]
        for edit in [*edits, {"op": "state", "state": "approved"}]:
            time.sleep(self._chance.expovariate(1 / _PAUSE_SECONDS))
            token = next(self._tokens)
            self._call("change", entry=number, revision=revision, edit=edit, token=token)
            revision, x = revision + 1, x + edit.get("dx", 0)
            self._expected[number] = (revision, point, x)
        self._call("answer", entry=number)

    def _call(self, handler: str, files: list[Upload] | None = None, **fields: Any) -> Reply:
        started = time.perf_counter()
        try:
            reply = self._visitor.call(handler, files, **fields)
        except (RuntimeError, httpx.HTTPError) as error:
            self.errors += 1
            logging.getLogger(__name__).warning("%s failed: %r", handler, error)
            raise
        self.times.append((handler, 1000 * (time.perf_counter() - started)))
        return reply


def _points(entry: Reply) -> dict[str, float]:
    return {point["id"]: point["x"] for point in entry["scene"]["diagram"]["points"]}
