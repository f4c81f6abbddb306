"""The named routes for other programs, which Gradio also offers as MCP tools.

They reach no workspace and store nothing. Their docstrings are what clients and MCP hosts read.
"""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import Any, TypeVar

import gradio as gr
from gradio import FileData
from pydantic import BaseModel, ConfigDict

from annotate.page import reading
from annotate.page.api_files import leave_files_alone, picture_bytes
from annotate.page.calls import Reply, replying
from annotate.page.lanes import MODELS, SOLVING, Busy, Lane
from annotate.page.model_work import ModelWork, Send
from gold_core import pipeline
from gold_core.diagram import Diagram
from gold_core.diagram.description import describe
from gold_core.formats.annotation import Lines, Text
from gold_core.formats.logic_forms import from_logic_forms, to_logic_forms
from gold_core.models.registry import solver_named
from gold_core.models.settings import is_remote
from gold_core.models.watching import Watcher
from gold_core.vision.image.picture import load_picture

T = TypeVar("T")

UPLOADS_KEPT = (30, 270)  # seconds between Gradio's sweeps, and the age that they delete
MAX_WAITING = 64
_AT_ONCE = 8  # for each route: more than the models' lane holds, so that it can't block the rest
_NO_FILE: Any = None  # Gradio's MCP server takes `FileData | None` for no file at all


def offer(page: gr.Blocks) -> None:
    """Add the routes to the open `page`."""
    for route in (parse, solve, check):
        event = gr.api(route, api_name=route.__name__, concurrency_limit=_AT_ONCE)
        leave_files_alone(page.fns[event["id"]].inputs)
    page.queue(max_size=MAX_WAITING, api_open=False)


async def parse(image: FileData) -> dict:
    """Read a geometry diagram: its points, lines, circles, labels and marks, and their relations.

    Args:
        image: A picture of one figure.

    Returns:
        The description in sentences, the diagram as logic forms, and the full record.
    """
    return await _in(SOLVING, partial(_parse, await _fetched(image)))


async def solve(
    image: FileData = _NO_FILE,
    text: str = "",
    choices: list[str] | None = None,
    solver: str = "symbolic",
    diagram: dict | None = None,
    ignore: list[str] | None = None,
) -> dict:
    """Solve a geometry problem step by step. Rely on the answer only as far as its status says.

    Args:
        image: A picture of the problem's figure, if it has one.
        text: The question in plain words, such as "Find x."
        choices: The choices of a multiple-choice question.
        solver: symbolic, or one of the language solvers t5, llm, llava and assisted.
        diagram: Logic forms as parse gives them, to use in place of reading the picture.
        ignore: Words of the question that were listed as unread, and that don't matter.

    Returns:
        The result, with status, value, unit, answer, parts, choice, steps, program and message.
    """
    fields = {"text": text, "choices": choices, "solver": solver, "diagram": diagram}
    fields["ignore"] = ignore
    outcome = await _in(SOLVING, partial(_solve, await _fetched(image), fields))
    if not isinstance(outcome, ModelWork):
        return outcome
    stop = Event()
    try:
        return await _in(MODELS, partial(outcome.run, lambda _update: None, stop))
    finally:
        stop.set()


async def check(
    image: FileData = _NO_FILE,
    text: str = "",
    solution: str = "",
    choices: list[str] | None = None,
    key: str = "",
    ignore: list[str] | None = None,
) -> dict:
    """Check a student's solution to a geometry problem, line by line.

    Args:
        image: A picture of the problem's figure, if it has one.
        text: The question in plain words.
        solution: The student's working, one step a line.
        choices: The choices of a multiple-choice question.
        key: The teacher's own answer, if there is one.
        ignore: Words of the question that were listed as unread, and that don't matter.

    Returns:
        The problem's result. Its check has a verdict for each line, the first error, and marks.
    """
    fields = {"text": text, "choices": choices, "solution": solution, "key": key, "ignore": ignore}
    return await _in(SOLVING, partial(_check, await _fetched(image), fields))


class _Request(BaseModel):
    """Gradio hands over whatever JSON was sent."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: Text | None
    choices: Lines | None
    solver: Text = "symbolic"
    diagram: dict[str, Any] | None = None
    solution: str | list[str] = ""
    key: Text = ""
    ignore: Lines | None = None


def _parse(data: bytes | None) -> Reply:
    diagram = reading.read(load_picture(data or b""))
    return {
        "description": describe(diagram),
        "diagram": to_logic_forms(diagram),
        "record": diagram.model_dump(mode="json"),
    }


def _solve(data: bytes | None, fields: Reply) -> Reply | ModelWork:
    problem = _Request.model_validate(fields)
    if solver_named(problem.solver):
        return ModelWork(partial(_ask_model, data, problem), is_remote(problem.solver))
    diagram = from_logic_forms(problem.diagram) if problem.diagram else _read(data)
    result = pipeline.solve(
        None,
        problem.text or "",
        problem.choices or (),
        diagram=diagram,
        ignore=problem.ignore or (),
    )
    return result.model_dump(mode="json")


def _ask_model(data: bytes | None, problem: _Request, _send: Send, stop: Event) -> Reply:
    diagram = from_logic_forms(problem.diagram) if problem.diagram else None
    asked = (data, problem.text or "", problem.choices or ())
    result = pipeline.solve(
        *asked,
        diagram=diagram,
        solver=problem.solver,
        watcher=Watcher(stop),
        ignore=problem.ignore or (),
    )
    return result.model_dump(mode="json")


def _check(data: bytes | None, fields: Reply) -> Reply:
    problem = _Request.model_validate(fields)
    asked = (None, problem.text or "", problem.choices or ())
    checker = pipeline.checker_for(
        *asked, diagram=_read(data), key=problem.key, ignore=problem.ignore or ()
    )
    result = checker.result.model_copy(update={"check": checker.check(problem.solution)})
    return result.model_dump(mode="json")


def _read(data: bytes | None) -> Diagram | None:
    return None if data is None else reading.read(load_picture(data))


async def _fetched(image: object) -> bytes | None:
    return None if image is None else await picture_bytes(image)


async def _in(lane: Lane, work: Callable[[], T]) -> T:
    """The work's outcome. A refusal reaches the client as an error with its message."""
    try:
        outcome = await lane.run(partial(replying, work))
    except Busy as busy:
        outcome = {"error": str(busy)}
    if isinstance(outcome, dict) and "error" in outcome:
        raise gr.Error(outcome["error"], print_exception=False)
    return outcome  # type: ignore[return-value]
