"""From a picture and a question to a result."""

from collections.abc import Sequence
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

from gold_core import reasoning
from gold_core.diagram import Diagram
from gold_core.diagram.description import describe
from gold_core.errors import InputError
from gold_core.formats.logic_forms import to_logic_forms
from gold_core.rereading import rereadings
from gold_core.result import Result
from gold_core.vision.picture import PictureSource, load_picture

if TYPE_CHECKING:
    from gold_core.vision.parser import Parser

SOLVERS = ("symbolic",)
_REREADINGS = 5
_REREADING_SECONDS = 1.0
_ONLY_PARSED = "No question was given, so the diagram was only parsed."


def parse(image: PictureSource, weights: Path | None = None) -> Diagram:
    """Read a figure. `weights` is a folder that `geogloss train` wrote."""
    picture = load_picture(image)
    return _parser(weights).parse(picture)


def _parser(weights: Path | None) -> "Parser":
    from gold_core.vision.parser import load_parser  # imports torch

    return load_parser(weights)


def solve(
    image: PictureSource | None = None,
    text: str = "",
    choices: Sequence[str] = (),
    *,
    diagram: Diagram | None = None,
    solver: str = "symbolic",
) -> Result:
    """Answer a question about a picture, or about a diagram that is already read."""
    return read_and_solve(image, text, choices, diagram=diagram, solver=solver)[1]


def read_and_solve(
    image: PictureSource | None = None,
    text: str = "",
    choices: Sequence[str] = (),
    *,
    diagram: Diagram | None = None,
    solver: str = "symbolic",
) -> tuple[Diagram | None, Result]:
    """As `solve`, giving the diagram that the result rests on too."""
    if solver not in SOLVERS:
        raise InputError(f"There is no solver {solver!r}: choose {', '.join(SOLVERS)}.")
    if image is None and diagram is None and not text.strip():
        raise InputError("There is neither a picture nor a question.")
    started = perf_counter()
    if diagram is None and image is not None:
        picture = load_picture(image)
        loading = perf_counter()
        _parser(None)
        started += perf_counter() - loading  # start-up is no part of a problem's time
        diagram = parse(picture)
    if text.strip():
        diagram, result = _answer(diagram, text, choices)
    else:
        result = Result(status="unsolved", message=_ONLY_PARSED)
    if diagram is not None:
        read = {"description": describe(diagram, text), "diagram": to_logic_forms(diagram, text)}
        result = result.model_copy(update=read)
    return diagram, result.model_copy(update={"seconds": perf_counter() - started})


def _answer(
    diagram: Diagram | None, text: str, choices: Sequence[str]
) -> tuple[Diagram | None, Result]:
    """Solve, and fall back on the next most likely readings. The choices never steer this."""
    result = reasoning.solve(diagram, text, choices)
    if diagram is None or result.status not in ("contradictory", "undetermined"):
        return diagram, result
    for rereading in rereadings(diagram, text)[:_REREADINGS]:
        second = reasoning.solve(rereading.diagram, text, choices, seconds=_REREADING_SECONDS)
        if second.status in ("verified", "computed"):
            notice = (
                f"As first read, the figure left the problem {result.status}. {rereading.change} "
                "Check that against the picture."
            )
            message = f"{notice} {second.message}".strip()
            return rereading.diagram, second.model_copy(update={"message": message})
    return diagram, result
