"""The solving tab: a picture and a question in, the reading and the answer out."""

import json
from base64 import b64encode
from contextlib import suppress
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from annotate.edits.facts import is_same_question
from annotate.page import figures, reading
from annotate.page.calls import Reply
from annotate.page.figures import Figure, OneFile, Turns
from annotate.page.lanes import QUICK, in_lane
from annotate.page.scene import result_view, scene
from annotate.page.tabs.models import ask_model, solvers
from annotate.page.tabs.worksheet import open_worksheet
from annotate.workspace import Entry, Workspace
from annotate.workspace.store import Changes
from gold_core import pipeline
from gold_core.assets import ASSETS
from gold_core.diagram.record import Box, Diagram
from gold_core.errors import InputError
from gold_core.formats.annotation import Annotation, Lines
from gold_core.vision.image.picture import load_picture
from gold_core.vision.page.turning import turned_diagram

_FACTS_DROPPED = "The question has changed, so its facts were read afresh. Undo brings back yours."


@in_lane(QUICK)
def examples(_workspace: Workspace) -> Reply:
    """The problems that the project drew, each with its picture's bytes."""
    return {"examples": _examples()}


def solve(
    workspace: Workspace,
    files: OneFile,
    question: str,
    choices: list[str],
    entry: int | None = None,
    turns: Turns | None = None,
    crop: Box | None = None,
    ignore: Lines = (),
    doubtful: Lines = (),
) -> Reply:
    """Read and answer. What was done before a refusal is sent with it, to be cropped or edited."""
    reply: Reply = {}
    try:
        figure = figures.read_figure(workspace, files, entry, turns, crop, reply)
        if question.strip() or not reply:
            reply |= _answer(figure, question, choices, ignore, doubtful)
    except InputError as error:
        reply["error"] = str(error)
    return reply


def open_in_editor(
    workspace: Workspace,
    files: OneFile,
    question: str | None = None,
    choices: list[str] | None = None,
    entry: int | None = None,
    turns: Turns | None = None,
    crop: Box | None = None,
    diagram: Diagram | None = None,
) -> Reply:
    """Store the file as it came, with `diagram`, the reading that the page shows, turned back.

    Without `diagram` the picture is read here. Without `question` or `choices`, the stored stay.
    """
    if (upload := figures.upload_of(workspace, files, entry)) is None:
        raise InputError("There is no picture to open.")
    name, data = upload
    named = figures.named(files, entry, turns, crop)
    stored = figures.stored_entry(workspace, data, named, turns or 0, crop)
    if stored is None:
        if diagram is None:
            picture = load_picture(data)
            sheet = reading.sheet_of(picture, turns)
            turns, crop = sheet.turns, crop or figures.proposed(sheet)
            with suppress(InputError):  # a picture with no figure can be drawn in
                diagram = figures.read_part(picture, sheet, crop)
        unturned = diagram and turned_diagram(diagram, -(turns or 0))
        asked = {"question": question or "", "choices": choices or ()}
        first = Annotation.model_validate({"file_name": name, "prediction": unturned, **asked})
        stored = _entry_for(workspace, first, data, turns or 0, crop)
    changes = _changes(stored, question, choices)
    if changes:
        workspace.save(stored.id, stored.revision, **changes)
    is_dropped = "facts" in changes and stored.facts is not None
    return {"entry": stored.id} | ({"notice": _FACTS_DROPPED} if is_dropped else {})


def _entry_for(
    workspace: Workspace, first: Annotation, data: bytes, turns: int, crop: Box | None
) -> Entry:
    """The entry that takes a reading. Work on another figure of the sheet stays as it is."""
    name = first.file_name
    entry = workspace.add_picture(name, data, first.prediction, first.question, first.choices)
    if not crop or figures.shows(entry, turns, crop):
        return entry
    path = PurePosixPath(name)
    name = f"{path.stem}-at-{crop[0]:.0f}-{crop[1]:.0f}{path.suffix}"
    return workspace.add(first.model_copy(update={"file_name": name}), data)[0]


def _changes(entry: Entry, question: str | None, choices: list[str] | None) -> Changes:
    changes: Changes = {}
    if question and question.strip() and not is_same_question(question, entry.question):
        changes |= {"question": question, "facts": None}
    if choices is not None and tuple(choices) != entry.choices:
        changes["choices"] = choices
    return changes


def _answer(
    figure: Figure, question: str, choices: list[str], ignore: Lines, doubtful: Lines
) -> Reply:
    diagram, text = figure.diagram, figure.text_for(question)
    used, result = pipeline.read_and_solve(
        None,
        text,
        choices,
        diagram,
        ignore=ignore,
        doubtful_words=doubtful,
        is_corrected=figure.is_corrected,
    )
    return {
        "question": text,
        "facts": figure.facts_for(question),
        "result": result_view(result),
        "reread": used is not diagram,
        "scene": used and scene(used, text),
        "drawn": result.drawing and scene(result.drawing),
    }


@cache
def _examples() -> list[dict[str, Any]]:
    folder = ASSETS / "examples"
    listed = json.loads((folder / "examples.json").read_text(encoding="utf-8"))
    return [
        {**example, "data": b64encode((folder / example["image"]).read_bytes()).decode()}
        for example in listed
    ]


HANDLERS = (examples, solve, open_in_editor, open_worksheet, solvers, ask_model)
