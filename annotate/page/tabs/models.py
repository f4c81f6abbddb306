"""The language solvers' part of the solving tab."""

from collections.abc import Sequence
from functools import partial
from threading import Event
from typing import Annotated

from PIL import Image
from pydantic import Field

from annotate.page.calls import Reply, Upload
from annotate.page.lanes import QUICK, in_lane
from annotate.page.model_work import ModelWork, Send
from annotate.page.scene import result_view
from annotate.workspace import Workspace
from gold_core import pipeline
from gold_core.diagram import Diagram
from gold_core.diagram.description import describe
from gold_core.errors import InputError
from gold_core.formats.annotation import Lines, Text
from gold_core.models.asking import ask
from gold_core.models.query import Query
from gold_core.models.registry import LanguageSolver, language_solvers, solver_named
from gold_core.models.settings import is_remote
from gold_core.models.watching import Watcher
from gold_core.result import Retrieved
from gold_core.vision.image.picture import load_picture

Share = Annotated[float, Field(ge=0, le=1)]

_WHOLE = (0.0, 0.0, 1.0, 1.0)
_SEEN_SIDE = 1536  # pixels: more than a model looks at, and little to hold while it waits


@in_lane(QUICK)
def solvers(_workspace: Workspace) -> Reply:
    """The language solvers. Which model stands behind each is the operator's business."""
    listed = [
        {"name": name, "is_remote": is_remote(name), **solver._asdict()}
        for name, solver in language_solvers().items()
        if is_remote(name) or not solver.needs_endpoint
    ]
    return {"solvers": listed}


def ask_model(
    _workspace: Workspace,
    solver: Text,
    question: Text,
    choices: Lines,
    files: Annotated[list[Upload], Field(max_length=1)],
    diagram: Diagram | None = None,
    part: tuple[Share, Share, Share, Share] = _WHOLE,
    corrected: bool = False,
    ignore: Lines = (),
    doubtful: Lines = (),
) -> ModelWork:
    """Put the problem that the page shows to a model. `part` is the figure's box in the picture.

    The symbolic result is found again as the page found it, and never taken from the browser.
    """
    if (model := solver_named(solver)) is None or not question.strip():
        raise InputError("Type a question, and choose a language solver.")
    _, symbolic = pipeline.read_and_solve(
        None,
        question,
        choices,
        diagram,
        ignore=ignore,
        doubtful_words=doubtful,
        is_corrected=corrected,
    )
    if symbolic.status == "error" and not model.sees_picture:
        raise InputError(symbolic.message)
    picture = _part_of(load_picture(files[0].data), part) if files else None
    description = describe(diagram, question) if diagram else ""
    problem = Query(question, tuple(choices), picture, diagram, description, symbolic)
    return ModelWork(partial(_answer, model, problem), is_remote(solver))


def _part_of(picture: Image.Image, part: Sequence[float]) -> Image.Image:
    left, top, right, bottom = (
        round(share * side) for share, side in zip(part, picture.size * 2, strict=True)
    )
    if right <= left or bottom <= top:
        raise InputError("The crop holds nothing of the picture.")
    picture = picture.crop((left, top, right, bottom))
    picture.thumbnail((_SEEN_SIDE, _SEEN_SIDE))
    return picture


def _answer(model: LanguageSolver, problem: Query, send: Send, stop: Event) -> Reply:
    return {"result": result_view(ask(model, problem, _PageWatcher(send, stop)))}


class _PageWatcher(Watcher):
    def __init__(self, send: Send, stop: Event) -> None:
        super().__init__(stop)
        self._send = send

    def on_progress(self, doing: str, share: float | None = None) -> None:
        self._send({"doing": doing, "share": share})

    def on_text(self, piece: str) -> None:
        self._send({"text": piece})

    def on_retrieved(self, examples: Sequence[Retrieved]) -> None:
        self._send({"retrieved": [example.model_dump() for example in examples]})
