"""Running the parser for the page, once for each picture."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from hashlib import sha256
from threading import Lock
from typing import Generic, TypeVar

import numpy as np
from PIL import Image

import gold_core
from annotate.workspace import Entry, Workspace
from gold_core.diagram.record import Box, Diagram
from gold_core.errors import InputError
from gold_core.vision.image.own_text import note_on
from gold_core.vision.image.picture import load_picture
from gold_core.vision.page.sheet import Sheet

T = TypeVar("T")

_BAND = 256  # rows
_GLANCE = 640  # pixels


class _Recent(Generic[T]):
    """What was last worked out from some pictures. The pictures themselves are not kept."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._found: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = Lock()

    def get(self, picture: Image.Image, setting: Hashable, work: Callable[[], T]) -> T:
        key = (_digest(picture), picture.size, setting)
        if (found := self._found.get(key)) is None:
            found = work()
            with self._lock:
                self._found[key] = found
                if len(self._found) > self._most:
                    self._found.popitem(last=False)
        return found


def _digest(picture: Image.Image) -> bytes:
    """The hash of a picture and its own text, in bands so that a photo is not copied whole."""
    digest = sha256(note_on(picture).encode(errors="replace"))
    for top in range(0, picture.height, _BAND):
        digest.update(picture.crop((0, top, picture.width, top + _BAND)).tobytes())
    return digest.digest()


_diagrams: _Recent[Diagram] = _Recent(32)
_sheets: _Recent[Sheet] = _Recent(16)


def warm_up() -> None:
    """Load the weights before the first visitor needs them."""
    with suppress(InputError):
        _load_weights()


def read(picture: Image.Image) -> Diagram:
    """The diagram in a picture."""
    return _diagrams.get(picture, None, lambda: gold_core.parse(picture))


def sheet_of(picture: Image.Image, turns: int | None) -> Sheet:
    """A picture as a page, turned as a person asks, or else as its text does."""
    from gold_core.vision.page.analysis import analyse_page  # slow to import

    return _sheets.get(picture, turns, lambda: analyse_page(picture, turns))


def upright_turns(picture: Image.Image) -> int:
    """The quarter turns that set a photographed page upright."""
    from gold_core.vision.page.light import is_photo  # slow to import

    small = picture.reduce(max(1, max(picture.size) // _GLANCE))
    try:
        return sheet_of(picture, None).turns if is_photo(np.asarray(small)) else 0
    except InputError:
        return 0


def read_part(picture: Image.Image, sheet: Sheet, crop: Box | None) -> Diagram:
    """The diagram in a box of a picture. Both are in its pixels as the sheet is turned."""
    from gold_core.vision.page.cutout import cut_out  # slow to import

    cutout = cut_out(picture, sheet, crop)
    return cutout.upright(read(cutout.picture))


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
    from gold_core.vision.parser import load_parser  # slow to import

    load_parser()
