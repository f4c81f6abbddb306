"""Running the parser for the page: a few at a time, and once for each picture."""

from collections import OrderedDict
from contextlib import suppress
from hashlib import sha256
from threading import BoundedSemaphore, Lock

from PIL import Image

import gold_core
from annotate.workspace import Entry, Workspace
from gold_core.diagram.record import Box, Diagram
from gold_core.errors import InputError
from gold_core.vision.picture import load_picture

# Parsing and solving take a turn here, which leaves the server's other threads to the edits.
HEAVY_WORK = BoundedSemaphore(2)

_KEPT = 32
_recent: OrderedDict[tuple[bytes, tuple[int, int]], Diagram] = OrderedDict()
_recent_lock = Lock()


def warm_up() -> None:
    """Load the weights before the first visitor needs them."""
    with suppress(InputError):
        _load_weights()


def read(picture: Image.Image, crop: Box | None = None) -> Diagram:
    """The diagram in a picture or in one part of it, in the pixels of the whole."""
    if crop is None:
        return _parse(picture)
    left, top = max(0, round(crop[0])), max(0, round(crop[1]))
    right, bottom = min(picture.width, round(crop[2])), min(picture.height, round(crop[3]))
    if right <= left or bottom <= top:
        raise InputError("The crop holds nothing of the picture.")
    part = _parse(picture.crop((left, top, right, bottom)))
    return _shifted(part, left, top).replace(width=picture.width, height=picture.height)


def with_diagram(workspace: Workspace, entry: Entry) -> Entry:
    """The entry, read if it wasn't. Where no figure is found it gets an empty one to draw in."""
    if entry.diagram:
        return entry
    picture = load_picture(entry.picture)
    _load_weights()  # unusable weights must not pass for a picture with no figure
    try:
        prediction = read(picture)
    except InputError:
        prediction = Diagram(width=picture.width, height=picture.height)
    return workspace.set_prediction(entry.id, prediction)


def _load_weights() -> None:
    from gold_core.vision.parser import load_parser  # imports torch

    load_parser()


def _parse(picture: Image.Image) -> Diagram:
    key = (sha256(picture.tobytes()).digest(), picture.size)
    if (diagram := _recent.get(key)) is None:
        with HEAVY_WORK:
            diagram = gold_core.parse(picture)
        with _recent_lock:
            _recent[key] = diagram
            if len(_recent) > _KEPT:
                _recent.popitem(last=False)
    return diagram


def _shifted(diagram: Diagram, dx: int, dy: int) -> Diagram:
    fields = diagram.model_dump()
    for placed in (*fields["points"], *fields["circles"], *fields["shades"]):
        placed.update(x=placed["x"] + dx, y=placed["y"] + dy)
    for line in fields["lines"]:
        line.update({end: (line[end][0] + dx, line[end][1] + dy) for end in ("start", "end")})
    for symbol in fields["symbols"]:
        if box := symbol["box"]:
            symbol["box"] = (box[0] + dx, box[1] + dy, box[2] + dx, box[3] + dy)
    return Diagram.model_validate(fields)
