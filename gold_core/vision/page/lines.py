"""A line of text, whether it was recognised or is a PDF's own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gold_core.vision.image.ink import Floats
from gold_core.vision.page.boxes import around

WORD = re.compile(r"\d+(?:[.,]\d+)*|[A-Za-z]+|\S")


class Character(NamedTuple):
    """A character, or a whole fraction, and how far across the page its middle lies."""

    text: str
    x: float
    is_sure: bool = True


@dataclass(frozen=True)
class TextLine:
    """A line's corners, clockwise from its upper left, and what it says.

    `extras` are the boxes of its fractions and accents, which may reach beyond the corners.
    `name` is how its problem's number is printed, if that is no plain number.
    """

    corners: Floats
    text: str
    extras: tuple[Floats, ...] = ()
    doubtful_words: tuple[str, ...] = ()
    is_recognised: bool = True
    name: str = ""

    @classmethod
    def of(
        cls,
        corners: Floats,
        characters: Sequence[Character],
        extras: Sequence[Floats] = (),
        is_recognised: bool = True,
    ) -> "TextLine":
        """The line that some characters spell."""
        text = "".join(character.text for character in characters)
        sure = [character.is_sure for character in characters for _ in character.text]
        doubtful = [word[0] for word in WORD.finditer(text) if not all(sure[slice(*word.span())])]
        return cls(corners, " ".join(text.split()), tuple(extras), tuple(doubtful), is_recognised)

    def followed_by(self, other: "TextLine") -> "TextLine":
        """This line with the piece that stands next in its row."""
        longer = max(self, other, key=lambda line: line.length)
        corners = longer.corners.copy()
        corners[[0, 3], 0], corners[[1, 2], 0] = self.box[0], other.box[2]
        return TextLine(
            corners,
            f"{self.text} {other.text}",
            (*self.extras, self.box, *other.extras, other.box),
            self.doubtful_words + other.doubtful_words,
            self.is_recognised or other.is_recognised,
            self.name,
        )

    @cached_property
    def box(self) -> Floats:
        """The level box around the line."""
        return around(self.corners)

    @cached_property
    def level(self) -> float:
        """How far down the page the line starts."""
        return float(self.corners[[0, 3], 1].mean())

    @cached_property
    def height(self) -> float:
        """The height of the line itself, however it slopes."""
        return float(spans(self.corners)[1])

    @cached_property
    def length(self) -> float:
        """How many times as long as high the line is."""
        return float(spans(self.corners)[0]) / self.height


def spans(corners: Floats) -> Floats:
    """The length and the height of a line with these corners."""
    return np.linalg.norm(corners[[1, 3]] - corners[0], axis=1).clip(1)


def fraction(top: Sequence[Character], bottom: Sequence[Character], x: float) -> Character:
    """A stacked fraction, written with a slash."""
    terms = ("".join(character.text for character in term).strip() for term in (top, bottom))
    text = "/".join(term if re.fullmatch(r"[\d.]+|\w", term) else f"({term})" for term in terms)
    is_sure = bool(top and bottom) and all(character.is_sure for character in (*top, *bottom))
    return Character(f"({text})", x, is_sure)
