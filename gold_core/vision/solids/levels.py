"""The distances across and up a prism's end face, and the lines that divide it into parts."""

from collections.abc import Iterator
from itertools import combinations

import shapely

from gold_core.diagram.profiles import Axes, axes_of, levels_of
from gold_core.vision.solids.drawing import Drawing, segment
from gold_core.vision.solids.fits import Extent, off_segment

DISTANCE = "base distance"

_ON = 6  # how far from an edge a position on it may be
_MOST_LEVELS = 5

Side = tuple[complex, complex]


def inner_lines(drawing: Drawing, face: list[complex], shift: complex) -> list[Extent]:
    """The lines that are drawn across or up the face, and the parts into which they cut edges."""
    if not (axes := axes_of(face, shift)):
        return []
    sides, found = list(zip(face, face[1:] + face[:1], strict=True)), list[Extent]()
    for start, end in [*_from_corners(face, axes), *drawing.lines]:
        is_spanning = all(min(off_segment(at, *s) for s in sides) < _ON for at in (start, end))
        middle = (start + end) / 2
        is_inside = min(off_segment(middle, *s) for s in sides) > _ON and _holds(face, middle)
        is_new = all(off_segment(middle, one.start, one.end) > _ON for one in found)
        is_level = is_spanning and is_inside and axes.way_of(end - start) is not None
        if is_level and is_new and drawing.is_drawn(segment(start, end)):
            found.append(Extent(DISTANCE, start, end))
            found += _parts(sides, axes, start, end)
    return found


def _holds(face: list[complex], position: complex) -> bool:
    outline = shapely.Polygon([(corner.real, corner.imag) for corner in face])
    return bool(shapely.contains_xy(outline, position.real, position.imag))


def _from_corners(face: list[complex], axes: Axes) -> Iterator[Side]:
    """From each corner, across or up, to where an edge is met."""
    for corner in face:
        for way in (0, 1):
            for start, end in zip(face, face[1:] + face[:1], strict=True):
                low, high = (axes.of(at - corner)[1 - way] for at in (start, end))
                if min(low, high) - 3 < 0 < max(low, high) + 3 and abs(high - low) > _ON:
                    yield corner, start + (end - start) * low / (low - high)


def _parts(sides: list[Side], axes: Axes, start: complex, end: complex) -> Iterator[Extent]:
    """The two parts of an edge that a line from a corner meets."""
    for corner, foot in ((start, end), (end, start)):
        if any(abs(corner - side[0]) < _ON for side in sides):
            for side in sides:
                is_met = off_segment(foot, *side) < _ON < min(abs(foot - at) for at in side) / 2
                if is_met and axes.way_of(side[1] - side[0]) is not None:
                    yield from (Extent(DISTANCE, at, foot, True, doubt=0.6) for at in side)


def distances(face: list[complex], shift: complex) -> Iterator[Extent]:
    """One place for each distance between two levels that no edge spans, for dimension lines."""
    axes = axes_of(face, shift)
    for way in (0, 1) if axes else ():
        assert axes
        values = [axes.of(corner)[way] for corner in face]
        levels = levels_of(values)
        for low, high in combinations(levels, 2) if len(levels) <= _MOST_LEVELS else ():
            pairs = [(n, m) for n in low for m in high if abs(n - m) in (1, len(face) - 1)]
            if all(axes.way_of(face[m] - face[n]) != way for n, m in pairs):
                rise = axes[way] * (values[high[0]] - values[low[0]])
                yield Extent(DISTANCE, face[low[0]], face[low[0]] + rise, is_apart=True)
