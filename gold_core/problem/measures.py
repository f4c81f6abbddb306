"""The measures of a figure's parts. Each is one entry: its words, its name, and how it is taken."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from gold_core.algebra.expressions import Quantity
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import drawn_area, sides

if TYPE_CHECKING:
    from gold_core.problem.ruler import Array, Positions, Ruler

Taking = Callable[["Ruler", Names], "Array"]


class Measure(NamedTuple):
    """A kind of quantity.

    It is the `noun` of the kinds of part that it is `of`, and `words` are that noun's synonyms.
    `dimension` is the power of length in its unit, and 0 for degrees.
    """

    noun: str
    of: tuple[str, ...]
    dimension: int
    wording: str
    words: str
    take: Taking


MEASURES: dict[str, Measure] = {}


def measure(
    kind: str, noun: str, of: str, dimension: int, wording: str, words: str = ""
) -> Callable[[Taking], Taking]:
    """Enter a measure, as the function that takes it from coordinates."""

    def enter(take: Taking) -> Taking:
        MEASURES[kind] = Measure(noun, tuple(of.split()), dimension, wording, words, take)
        return take

    return enter


@measure("length", "length", "segment line", 1, "{points}")
def _length(ruler: Ruler, ends: Names) -> Array:
    return ruler.span(ends) * ruler.scale


@measure("angle", "measure", "angle", 0, "m∠{angle}", "size, degree measure, angle measure")
def _angle(ruler: Ruler, angle: Names) -> Array:
    """An angle keeps the sense it is drawn in, so that it changes smoothly through 0°."""
    a, vertex, b = angle
    turn = _heading(ruler, vertex, b) * _heading(ruler, vertex, a).conj()
    if not ruler.figure.unplaced.isdisjoint(angle):
        return np.abs(np.angle(turn, deg=True))
    turn = turn if ruler.figure.sweep(a, vertex, b) <= 180 else turn.conj()
    return 90 + np.angle(turn * -1j, deg=True)


def _heading(ruler: Ruler, vertex: str, point: str) -> Positions:
    """An arm's direction, along its whole line so that a short arm doesn't swing alone."""
    line = ruler.figure.line_through(vertex, point)
    if len(line) < 3 or not ruler.figure.unplaced.isdisjoint(line):
        return ruler.vector((vertex, point))
    is_forward = line.index(vertex) < line.index(point)
    return ruler.vector((line[0], line[-1]) if is_forward else (line[-1], line[0]))


@measure("perimeter", "perimeter", "polygon", 1, "perimeter of {polygon}", "distance around")
def _perimeter(ruler: Ruler, polygon: Names) -> Array:
    return sum(ruler.span(side) for side in sides(polygon)) * ruler.scale


@measure("area", "area", "polygon", 2, "area of {polygon}")
def _area(ruler: Ruler, polygon: Names) -> Array:
    twice = sum((ruler.at[a].conj() * ruler.at[b]).imag for a, b in sides(polygon))
    if ruler.figure.unplaced.isdisjoint(polygon):
        return twice * math.copysign(0.5, drawn_area(ruler.figure, polygon)) * ruler.scale**2
    return np.abs(twice) / 2 * ruler.scale**2


@measure("semiperimeter", "semiperimeter", "polygon", 1, "semiperimeter of {polygon}")
def _semiperimeter(ruler: Ruler, polygon: Names) -> Array:
    return _perimeter(ruler, polygon) / 2


@measure("radius", "radius", "circle", 1, "radius of ⊙{circle}")
def _radius(ruler: Ruler, names: Names) -> Array:
    return np.exp(ruler.states[ruler.unknowns.radii[names[0]]]) * ruler.scale


@measure("circumference", "circumference", "circle", 1, "circumference of ⊙{circle}")
def _circumference(ruler: Ruler, circle: Names) -> Array:
    return _radius(ruler, circle) * 2 * ruler.figure.pi.value


@measure("circle area", "area", "circle", 2, "area of ⊙{circle}")
def _circle_area(ruler: Ruler, circle: Names) -> Array:
    return _radius(ruler, circle) ** 2 * ruler.figure.pi.value


@measure("arc", "measure", "arc", 0, "{measure_of}⌒{arc}")
def _arc(ruler: Ruler, arc: Names) -> Array:
    """An arc is counted so that it changes smoothly near where it is drawn."""
    circle, start, end = arc
    centre = ruler.figure.circles[circle].centre
    middle = math.radians(ruler.figure.sweep(start, centre, end) + 540) / 4
    turn = ruler.vector((centre, end)) * ruler.vector((centre, start)).conj()
    return np.degrees(middle + np.angle(turn * cmath.rect(1, -middle)))


@measure("arc length", "length", "arc sector", 1, "length of {major}⌒{arc}")
def _arc_length(ruler: Ruler, arc: Names) -> Array:
    return _circumference(ruler, arc) * _arc(ruler, arc) / 360


@measure("sector area", "area", "sector arc", 2, "area of {major}sector {sector}")
def _sector_area(ruler: Ruler, arc: Names) -> Array:
    return _circle_area(ruler, arc) * _arc(ruler, arc) / 360


@measure("segment area", "area", "", 2, "area of {major}segment {arc}")
def _segment_area(ruler: Ruler, arc: Names) -> Array:
    triangle = _radius(ruler, arc) ** 2 * np.sin(np.radians(_arc(ruler, arc))) / 2
    return _sector_area(ruler, arc) - triangle


DIMENSIONS = {kind: entry.dimension for kind, entry in MEASURES.items() if entry.dimension}
ANGULAR = tuple(MEASURES.keys() - DIMENSIONS.keys())
# These are named by their circle and then, for a part of it, by a start and an end.
ON_A_CIRCLE = tuple(
    kind for kind, entry in MEASURES.items() if {"circle", "arc"} & set(entry.of or ["arc"])
)


def name_of(quantity: Quantity, figure: Figure) -> str:
    """A quantity as a textbook writes it: `AB`, `m∠1`, `m⌒ACB`, `area of △ABC`."""
    kind, names = quantity
    joined = "".join(names)
    if kind not in MEASURES:
        return joined
    fields = {"points": joined, "polygon": f"{'△' * (len(names) == 3)}{joined}"}
    if kind == "angle":
        numbers = (n for n, at in figure.angle_numbers.items() if figure.angle(*at) == quantity)
        letters = ("".join(at) for at in figure.angle_names if figure.angle(*at) == quantity)
        fields["angle"] = next(letters, None) or next(numbers, joined)
    if kind in ON_A_CIRCLE:
        fields["circle"] = circle_name(names[0], figure)
    if kind in ON_A_CIRCLE and names[1:]:
        major, fields["arc"] = _arc_name(names, figure)
        fields |= {"major": major, "measure_of": f"measure of {major}" if major else "m"}
        fields["sector"] = f"{names[1]}{figure.circles[names[0]].centre}{names[2]}"
    return MEASURES[kind].wording.format_map(fields)


def circle_name(name: str, figure: Figure) -> str:
    """A circle's centre, with a point of its rim if another circle has that centre too."""
    circle = figure.circles[name]
    is_shared = sum(other.centre == circle.centre for other in figure.circles.values()) > 1
    return f"{circle.centre} through {circle.rim[0]}" if is_shared and circle.rim else circle.centre


def _arc_name(names: Names, figure: Figure) -> tuple[str, str]:
    """An arc's letters, after `major ` if they alone would name the minor arc."""
    circle, start, end = figure.circles[names[0]], *names[1:]
    sweep = figure.sweep(start, circle.centre, end)
    inner = [p for p in circle.rim if 0 < figure.sweep(start, circle.centre, p) < sweep]
    start, end = sorted((start, end))
    if sweep < 179 or not inner:
        return "major " * (sweep > 181), start + end
    return "", start + min(inner, key=lambda point: point in figure.unlabelled) + end
