"""The solving tab: a picture and a question in, the reading and the answer out."""

import json
from base64 import b64encode
from dataclasses import dataclass
from functools import cache
from io import BytesIO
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
from gold_core.vision.picture import load_picture

Turns = Annotated[int, Field(ge=0, le=3)]
OneFile = Annotated[list[Upload], Field(max_length=1)]


@in_lane(QUICK)
def examples(_workspace: Workspace) -> Reply:
    """The problems that the project drew, each with its picture's bytes."""
    return {"examples": _examples()}


def solve(
    workspace: Workspace,
    files: OneFile,
    question: str,
    choices: list[str],
    turns: Turns = 0,
    crop: Box | None = None,
) -> Reply:
    """Read and answer. What was done before a refusal is sent with it, to be cropped or edited."""
    reply: Reply = {}
    try:
        diagram, entry = None, None
        if files:
            source = _Source.of(files[0], turns)
            reply["picture"] = picture_view(source.picture)
            entry = None if crop else worked_on(workspace, source.data)
            diagram = entry.diagram if entry else reading.read(source.picture, crop)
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
    turns: Turns = 0,
    crop: Box | None = None,
    diagram: Diagram | None = None,
) -> Reply:
    """Put the problem in the workspace. `diagram` is the reading that the page shows."""
    source = _Source.of(files[0], turns)
    entry = workspace.add_picture(source.name, source.data, diagram, question, choices)
    if crop and diagram and diagram != entry.diagram:
        entry = workspace.save(entry.id, entry.revision, diagram=diagram)
    if question.strip() and (question, tuple(choices)) != (entry.question, entry.choices):
        workspace.save(entry.id, entry.revision, question=question, choices=choices, facts=None)
    return {"entry": entry.id}


@dataclass(frozen=True)
class _Source:
    """An upload as the person has turned it. A turned picture is a new file."""

    name: str
    data: bytes
    picture: Image.Image

    @classmethod
    def of(cls, upload: Upload, turns: int) -> "_Source":
        picture = load_picture(upload.data)
        if not turns:
            return cls(upload.name, upload.data, picture)
        picture = picture.rotate(-90 * turns, expand=True)
        picture.save(turned := BytesIO(), "PNG", compress_level=1)
        return cls(f"{PurePosixPath(upload.name).stem}-turned.png", turned.getvalue(), picture)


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
