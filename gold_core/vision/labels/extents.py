"""What a dimension line may measure: the figure's extents between the levels of its two ends."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from gold_core.diagram import Circle, Diagram, Line
from gold_core.vision.detection.symbols import figure_unit
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import bearing, cross, dot, length, off_segment, unit

_LEVEL = 0.6  # label heights between an end's level and a point's
_ON = 0.2
_PARALLEL = 0.06  # a sine


@dataclass(frozen=True)
class Extent:
    """Two positions, the line on which the second is a foot if it is one, and how bad a fit."""

    ends: Floats
    cost: float
    miss: float
    base: Line | None = None


def extents_of(diagram: Diagram, heads: Floats) -> list[Extent]:
    """Pairs of points or ends of a rim that run as the heads do, and heights over a line."""
    height, way, span = figure_unit(diagram), unit(heads[1] - heads[0]), length(heads[1] - heads[0])
    reach = min(_LEVEL * height + 0.02 * span, 0.25 * span)
    points = [np.array(at) for at in diagram.positions.values()]
    tops = [top for circle in diagram.circles for top in _tops(circle, way)]
    places = points + [top for top in tops if all(length(top - at) > reach for at in points)]
    levels = [[at for at in places if abs(dot(way, at - head)) < reach] for head in heads]

    def extent(one: Floats, other: Floats, extra: float, base: Line | None = None) -> Extent:
        ends = np.array([one, other])
        miss = float(abs(np.sort(dot(way, ends - heads[0])) - np.array([0, span])).max())
        away = float(abs(cross(way, ends - heads[0])).mean())
        return Extent(ends, away + 3 * miss + extra, miss / reach, base)

    found = [
        extent(one, other, 0 if _line_through(diagram, one, other) else height)
        for one, other in product(*levels)
        if abs(cross(way, other - one)) < _PARALLEL * span + _ON * height / 2
    ]
    for line, (near, far) in product(diagram.lines, ((0, 1), (1, 0))):
        start, end = np.array([line.start, line.end])
        if abs(dot(way, np.array([start, end]) - heads[near])).max() > reach:
            continue
        along = unit(end - start)
        for top in levels[far] if abs(dot(way, along)) < _PARALLEL else ():
            foot = start + along * dot(along, top - start)
            beyond = float(off_segment(foot, start, end))
            found.append(
                extent(top, foot, float(span + 3 * beyond + span * (beyond > _ON * height)), line)
            )
    return found


def _tops(circle: Circle, way: Floats) -> list[Floats]:
    """The furthest places of a circle's drawn part, along a way and against it."""
    return [
        (circle.x, circle.y) + circle.radius * side
        for side in (way, -way)
        if any(
            (np.degrees(bearing(side)) - start) % 360 <= sweep
            for start, sweep in circle.arcs or [(0, 360)]
        )
    ]


def _line_through(diagram: Diagram, *places: Floats) -> Line | None:
    near = _ON * figure_unit(diagram)
    lines = (
        line
        for line in diagram.lines
        if off_segment(np.array(places), *np.array([line.start, line.end])).max() < near
    )
    return next(lines, None)
