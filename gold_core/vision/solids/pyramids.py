"""Fitting pyramids: an apex with an edge to each corner of a base."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import shapely

from gold_core.problem.vectors import cross
from gold_core.vision.solids.drawing import Drawing, segment
from gold_core.vision.solids.fits import Extent, Face, Fit, off_segment, sine, unit
from gold_core.vision.solids.wireframe import Wireframe

_MOST_TRIES = 80


def fit_pyramids(drawing: Drawing, frame: Wireframe) -> list[Fit]:
    """Every pyramid on a rectangle or a triangle that the drawing may show."""
    tries = sorted(_corners(frame), key=lambda one: -_outline(one[0], one[1]).area)
    fits = (_on_rectangle(drawing, *one) for one in tries[:_MOST_TRIES])
    return [fit for fit in fits if fit] + list(_on_triangles(drawing, frame))


def _outline(apex: complex, base: list[complex]) -> shapely.Geometry:
    return shapely.multipoints([(p.real, p.imag) for p in (apex, *base)]).convex_hull


def _corners(frame: Wireframe) -> Iterator[tuple[complex, list[complex]]]:
    """An apex and a base, from two faces that share an edge."""
    at = frame.at
    for apex, reached in enumerate(frame.joined):
        for near in sorted(reached):
            for left, right in combinations(sorted(frame.joined[near] & reached), 2):
                far = at[left] + at[right] - at[near]
                found = frame.near(far, 6 + 0.13 * abs(at[left] - at[right]))
                if found not in (apex, near, left, right):
                    far = far if found is None else at[found]
                    base = [at[left], at[near], at[right], far]
                    is_upright = sine(at[apex] - sum(base) / 4, 1j) < 0.35
                    if sine(base[0] - base[1], base[2] - base[1]) > 0.2 and is_upright:
                        yield at[apex], base


def _on_rectangle(drawing: Drawing, apex: complex, base: list[complex]) -> Fit | None:
    sides = list(zip(base, base[1:] + base[:1], strict=True))
    centre = sum(base) / 4
    if min(off_segment(apex, *side) for side in sides) < 15 or abs(apex - centre) < 25:
        return None
    if min(abs(cross(unit(end - start), apex - start)) for start, end in sides) < 5:
        return None  # a face would be seen edge on
    rear = [segment(base[3], other) for other in (base[0], base[2], apex)]
    drawn = [edge for edge in rear if drawing.is_drawn(edge)]
    is_hidden = (
        _outline(apex, base[:3]).buffer(4).contains(shapely.Point(base[3].real, base[3].imag))
    )
    if len(drawn) < 2 and not (is_hidden and _opposes(apex, base)):
        return None
    long = 0 if sine(base[1] - base[0], 1) <= sine(base[2] - base[1], 1) else 1
    extents = [Extent("height", apex, centre)]
    if foot := _foot(drawing, apex, centre, abs(base[0] - base[2])):
        extents.append(Extent("height", apex, foot))
    for n, (start, end) in enumerate(sides):
        is_edge = n < 2 or drawing.is_drawn(segment(start, end))
        name, slant = ("length", "") if n % 2 == long else ("width", "end ")
        extents.append(Extent(name, start, end, is_edge, doubt=0 if is_edge else 2))
        middle = _foot(drawing, apex, (start + end) / 2, abs(end - start), (start, end))
        middle = middle or (start + end) / 2
        if not _is_only_the_height(drawing, apex, foot or centre, middle):
            extents.append(Extent(f"{slant}slant height", apex, middle))
        extents.append(Extent("lateral edge", apex, start, n < 3 or len(drawn) == 3, doubt=0.5))
        extents += [Extent("segment", centre, at) for at in (start, (start + end) / 2)]
    extents += [Extent("segment", base[n], base[n + 2]) for n in (0, 1)]
    strokes = [np.array([apex, *base[:3], apex]), segment(apex, base[1]), *drawn]
    face = Face(centre, np.ptp(np.real(base)), unit(apex - centre), is_round=False)
    confidence = 0.6 if len(drawn) < 2 else 0.97 if sine(apex - centre, 1j) < 0.2 else 0.7
    if not any(line.dashed for line in drawing.diagram.lines):  # plane figures are drawn so too
        confidence = min(confidence, 0.85)
    return Fit("pyramid", strokes, extents, confidence, [*base, apex], [face], rear)


def _is_only_the_height(drawing: Drawing, apex: complex, centre: complex, foot: complex) -> bool:
    """Whether a line to an edge would run along the height, and is not drawn beyond it."""
    if sine(foot - apex, centre - apex) > 0.07 or abs(foot - centre) < 8:
        return False
    rest = centre + (foot - centre) * np.linspace(0.3, 0.85, 8)
    is_beyond = abs(foot - apex) > abs(centre - apex)
    return not is_beyond or (drawing.off(rest, foot - apex) < 2.5).mean() < 0.5


def _opposes(apex: complex, base: list[complex]) -> bool:
    """Whether the two faces lie on either side of the edge that they share."""
    return cross(base[1] - apex, base[0] - apex) * cross(base[1] - apex, base[2] - apex) < 0


def _foot(
    drawing: Drawing,
    apex: complex,
    near: complex,
    size: float,
    on: tuple[complex, complex] | None = None,
) -> complex | None:
    """The end of a line from the apex that stops about where expected, and on an edge if given."""
    tried = near + (on[1] - on[0]) * np.linspace(-0.2, 0.2, 21) if on else np.array([])
    if len(tried):
        shares, _ = drawing.support(apex + (tried[:, None] - apex) * np.linspace(0.2, 0.95, 30))
        if drawing.is_drawn(segment(apex, foot := complex(tried[shares.argmax()]))):
            return foot
    for ends in drawing.lines:
        top, foot = sorted(ends, key=lambda end: abs(end - apex))
        is_there = abs(foot - near) < 0.22 * size and (on is None or off_segment(foot, *on) < 9)
        if off_segment(top, apex, foot) < 5 and abs(top - apex) < 25 and is_there:
            return foot
    return None


def _is_kite(corners: list[complex]) -> bool:
    """Whether one line between two of four corners halves the line between the others."""
    for ends in combinations(corners, 2):
        others = [corner for corner in corners if corner not in ends]
        if len(others) < 2 or off_segment(sum(ends) / 2, *others) < 4:
            return True
    return False


def _on_triangles(drawing: Drawing, frame: Wireframe) -> Iterator[Fit]:
    """Four corners that are all joined, one edge or three of them hidden."""
    at = frame.at
    for base in frame.polygons(3):
        for apex in sorted(set.intersection(*(frame.joined[n] for n in base))):
            pairs = list(combinations([*base, apex], 2))
            is_highest = all(at[apex].imag < at[n].imag for n in base)
            is_flat = any(
                sine(at[n] - at[apex], at[m] - at[apex]) < 0.1 for n, m in pairs if m != apex
            )
            is_flat |= _is_kite([at[n] for n in (*base, apex)])
            if is_highest and not is_flat and frame.dashed & set(map(frozenset, pairs)):
                edges = [Extent("segment", at[n], at[m], is_edge=True) for n, m in pairs]
                corners = [at[n] for n in (*base, apex)]
                foot = _foot(drawing, at[apex], sum(corners[:3]) / 3, abs(corners[0] - corners[1]))
                heights = [Extent("height", at[apex], foot)] if foot else []
                strokes = [edge.path for edge in edges]
                yield Fit("triangular pyramid", strokes, edges + heights, 0.7, corners)
