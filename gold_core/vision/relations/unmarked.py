"""Points that only their name shows: a capital beside a line or a rim, with no dot or corner."""

import re
from itertools import count

import numpy as np

from gold_core.diagram import Diagram, Point, Symbol
from gold_core.vision.detection.symbols import figure_unit, middle_of
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import foot, length, unit

_NAME = re.compile(r"[A-Z]['₁-₉]?")
_BESIDE = 1.1  # label heights, from a name's middle to its stroke
_APART = 0.5
_CONFIDENCE = 0.3


def unmarked_points(linked: Diagram) -> list[Point]:
    """A point for each capital that names nothing, in a figure whose other points have names."""
    if sum(symbol.role == "point" for symbol in linked.symbols) < 2:
        return []
    height, points = figure_unit(linked), list(linked.points)
    led = {leader.symbol for leader in linked.leaders}
    for symbol in linked.symbols:
        if symbol.role != "point" and symbol.id not in led and _NAME.fullmatch(symbol.text):
            at = _nearest_ink(symbol, linked)
            is_free = all(length(at - (p.x, p.y)) > _APART * height for p in points)
            if is_free and length(at - middle_of(symbol)) < _BESIDE * height:
                x, y = at.round(1).tolist()
                points.append(Point(id=_new_id(points), x=x, y=y, confidence=_CONFIDENCE))
    return points[len(linked.points) :]


def _nearest_ink(symbol: Symbol, diagram: Diagram) -> Floats:
    middle = middle_of(symbol)
    places = [foot(middle, np.array(line.start), np.array(line.end)) for line in diagram.lines]
    places += [(c.x, c.y) + c.radius * unit(middle - (c.x, c.y)) for c in diagram.circles]
    return min(places, key=lambda place: float(length(place - middle)))


def _new_id(points: list[Point]) -> str:
    taken = {point.id for point in points}
    return next(f"p{n}" for n in count() if f"p{n}" not in taken)
