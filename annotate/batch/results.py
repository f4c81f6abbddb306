"""The results file. It grows line by line, and a run that is killed goes on from it."""

import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from annotate.batch.lines import Job, Line, is_result_of
from gold_core.errors import InputError


class Results:
    """A file whose first `kept` results stay. The rest of it is not touched until one is added."""

    def __init__(self, out: Path) -> None:
        self.kept = 0
        self.is_touched = False
        self._out = out
        self._kept_bytes = 0
        self._unfinished = _unfinished(out)

    def keep(self, lines: Iterable[Line], job: Job) -> bool:
        """Keep the results that answer the first lines. False if a whole one is left over."""
        lines = iter(lines)
        with self._out.open("rb") as file:
            for written in file:
                if not written.endswith(b"\n"):
                    return _is_cut_off(written)
                if (line := next(lines, None)) is None or not is_result_of(written, line, job):
                    return False
                self.kept += 1
                self._kept_bytes += len(written)
        return True

    def add(self, result: dict[str, Any]) -> None:
        """Write the next result, so that it outlives the process."""
        self.cut()
        with self._out.open("ab") as file:
            text = json.dumps(result, ensure_ascii=False)
            file.write(text.encode(errors="backslashreplace") + b"\n")

    def cut(self) -> None:
        """Cut off what follows the kept results, once. A copy stays until the run has finished."""
        if self.is_touched or _is_stream(self._out):
            return
        self.is_touched = True
        with self._out.open("a+b") as file:
            file.seek(self._kept_bytes)
            if file.readline().endswith(b"\n"):
                number = len(list(self._unfinished.glob("earlier-*"))) + 1
                shutil.copyfile(self._out, self._unfinished / f"earlier-{number}.jsonl")
            file.truncate(self._kept_bytes)


@contextmanager
def results_in(out: Path, job: Job, lines: Iterable[Line], resume: bool) -> Iterator[Results]:
    """The results file, ready for the first line that has no result in it yet.

    While it is unfinished a folder stands beside it, which makes the next run resume unasked.
    """
    results, folder = Results(out), _unfinished(out)
    if _is_stream(out):
        with out.open("ab"):  # a pipe ends when its last writer closes it
            yield results
        return
    was_cut_short, is_finished = folder.is_dir(), False
    lock = _lock(folder)
    try:
        all_fit = results.keep(lines, job) if (resume or was_cut_short) and out.exists() else True
        if resume and not all_fit:
            raise InputError(
                f"Result {results.kept + 1} in {out.name} is of another problem, solver or "
                "setting: choose another --out, or give --force in place of --resume."
            )
        yield results
        results.cut()
        is_finished = True
    finally:
        lock.release()
        if is_finished or not (was_cut_short or results.is_touched):
            shutil.rmtree(folder)


def can_go_on(out: Path, job: Job, lines: Iterable[Line], resume: bool) -> bool:
    """Whether a run is to go on from the file, whose results begin as its own would."""
    results = Results(out)
    is_asked = resume or _unfinished(out).is_dir()
    return is_asked and (results.keep(lines, job) or results.kept > 0)


def _is_cut_off(written: bytes) -> bool:
    """Whether a last line with no end is the start of a result, and not of some other file."""
    try:
        return "fingerprint" in json.loads(written)
    except (ValueError, TypeError):
        return written[:6] in b'{"id":'


def _unfinished(out: Path) -> Path:
    return Path(f"{out.resolve()}.unfinished")


def _is_stream(out: Path) -> bool:
    return out.exists() and not out.is_file()


def _lock(folder: Path) -> FileLock:
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(f"Another batch is writing {folder.stem}.") from None
    return lock
