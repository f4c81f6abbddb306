"""A document's own text, which travels with its pixels so that no label of it need be guessed."""

import zlib
from contextlib import suppress
from io import BytesIO
from typing import Annotated, NamedTuple

from PIL import Image
from PIL.PngImagePlugin import PngInfo
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from gold_core.diagram.record import MAX_LABEL_LENGTH

_KEY = "geogloss"
_MOST_GLYPHS, _MOST_LABELS = 20_000, 800

_Place = Annotated[float, Field(gt=-1e7, lt=1e7)]
_Box = tuple[_Place, _Place, _Place, _Place]


class Glyph(NamedTuple):
    """A character of a PDF in its page's pixels: its ink's box, and the cell that it is set in.

    The cell is measured along the writing, which falls by `slope` degrees.
    """

    text: Annotated[str, Field(min_length=1, max_length=1)]
    box: _Box
    start: _Place
    end: _Place
    baseline: _Place
    size: Annotated[float, Field(gt=0, lt=1e7)]
    slope: Annotated[int, Field(ge=-180, le=180)] = 0


class Label(NamedTuple):
    """Some writing, and the box of its ink."""

    text: Annotated[str, Field(max_length=MAX_LABEL_LENGTH)]
    box: _Box


class OwnText(BaseModel):
    """A PDF's visible `glyphs` and its pictures' boxes, or the `labels` of an SVG or a cutout."""

    model_config = ConfigDict(frozen=True)

    glyphs: tuple[Glyph, ...] = Field(default=(), max_length=_MOST_GLYPHS)
    rasters: tuple[_Box, ...] = ()
    labels: tuple[Label, ...] = Field(default=(), max_length=_MOST_LABELS)

    @classmethod
    def of(cls, picture: Image.Image) -> "OwnText":
        """What a picture carries. It holds only while no pixel has changed."""
        checksum, _, text = note_on(picture).partition(" ")
        if text and checksum == _checksum(picture):
            with suppress(ValidationError):
                return cls.model_validate_json(text)
        return cls()

    def put_on(self, picture: Image.Image) -> Image.Image:
        """The RGB picture itself, which carries this from now on."""
        if self.glyphs or self.labels:
            picture.info[_KEY] = f"{_checksum(picture)} {self.model_dump_json()}"
        return picture


def note_on(picture: Image.Image) -> str:
    """The text that a picture carries, as it is stored."""
    return str(picture.info.get(_KEY, ""))


def as_png(picture: Image.Image) -> bytes:
    """A file that keeps the picture's own text, in a text chunk."""
    chunks = PngInfo()
    if note := note_on(picture):
        chunks.add_itxt(_KEY, note)
    picture.save(data := BytesIO(), "PNG", pnginfo=chunks)
    return data.getvalue()


def _checksum(picture: Image.Image) -> str:
    return f"{picture.width}:{zlib.crc32(picture.tobytes()):x}"
