"""The figure of the page's current problem, found in one way for every tab."""

from dataclasses import asdict, dataclass
from typing import Annotated

from PIL import Image
from pydantic import Field

from annotate.edits.facts import is_same_question
from annotate.page import reading
from annotate.page.calls import Reply, Upload
from annotate.page.scene import picture_view, scene, text_of
from annotate.workspace import Entry, Workspace
from annotate.workspace.pictures import content_hash
from gold_core.diagram.record import Box, Diagram
from gold_core.errors import InputError
from gold_core.vision.image.picture import load_picture
from gold_core.vision.page.sheet import Sheet
from gold_core.vision.page.turning import Move, turned_diagram

Turns = Annotated[int, Field(ge=0, le=3)]
OneFile = Annotated[list[Upload], Field(max_length=1)]

_SHOWN_SIDE = 2400  # a larger photo is shrunk before it is turned


@dataclass(frozen=True)
class Figure:
    """A diagram as the page shows it, with its `entry` if it was taken from the workspace."""

    diagram: Diagram | None = None
    entry: Entry | None = None

    @property
    def is_corrected(self) -> bool:
        """Whether a person has looked it over, so that no other reading of it is tried."""
        return self.entry is not None and _is_worked_on(self.entry)

    def facts_for(self, question: str) -> tuple[str, ...] | None:
        """The facts that a person has put in the place of this question, if any."""
        if self.entry and is_same_question(self.entry.question, question):
            return self.entry.facts
        return None

    def text_for(self, question: str) -> str:
        """What the solver is asked."""
        return (
            question if not self.entry or self.facts_for(question) is None else text_of(self.entry)
        )


def upload_of(workspace: Workspace, files: list[Upload], entry: int | None) -> Upload | None:
    """The problem's picture: the one that was sent, or else that of its entry."""
    if files or entry is None:
        return next(iter(files), None)
    found = workspace.get(entry)
    try:
        return Upload(found.file_name, found.picture.read_bytes())
    except OSError:
        raise InputError(f"The workspace has lost the picture of {found.file_name}.") from None


def read_figure(
    workspace: Workspace,
    files: list[Upload],
    entry: int | None,
    turns: int | None,
    crop: Box | None,
    reply: Reply,
) -> Figure:
    """Read the figure, and put in `reply` what shows it, as far as that gets before a refusal.

    The reply shows the picture after `turns`, and all positions are in those pixels. Without
    `turns` or `crop`, they are proposed.
    """
    if (upload := upload_of(workspace, files, entry)) is None:
        return Figure()
    picture = load_picture(upload.data)
    sheet = reading.sheet_of(picture, turns)
    stored = stored_entry(
        workspace, upload.data, named(files, entry, turns, crop), sheet.turns, crop
    )
    if not crop and not (stored and stored.diagram):
        crop = proposed(sheet)
    reply |= _sheet_view(picture, sheet, crop)
    reply["digest"] = content_hash(upload.data)
    reply["stored"] = stored and stored.model_dump(
        mode="json", include={"id", "revision", "question", "choices", "facts"}
    )
    if stored and stored.diagram:
        figure = Figure(turned_diagram(stored.diagram, sheet.turns), stored)
    else:
        figure = Figure(read_part(picture, sheet, crop))
    if figure.diagram:
        reply |= {"scene": scene(figure.diagram), "corrected": figure.is_corrected}
    return figure


def named(
    files: list[Upload], entry: int | None, turns: int | None, crop: Box | None
) -> int | None:
    """The entry whose reading is asked for. A turned or cropped one lends only its picture."""
    return entry if files or not (turns or crop) else None


def stored_entry(
    workspace: Workspace, data: bytes, entry: int | None, turns: int, crop: Box | None
) -> Entry | None:
    """The entry of this part of a picture: the named one, or one that a person corrected."""
    fitting = [
        found
        for found in workspace.find_all(data)
        if (found.id == entry or _is_worked_on(found)) and shows(found, turns, crop)
    ]
    return max(fitting, key=lambda one: (_is_worked_on(one), one.id == entry), default=None)


def shows(entry: Entry, turns: int, crop: Box | None) -> bool:
    """Whether a crop of the turned picture holds most of an entry's points."""
    if not crop or not entry.diagram:
        return True
    points = turned_diagram(entry.diagram, turns).points
    inside = [crop[0] <= p.x <= crop[2] and crop[1] <= p.y <= crop[3] for p in points]
    return sum(inside) >= 0.8 * len(inside)


def proposed(sheet: Sheet) -> Box | None:
    """The box of a page's likeliest figure."""
    return next((proposal.box for proposal in sheet.proposals), None)


def turned_view(picture: Image.Image, turns: int) -> Reply:
    """A picture as the browser shows it after some quarter turns."""
    shown = picture.reduce(max(1, max(picture.size) // _SHOWN_SIDE))
    width, height = Move.turning(picture.size, turns).size
    return picture_view(shown.rotate(-90 * turns, expand=True)) | {"width": width, "height": height}


def read_part(picture: Image.Image, sheet: Sheet, crop: Box | None) -> Diagram | None:
    """The figure as read. A page of text needs none, since its question may do without."""
    try:
        return reading.read_part(picture, sheet, crop)
    except InputError:
        if crop or not sheet.question_for(None).text:
            raise
        return None


def _is_worked_on(entry: Entry) -> bool:
    return entry.is_corrected or entry.facts is not None


def _sheet_view(picture: Image.Image, sheet: Sheet, crop: Box | None) -> Reply:
    return {
        "picture": turned_view(picture, sheet.turns),
        "turns": sheet.turns,
        "crop": crop,
        "figures": [proposal.box for proposal in sheet.proposals if proposal.box],
        "problems": sheet.problems,
        "asked": asdict(sheet.question_for(crop)),
    }
