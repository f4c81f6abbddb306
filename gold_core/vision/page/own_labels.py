"""The labels of a figure that is cut from a document, from the document's own text."""

import re
import unicodedata
from collections.abc import Iterator

import numpy as np
from PIL import Image

from gold_core.diagram.record import MAX_LABEL_LENGTH
from gold_core.vision.image.own_text import Glyph, Label, OwnText
from gold_core.vision.image.plane import share_inside
from gold_core.vision.labels.spelling import UNIT
from gold_core.vision.page.boxes import gap
from gold_core.vision.page.typeset import typeset_phrases

_REACH = 8  # ems: a label that a box cuts through ends within this of it
_MOST = 150
_SIGNS = str.maketrans("−–′’º˚", "--''°°", "\u200b")
_INDICES = str.maketrans("123456789", "₁₂₃₄₅₆₇₈₉")


def labels_in(picture: Image.Image, box: np.ndarray) -> list[Label]:
    """The whole labels of which a box holds a good part, spelt as a diagram's are."""
    own = OwnText.of(picture)
    near = [glyph for glyph in own.glyphs if gap(np.array(glyph.box), box) < _REACH * glyph.size]
    return [
        Label(text, label.box)
        for label in (*own.labels, *_labels_of(picture, near))
        if share_inside(np.array(label.box), box) > 0.3
        if 0 < len(text := _spelt(label.text)) <= MAX_LABEL_LENGTH
    ][:_MOST]


def _labels_of(picture: Image.Image, glyphs: list[Glyph]) -> Iterator[Label]:
    if not glyphs:
        return
    margin = 2 * max(glyph.size for glyph in glyphs)
    corners = np.reshape([glyph.box for glyph in glyphs], (-1, 2))
    left, top = (corners.min(axis=0) - margin).clip(0, picture.size).astype(int).tolist()
    right, bottom = (corners.max(axis=0) + margin).clip(0, picture.size).astype(int).tolist()
    if right - left < 4 or bottom - top < 4:
        return
    shift = np.array([left, top] * 2)
    moved = [
        glyph._replace(
            box=tuple(glyph.box - shift),
            start=glyph.start - left,
            end=glyph.end - left,
            baseline=glyph.baseline - top,
        )
        for glyph in glyphs
    ]
    for text, box in typeset_phrases(np.asarray(picture.crop((left, top, right, bottom))), moved):
        yield Label(text, tuple((box + shift).tolist()))


def _spelt(text: str) -> str:
    """A space stands only between words, before a unit, and within a mixed number."""
    text = re.sub(r"[¼-¾⅐-⅞]", lambda m: f"({unicodedata.normalize('NFKC', m[0])})", text)
    text = " ".join(text.translate(_SIGNS).replace("⁄", "/").split())
    text = re.sub(r" ?([-+=/√]) ?| (?=[)°²³'π]|[a-z](?![a-z]))|(?<=\() ", _tight, text)
    text = re.sub(r"(?<=\d) (?=\d{3}\b)", "", text)
    text = re.sub(r"(?<=\d)·(?=\d)", ".", text)
    text = re.sub(r"(?<=\d) ?\((\d+/\d+)\)", r" \1", text)
    text = re.sub(r"^\(([^()]+/[^()]+)\)(?=$| )", r"\1", text)
    text = re.sub(rf"(?<=\d)(?={UNIT}[²³]?\.?$)(?!m$)", " ", text)
    return text.translate(_INDICES) if re.fullmatch(r"[A-Z][1-9]", text) else text


def _tight(space: re.Match[str]) -> str:
    is_metres = re.match(r" m\b", space.string[space.start() :])
    return space[1] or " " * bool(is_metres)
