"""Where each symbol points, and what its kind and text hint at."""

import re
from dataclasses import dataclass

import numpy as np

from gold_core.diagram import Diagram, Symbol
from gold_core.vision.detection.symbols import corners_of, middle_of
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import unit
from gold_core.vision.labels.spelling import CASELESS

LINKED_KINDS = ("text", "perpendicular", "angle", "bar", "parallel")

_SHAPES_OF_TEXT = [
    re.compile(pattern)
    for pattern in (
        r"^[A-Z]['₁-₉]*$",
        r"^[a-z]['₁-₉]*$",
        f"(?i)^[{CASELESS}]$",
        r"^[w-z]$",
        r"^[j-t]$",
        r"^\d$",
        r"^1\d$",
        r"^[2-9]\d$",
        r"^\d{3}$",
        r"\d\.\d",
        r"°",
        r"^\(",
        r"[-+]",
        r"\d[a-z]",
        r"[√/]",
        r"π",
        r"[αβγθφ]",
        r"[\d)a-z] [a-z]+\.?²?$",
        r"²$",
        r"^A\w*=",
        r"[A-Za-z]{3}",
    )
]
TRAITS = len(LINKED_KINDS) + len(_SHAPES_OF_TEXT) + 10


@dataclass(frozen=True)
class Anchor:
    """A symbol's place: its box, or the spot that its leader arrow or dimension line marks."""

    symbol: Symbol
    at: Floats
    half: Floats  # half the box's width and height; nothing at the end of a leader
    heads: Floats | None = None  # the ends of its dimension line
    by_arrow: bool = False

    @property
    def box(self) -> Floats:
        """The box round the anchor."""
        return np.concatenate([self.at - self.half, self.at + self.half])

    @property
    def degrees(self) -> float | None:
        """The label's value, when it is a plain number of degrees."""
        number = re.fullmatch(r"([0-9]{1,3}(\.[0-9]+)?)°", self.symbol.text)
        return float(number[1]) if number else None


def anchors_of(diagram: Diagram, height: float) -> list[Anchor]:
    """An anchor for each symbol that has a box and can be linked."""
    boxed = {symbol.id: symbol for symbol in diagram.symbols if symbol.box}
    leaders = {
        leader.symbol: [boxed[via] for via in leader.via if via in boxed]
        for leader in diagram.leaders
    }
    return [
        _anchor(symbol, leaders.get(symbol.id, []), height)
        for symbol in boxed.values()
        if symbol.kind in LINKED_KINDS
    ]


def _anchor(symbol: Symbol, via: list[Symbol], height: float) -> Anchor:
    heads = np.array([middle_of(head) for head in via if head.kind != "arrow"])
    if len(heads) == 2:
        return Anchor(symbol, heads.mean(axis=0), np.zeros(2), heads=heads)
    if len(heads) == 1:
        tip = heads[0] + 0.15 * height * unit(heads[0] - middle_of(symbol))
        return Anchor(symbol, tip, np.zeros(2), by_arrow=True)
    return Anchor(symbol, middle_of(symbol), np.ptp(corners_of(symbol), axis=0) / 2)


def traits_of(anchors: list[Anchor], height: float) -> Floats:
    """For each anchor, `TRAITS` numbers on its kind, its text and the figure's other texts."""
    texts = {anchor.symbol.text for anchor in anchors}
    numbered = next(n for n in range(len(texts) + 1) if str(n + 1) not in texts)
    has_capitals = any(text.isupper() and text.lower() not in CASELESS for text in texts)
    rows = []
    for anchor in anchors:
        symbol = anchor.symbol
        number = int(symbol.text) if re.fullmatch("[0-9]{1,2}", symbol.text) else -9
        rows.append(
            [
                *(symbol.kind == kind for kind in LINKED_KINDS),
                *(bool(shape.search(symbol.text)) for shape in _SHAPES_OF_TEXT),
                *np.log1p(anchor.half / height),
                anchor.by_arrow,
                anchor.heads is not None,
                str(number - 1) in texts,
                str(number + 1) in texts,
                0 < number <= numbered,
                np.log1p(numbered),
                has_capitals,
                any("°" in text for text in texts),
            ]
        )
    return np.array(rows, np.float32).reshape(-1, TRAITS)
