"""The lines of a batch file, and the result of each."""

import json
import logging
from collections.abc import Iterator
from io import TextIOWrapper
from pathlib import Path, PureWindowsPath
from time import perf_counter
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from gold_core import pipeline
from gold_core.errors import InputError
from gold_core.formats.annotation import Lines, Text, plain_errors
from gold_core.formats.logic_forms import from_logic_forms
from gold_core.formats.sources import parse_json
from gold_core.result import Result

MAX_LINE_LENGTH = 1_000_000

_log = logging.getLogger(__name__)


class Line(NamedTuple):
    """A line that is not blank, numbered as an editor would. An overlong one is cut short."""

    number: int
    text: str


class _Problem(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    image: str | None = None
    diagram: dict[str, Any] | None = None
    text: Text | None = None
    choices: Lines | None = None
    solution: list[str | None] | str | None = None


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


def result_of(line: Line, folder: Path, solver: str) -> dict[str, Any]:
    """A line's result as a JSON object. Whatever goes wrong is a result too."""
    started, fields = perf_counter(), {}
    try:
        fields = _fields(line)
        result = _solve(fields, folder, solver)
    except InputError as error:
        result = _failure(line, str(error), started)
    except Exception as error:
        _log.exception("Line %d met a fault in GeoGloss.", line.number)
        result = _failure(line, f"GeoGloss failed on it ({type(error).__name__}).", started)
    return result.model_dump(mode="json") | {"id": fields.get("id")}


def _fields(line: Line) -> dict[str, Any]:
    if len(line.text) > MAX_LINE_LENGTH:
        raise InputError(f"The line is longer than {MAX_LINE_LENGTH:,} characters.")
    fields = parse_json(line.text, "The line")
    if not isinstance(fields, dict):
        raise InputError("The line is not a JSON object.")
    return fields


def _solve(fields: dict[str, Any], folder: Path, solver: str) -> Result:
    with plain_errors():
        problem = _Problem.model_validate(fields)
    text, choices = problem.text or "", problem.choices or ()
    if "\ufffd" in "".join([text, *choices, problem.image or ""]):
        raise InputError("The line holds bytes that are not UTF-8: save the file as UTF-8.")
    image = folder / PureWindowsPath(problem.image).as_posix() if problem.image else None
    diagram = from_logic_forms(problem.diagram) if problem.diagram else None
    written = problem.solution
    solution = [line or "" for line in written] if isinstance(written, list) else written
    if not solution and not text.strip():
        solution = None
    return pipeline.solve(image, text, choices, diagram=diagram, solver=solver, solution=solution)


def _failure(line: Line, cause: str, started: float) -> Result:
    message = f"Line {line.number}: {cause}".encode(errors="replace").decode()
    return Result(status="error", message=message, seconds=perf_counter() - started)
