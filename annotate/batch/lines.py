"""The lines of a batch file, and the result of each."""

import json
import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from io import TextIOWrapper
from pathlib import Path, PureWindowsPath
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict

from annotate.watching import ConsoleWatcher
from gold_core import pipeline
from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.formats.annotation import Lines, Text, plain_errors
from gold_core.formats.logic_forms import from_logic_forms
from gold_core.formats.sources import parse_json
from gold_core.models.errors import ModelUnavailable
from gold_core.models.registry import SYMBOLIC
from gold_core.models.settings import prefix_of
from gold_core.result import Result
from gold_core.vision.image.picture import MAX_BYTES, load_picture

MAX_LINE_LENGTH = 1_000_000

_log = logging.getLogger(__name__)


class Line(NamedTuple):
    """A line that is not blank, numbered as an editor would. An overlong one is cut short."""

    number: int
    text: str


class Job(NamedTuple):
    """What a result depends on besides its line. Pictures are looked for in `folder`."""

    folder: Path
    solver: str = SYMBOLIC
    read_question: bool = False


class ProblemLine(BaseModel):
    """The fields of a line. Any other is left alone."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    image: str | None = None
    diagram: dict[str, Any] | None = None
    text: Text | None = None
    choices: Lines | None = None
    ignore: Lines | None = None
    doubtful_words: Lines | None = None
    marks: Any = None  # other programs' lines may have a field of this name
    solution: list[str | None] | str | None = None

    def image_in(self, folder: Path) -> Path | None:
        """The picture's path, for a file in this folder."""
        return folder / PureWindowsPath(self.image).as_posix() if self.image else None

    def diagram_in(self, folder: Path) -> Diagram | None:
        """The diagram that is given in place of reading the picture."""
        size = _size_of(self.image_in(folder)) if self.diagram else None
        return from_logic_forms(self.diagram, size) if self.diagram else None


Fields = TypeVar("Fields", bound=ProblemLine)


def read_lines(path: Path) -> Iterator[Line]:
    """A file's lines, one at a time, in any of JSON's encodings."""
    try:
        with path.open("rb") as raw:
            file = TextIOWrapper(raw, json.detect_encoding(raw.peek(4)), errors="replace")
            for number, text in enumerate(iter(lambda: file.readline(MAX_LINE_LENGTH + 1), ""), 1):
                rest = text
                while rest and not rest.endswith("\n"):
                    rest = file.readline(MAX_LINE_LENGTH)
                if text.strip():
                    yield Line(number, text.removesuffix("\n"))
    except OSError as error:
        raise InputError(f"{path.name} can't be read: {error.strerror}.") from None


def result_of(line: Line, job: Job) -> dict[str, Any]:
    """A line's result as a JSON object. Whatever goes wrong with this line alone is one too."""
    started = perf_counter()
    try:
        result = _solve(problem_in(line, ProblemLine), job)
    except ModelUnavailable:
        raise
    except InputError as error:
        result = _failure(line, str(error), started)
    except Exception as error:
        _log.exception("Line %d met a fault in GeoGloss.", line.number)
        result = _failure(line, f"GeoGloss failed on it ({type(error).__name__}).", started)
    return result.model_dump(mode="json") | {
        "id": id_of(line),
        "fingerprint": fingerprint(line, job),
    }


def fingerprint(line: Line, job: Job) -> str:
    """A digest of a line, its picture, and the solver with its settings."""
    prefixes = ("GEOGLOSS_WEIGHTS", prefix_of(job.solver))
    settings = [
        (name, value)
        for name, value in sorted(os.environ.items())
        if name.startswith(prefixes) and not name.endswith(("_KEY", "_TIMEOUT"))
    ]
    reading = ["--read-question"] * job.read_question
    digest = sha256(ascii([job.solver, settings, line.text, *reading]).encode())
    with suppress(OSError, ValueError):
        if (image := problem_in(line, ProblemLine).image_in(job.folder)) and image.is_file():
            with image.open("rb") as file:
                digest.update(file.read(MAX_BYTES))
    return digest.hexdigest()[:16]


def is_result_of(written: bytes, line: Line, job: Job) -> bool:
    """Whether a line of a results file answers this line. With no fingerprint, its id decides."""
    try:
        result = json.loads(written)
        if "fingerprint" in result:
            return result["fingerprint"] == fingerprint(line, job)
        return job.solver == SYMBOLIC and "status" in result and result["id"] == id_of(line)
    except (ValueError, TypeError, KeyError):
        return False


def id_of(line: Line) -> Any:
    """A line's id, whatever else is wrong with it."""
    try:
        return _fields(line).get("id")
    except InputError:
        return None


def _fields(line: Line) -> dict[str, Any]:
    if len(line.text) > MAX_LINE_LENGTH:
        raise InputError(f"The line is longer than {MAX_LINE_LENGTH:,} characters.")
    fields = parse_json(line.text, "The line")
    if not isinstance(fields, dict):
        raise InputError("The line is not a JSON object: write one object a line, with no list.")
    return fields


def problem_in(line: Line, fields: type[Fields]) -> Fields:
    """A line's fields, or an `InputError` that names the bad one."""
    with plain_errors():
        problem = fields.model_validate(_fields(line))
    if "\ufffd" in "".join([problem.text or "", *(problem.choices or ()), problem.image or ""]):
        raise InputError("The line holds bytes that are not UTF-8: save the file as UTF-8.")
    return problem


def _solve(problem: ProblemLine, job: Job) -> Result:
    text, choices = problem.text or "", problem.choices or ()
    written = problem.solution
    solution = [line or "" for line in written] if isinstance(written, list) else written
    if not solution and not (text.strip() or job.read_question):
        solution = None
    watcher = None if job.solver == SYMBOLIC else ConsoleWatcher()
    return pipeline.solve(
        problem.image_in(job.folder),
        text,
        choices,
        diagram=problem.diagram_in(job.folder),
        solver=job.solver,
        solution=solution,
        watcher=watcher,
        ignore=problem.ignore or (),
        doubtful_words=problem.doubtful_words or (),
        read_question=job.read_question,
        marks=problem.marks if type(problem.marks) is int and problem.marks > 0 else None,
    )


def _size_of(image: Path | None) -> tuple[int, int] | None:
    """Beside a diagram a picture is not needed, so one that can't be opened is no error."""
    with suppress(InputError):
        return load_picture(image).size if image else None
    return None


def _failure(line: Line, cause: str, started: float) -> Result:
    message = f"Line {line.number}: {cause}".encode(errors="replace").decode()
    return Result(status="error", message=message, seconds=perf_counter() - started)
