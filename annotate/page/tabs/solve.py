"""The solving tab: a picture and a question in, the reading and the answer out."""

import json
from base64 import b64encode
from dataclasses import asdict
from functools import cache
from pathlib import PurePosixPath
from typing import Annotated, Any

from PIL import Image
from pydantic import Field

from annotate.page import reading
from annotate.page.calls import Reply, Upload
from annotate.page.lanes import QUICK, in_lane
from annotate.page.scene import picture_view, result_view, scene, text_of
from annotate.page.tabs.models import ask_model, solvers
from annotate.workspace import Entry, Workspace
from gold_core import pipeline, reasoning
from gold_core.assets import ASSETS
from gold_core.diagram.record import Box, Diagram
from gold_core.errors import InputError
from gold_core.formats.annotation import Annotation
from gold_core.vision.image.picture import load_picture
from gold_core.vision.page.sheet import Sheet
from gold_core.vision.page.turning import Move, turned_diagram

Turns = Annotated[int, Field(ge=0, le=3)]
OneFile = Annotated[list[Upload], Field(max_length=1)]

_SHOWN_SIDE = 2400  # a larger photo is shrunk before it is turned


@in_lane(QUICK)
def examples(_workspace: Workspace) -> Reply:
    """The problems that the project drew, each with its picture's bytes."""
    return {"examples": _examples()}


def solve(
    workspace: Workspace,
    files: OneFile,
    question: str,
    choices: list[str],
    turns: Turns | None = None,
    crop: Box | None = None,
) -> Reply:
    """Read and answer. What was done before a refusal is sent with it, to be cropped or edited.

    The reply shows the picture after `turns`, and all positions are in those pixels. Without
    `turns` or `crop`, they are proposed.
    """
    reply: Reply = {}
    try:
        diagram, entry = None, None
        if files:
            picture = load_picture(files[0].data)
            sheet = reading.sheet_of(picture, turns)
            entry, diagram = _correction(workspace, files[0].data, sheet.turns, crop)
            if not crop and not entry and sheet.proposals:
                crop = sheet.proposals[0].box
            reply |= _sheet_view(picture, sheet, crop)
            diagram = diagram if entry else _figure(picture, sheet, crop)
        if diagram:
            reply |= {"scene": scene(diagram, question), "corrected": entry is not None}
        if question.strip() or not files:
            reply |= _answer(diagram, entry, question, choices)
    except InputError as error:
        reply["error"] = str(error)
    return reply


def open_in_editor(
    workspace: Workspace,
    files: Annotated[OneFile, Field(min_length=1)],
    question: str,
    choices: list[str],
    turns: Turns | None = None,
    crop: Box | None = None,
    diagram: Diagram | None = None,
) -> Reply:
    """Store the file as it came, with `diagram`, the reading that the page shows, turned back."""
    (name, data), turns = files[0], turns or 0
    if diagram:
        diagram = turned_diagram(diagram, -turns)
    entry, _ = _correction(workspace, data, turns, crop)
    entry = entry or workspace.add_picture(name, data, diagram, question, choices)
    if crop and entry.diagram and not _lies_in(turned_diagram(entry.diagram, turns), crop):
        path = PurePosixPath(name)  # work on another figure of the sheet stays as it is
        name = f"{path.stem}-at-{crop[0]:.0f}-{crop[1]:.0f}{path.suffix}"
        entry, _ = workspace.add(Annotation(file_name=name, prediction=diagram), data)
    if question.strip() and (question, tuple(choices)) != (entry.question, entry.choices):
        workspace.save(entry.id, entry.revision, question=question, choices=choices, facts=None)
    return {"entry": entry.id}


def _sheet_view(picture: Image.Image, sheet: Sheet, crop: Box | None) -> Reply:
    shown = picture.reduce(max(1, max(picture.size) // _SHOWN_SIDE))
    width, height = Move.turning(picture.size, sheet.turns).size
    view = picture_view(shown.rotate(-90 * sheet.turns, expand=True))
    return {
        "picture": view | {"width": width, "height": height},
        "turns": sheet.turns,
        "crop": crop,
        "figures": [proposal.box for proposal in sheet.proposals if proposal.box],
        "asked": asdict(sheet.question_for(crop)),
    }


def _figure(picture: Image.Image, sheet: Sheet, crop: Box | None) -> Diagram | None:
    """The figure as read. A page of text needs none, since its question may do without."""
    try:
        return reading.read_part(picture, sheet, crop)
    except InputError:
        if crop or not sheet.question_for(None).text:
            raise
        return None


def _correction(
    workspace: Workspace, data: bytes, turns: int, crop: Box | None
) -> tuple[Entry | None, Diagram | None]:
    """A person's work on a picture, with its diagram turned, unless the crop leaves that out."""
    if (entry := worked_on(workspace, data)) is None or entry.diagram is None:
        return None, None
    diagram = turned_diagram(entry.diagram, turns)
    return (None, None) if crop and not _lies_in(diagram, crop) else (entry, diagram)


def _lies_in(diagram: Diagram, box: Box) -> bool:
    """Whether a box holds most of a diagram's points."""
    inside = [box[0] <= p.x <= box[2] and box[1] <= p.y <= box[3] for p in diagram.points]
    return sum(inside) >= 0.8 * len(inside)


def worked_on(workspace: Workspace, data: bytes) -> Entry | None:
    """The entry of a picture whose diagram or facts a person has corrected."""
    entry = workspace.find(data)
    return entry if entry and (entry.is_corrected or entry.facts is not None) else None


def _answer(diagram: Diagram | None, entry: Entry | None, text: str, choices: list[str]) -> Reply:
    """Other readings are tried only of a diagram that no person has looked over."""
    if entry and entry.question == text:
        text = text_of(entry)
    if entry:
        used, result = diagram, reasoning.solve(diagram, text, choices)
    else:
        used, result = pipeline.read_and_solve(text=text, choices=choices, diagram=diagram)
    reply = {"question": text, "result": result_view(result), "reread": used is not diagram}
    return reply | {"scene": used and scene(used, text)}


@cache
def _examples() -> list[dict[str, Any]]:
    folder = ASSETS / "examples"
    listed = json.loads((folder / "examples.json").read_text(encoding="utf-8"))
    return [
        {**example, "data": b64encode((folder / example["image"]).read_bytes()).decode()}
        for example in listed
    ]


HANDLERS = (examples, solve, open_in_editor, solvers, ask_model)
