"""Adding to a linked diagram the points and lines that a figure implies and does not draw."""

from itertools import combinations, count, product

import numpy as np

from gold_core.diagram import Candidate, Diagram, Incidence, Line, Link, Point, Symbol, Target
from gold_core.vision.detection.symbols import figure_unit
from gold_core.vision.image.ink import Floats, Pixels, sample
from gold_core.vision.image.plane import cross, dot, length, off_segment, unit

_ON = 0.2  # label heights
_CONFIDENCE = 0.92
_STRAIGHT = 0.006  # of a line's length


def _new_id(diagram: Diagram, letter: str) -> str:
    taken = {element.id for element in diagram.elements}
    return next(name for n in count() if (name := f"{letter}{n}") not in taken)


def with_point(diagram: Diagram, at: Floats) -> tuple[Diagram, str]:
    """The point at a position. A new one is put on the lines and rims that pass there."""
    near = _ON * figure_unit(diagram)
    nearest = min(diagram.points, key=lambda p: float(length(at - (p.x, p.y))), default=None)
    if nearest and length(at - (nearest.x, nearest.y)) < 2 * near:
        return diagram, nearest.id
    x, y = at.round(1).tolist()
    point = Point(id=_new_id(diagram, "p"), x=x, y=y, confidence=_CONFIDENCE)
    incidences = [
        Incidence(point=point.id, shape=line.id, kind="online")
        for line in diagram.lines
        if off_segment(at, *np.array([line.start, line.end])) < near
    ] + [
        Incidence(point=point.id, shape=circle.id, kind="oncircle")
        for circle in diagram.circles
        if abs(length(at - (circle.x, circle.y)) - circle.radius) < near
    ]
    points = [*diagram.points, point]
    return diagram.replace(points=points, incidences=[*diagram.incidences, *incidences]), point.id


def with_line(diagram: Diagram, one: str, other: str) -> Diagram:
    """Two points joined: by a longer line if one runs part of the way, or else by a dashed one."""
    at = {point: np.array(position) for point, position in diagram.positions.items()}
    near, way = _ON * figure_unit(diagram), unit(at[other] - at[one])
    passed = {p for p in at if off_segment(at[p], at[one], at[other]) < near}
    parts = [
        line
        for line in diagram.lines
        if abs(cross(way, np.array([line.start, line.end]) - at[one])).max() < 2 * near
        and passed & set(diagram.points_on(line))
    ]
    gone = {part.id for part in parts}
    is_joined = any({one, other} <= set(diagram.points_on(part)) for part in parts)
    if is_joined or any(link.target.shape == p.id for link in diagram.links for p in parts[1:]):
        return diagram
    points = passed.union(*map(diagram.points_on, parts))
    run = sorted(points, key=lambda point: float(dot(way, at[point])))
    start, end = diagram.positions[run[0]], diagram.positions[run[-1]]
    name = parts[0].id if parts else _new_id(diagram, "l")
    is_dashed = all(part.dashed for part in parts)
    line = Line(id=name, start=start, end=end, dashed=is_dashed, confidence=_CONFIDENCE)
    incidences = [
        Incidence(point=point, shape=name, kind="online" if point in run[1:-1] else "endpoint")
        for point in run
    ]
    return diagram.replace(
        lines=[*(kept for kept in diagram.lines if kept.id not in gone), line],
        incidences=[*(kept for kept in diagram.incidences if kept.shape not in gone), *incidences],
        links=[_without_candidates(link, gone - {name}) for link in diagram.links],
    )


def _without_candidates(link: Link, shapes: set[str]) -> Link:
    kept = tuple(candidate for candidate in link.candidates if candidate.target.shape not in shapes)
    return link.model_copy(update={"candidates": kept})


def with_height(diagram: Diagram, base: Line, top: str, foot: str) -> Diagram:
    """The diagram with a perpendicular from a point to its foot, and the base extended to that."""
    at = np.array(diagram.positions[foot])
    others = [point for point in diagram.points_on(base) if point not in (foot, top)]
    if not others:
        return diagram
    arm = min(others, key=lambda point: float(length(at - diagram.positions[point])))
    diagram = with_line(with_line(diagram, arm, foot), top, foot)
    mark = Symbol(id=_new_id(diagram, "s"), kind="perpendicular")
    target = Target(kind="angle", points=(top, foot, arm))
    only = Candidate(target=target, confidence=_CONFIDENCE)
    link = Link(symbol=mark.id, target=target, confidence=_CONFIDENCE, candidates=(only,))
    return diagram.replace(symbols=[*diagram.symbols, mark], links=[*diagram.links, link])


def with_covered_lines(diagram: Diagram, pixels: Pixels) -> Diagram:
    """A line that a fill covers from edge to edge goes on under it."""
    for one, other in combinations(diagram.lines if diagram.shades else (), 2):
        runs = [diagram.points_on(line) for line in (one, other)]
        if min(map(len, runs)) < 2 or {*runs[0]} & {*runs[1]}:
            continue
        for first, second in product(*((run, run[::-1]) for run in runs)):
            points = (first[0], first[-1], second[0], second[-1])
            at = np.array([diagram.positions[point] for point in points])
            way = unit(at[3] - at[0])
            is_straight = abs(cross(way, at - at[0])).max() < 1 + _STRAIGHT * length(at[3] - at[0])
            if is_straight and (np.diff(dot(way, at)) > 0).all() and _is_covered(at, pixels):
                joined = with_line(diagram, points[0], points[3])
                if len(joined.lines) < len(diagram.lines):
                    return with_covered_lines(joined, pixels)
    return diagram


def _is_covered(at: Floats, pixels: Pixels) -> bool:
    """Whether the gap between two pieces of a line is filled, and both pieces lie on bare paper."""
    darkest, aside = pixels.min(axis=2).astype(np.float32), (at[3] - at[0])[::-1] * (-0.04, 0.04)
    paths = at[:-1, None] + np.linspace(0.3, 0.7, 7)[:, None] * np.diff(at, axis=0)[:, None]
    before, gap, after = np.median(sample(darkest, np.stack([paths + aside, paths - aside], 1)), 2)
    return bool(gap.max() < min(*before, *after) - 8)
