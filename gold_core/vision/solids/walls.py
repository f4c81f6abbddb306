"""Solids known by two walls that share an edge: a pyramid's frustum, and a box under a solid."""

from collections.abc import Iterator
from itertools import combinations, islice

import numpy as np

from gold_core.problem.vectors import cross
from gold_core.vision.solids.bases import cuboid_extents, cuboid_faces
from gold_core.vision.solids.drawing import Drawing, segment
from gold_core.vision.solids.fits import Extent, Face, Fit, sine, unit
from gold_core.vision.solids.wireframe import Wireframe

_MOST_TRIES = 30
_NARROWER = 0.88  # a frustum's top, beside its base

Quad = list[complex]  # the left, near, right and far corners


def fit_walled(drawing: Drawing, frame: Wireframe) -> Iterator[Fit]:
    """Every such solid that the drawing may show."""
    for lower, upper in islice(_walls(frame), _MOST_TRIES):
        scale = abs(upper[2] - upper[0]) / abs(lower[2] - lower[0])
        has_top = all(drawing.is_drawn(segment(upper[3], upper[n])) for n in (0, 2))
        if _NARROWER < scale < 1 / _NARROWER:
            if not has_top and sine(upper[1] - lower[1], 1j) < 0.1:
                yield _covered_box(drawing, lower, upper)
        elif has_top and sine(sum(upper) - sum(lower), 1j) < 0.25:
            yield _frustum(drawing, *((lower, upper) if scale < 1 else (upper, lower)))


def _walls(frame: Wireframe) -> Iterator[tuple[Quad, Quad]]:
    """The lower and the upper corners of two walls, on either side of a rising edge."""
    at, joined = frame.at, frame.joined
    for low, reached in enumerate(joined):
        for high in sorted(
            n for n in reached if (at[low] - at[n]).imag > 0.5 * abs(at[low] - at[n])
        ):
            walls = [
                (at[one], at[other])
                for one in sorted(reached - {high})
                for other in sorted(joined[high] & joined[one] - {low})
                if _is_wall(at[one] - at[low], at[other] - at[high], at[high] - at[low])
            ]
            for pair in combinations(walls, 2):
                left, right = sorted(pair, key=lambda wall: wall[0].real)
                ways = left[0] - at[low], right[0] - at[low]
                scales = [abs(w[1] - at[high]) / abs(w[0] - at[low]) for w in (left, right)]
                is_convex = ways[0].real < 0 < ways[1].real and cross(*ways) > 0
                if is_convex and sine(*ways) > 0.25 and abs(scales[0] / scales[1] - 1) < 0.2:
                    yield _quad(left[0], at[low], right[0]), _quad(left[1], at[high], right[1])


def _is_wall(bottom: complex, top: complex, rise: complex) -> bool:
    return sine(bottom, top) < 0.12 and (top / bottom).real > 0.15 and sine(bottom, rise) > 0.3


def _quad(left: complex, near: complex, right: complex) -> Quad:
    return [left, near, right, left + right - near]


def _strokes(drawing: Drawing, one: Quad, other: Quad) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """The edges that are drawn, and the others."""
    edges = [segment(quad[n - 1], quad[n]) for quad in (one, other) for n in range(4)]
    edges += map(segment, one, other)
    drawn = [edge for edge in edges if drawing.is_drawn(edge)]
    return drawn or edges, [edge for edge in edges if not drawing.is_drawn(edge)]


def _covered_box(drawing: Drawing, lower: Quad, upper: Quad) -> Fit:
    strokes, hidden = _strokes(drawing, lower, upper)
    unseen = [set(edge) for edge in hidden]
    extents = [e for e in cuboid_extents(lower, upper) if {e.start, e.end} not in unseen]
    faces = cuboid_faces(lower, upper)
    return Fit("cuboid", strokes, extents, 0.9, lower + upper, faces, hidden, needs_join=True)


def _frustum(drawing: Drawing, base: Quad, top: Quad) -> Fit:
    strokes, hidden = _strokes(drawing, base, top)
    centres = sum(base) / 4, sum(top) / 4
    long = int(sine(base[1] - base[0], 1) > sine(base[2] - base[1], 1))
    extents = [Extent("height", centres[1], centres[0])]
    for n in range(4):
        name, end = ("length", "") if n % 2 == long else ("width", "end ")
        sides = [(quad[n], quad[(n + 1) % 4]) for quad in (base, top)]
        for prefix, side in zip(("", "top "), sides, strict=True):
            extents += [Extent(prefix + name, *side, True)] * drawing.is_drawn(segment(*side))
        low, high = (sum(side) / 2 for side in sides)
        extents.append(Extent(f"{end}slant height", low, high))
        extents.append(Extent("lateral edge", base[n], top[n], n < 3, doubt=0.5))
    grow = 1 / (1 - abs(top[2] - top[0]) / abs(base[2] - base[0]))
    apex = centres[0] + (centres[1] - centres[0]) * grow
    tip = [segment(apex, corner) for corner in top]
    if sum(drawing.is_dashed(edge) for edge in tip[:3]) > 1:
        strokes, hidden = strokes + tip[:3], hidden + tip[3:]
        extents += [
            Extent("tip height", apex, centres[1]),
            Extent("whole height", apex, centres[0]),
        ]
    face = Face(centres[0], np.ptp(np.real(base)), unit(centres[1] - centres[0]), is_round=False)
    return Fit("pyramid frustum", strokes, extents, 0.9, base + top, [face], hidden)
