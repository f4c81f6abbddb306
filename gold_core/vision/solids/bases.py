"""Naming a prism by its base, and each of its edges by what it measures.

A projection keeps lines parallel, but keeps no angle. So a corner is square only by its mark. An
upright edge on a level one is the usual way to draw such a corner, and is taken for one in doubt.
"""

import math

import numpy as np

from gold_core.diagram.solids import SolidKind
from gold_core.problem.vectors import cross
from gold_core.vision.solids.drawing import Drawing, segment
from gold_core.vision.solids.fits import Corner, Extent, Face, dot, off_segment, sine, unit
from gold_core.vision.solids.levels import distances, inner_lines

_PARALLEL = 0.085
_SURE, _UNMARKED = 0.97, 0.7

Side = tuple[complex, complex]


def named_base(
    drawing: Drawing, front: list[complex], back: list[complex]
) -> tuple[SolidKind, list[Extent], float]:
    """A prism's kind, the extents of its measures, and how sure the kind is."""
    sides = _sides(front)
    ways = [end - start for start, end in sides]
    lateral = list(zip(front, back, strict=True))
    shift = back[0] - front[0]
    is_stepped = len(ways) % 2 == 0 and all(
        sine(way, ways[n % 2]) < _PARALLEL for n, way in enumerate(ways)
    )
    if is_stepped and len(ways) == 4:
        return "cuboid", cuboid_extents(front, back), _SURE
    pairs = [n for n in (0, 1) if len(ways) == 4 and sine(ways[n], ways[n + 2]) < _PARALLEL]
    kind: SolidKind
    heights: list[Extent] = []
    confidence = _SURE
    if is_stepped:
        kind, names = "stepped prism", [f"edge {n + 1}" for n in range(len(ways))]
    elif len(ways) == 3:
        kind, names, heights, confidence = _triangle(drawing, front, back)
    elif pairs:
        kind, names, heights, confidence = _trapezoid(drawing, front, back, pairs[0])
    elif _is_regular(front):
        kind, names, heights = "regular prism", ["side"] * len(ways), _apothems(front, back)
        confidence = _UNMARKED
    elif (peak := _gable(front)) is not None:
        kind, order = "gabled prism", ("slope", "wall height", "width", "wall height", "slope")
        names, heights = [order[(n - peak) % 5] for n in range(5)], _roof(front, back, peak)
    else:
        kind, names = "prism", [f"edge {n + 1}" for n in range(len(ways))]
    if kind in ("stepped prism", "prism"):
        heights += [*inner_lines(drawing, front, shift), *distances(front, shift)]
    elif kind == "right trapezoidal prism":
        heights += inner_lines(drawing, front, shift)
    edges = [
        *zip(names, sides, strict=True),
        *zip(names, _sides(back), strict=True),
        *(("length", ends) for ends in lateral),
    ]
    return kind, [Extent(name, *ends, is_edge=True) for name, ends in edges] + heights, confidence


def _sides(corners: list[complex]) -> list[Side]:
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def _is_regular(face: list[complex]) -> bool:
    """Whether a face is the projection of a regular polygon."""
    centre, count = sum(face) / len(face), len(face)
    spokes, twice = [corner - centre for corner in face], 2 * math.cos(2 * math.pi / count)
    offs = (abs(spokes[n - 2] + spokes[n] - twice * spokes[n - 1]) for n in range(count))
    return count > 4 and max(offs) < 0.2 * max(map(abs, spokes))


def _apothems(front: list[complex], back: list[complex]) -> list[Extent]:
    return [
        Extent("apothem", sum(face) / len(face), (start + end) / 2)
        for face in (front, back)
        for start, end in _sides(face)
    ]


def acute_corners(extents: list[Extent]) -> list[Corner]:
    """The two other angles of each right triangle, by the leg that is beside them."""
    found = []
    for slope in (extent for extent in extents if extent.measure == "hypotenuse"):
        for leg in (extent for extent in extents if extent.measure in ("base", "base height")):
            for vertex in {*slope[1:3]} & {*leg[1:3]}:
                arms = [sum(one[1:3]) - 2 * vertex for one in (slope, leg)]
                inward = unit(unit(arms[0]) + unit(arms[1])) * abs(arms[1])
                name = "base angle" if leg.measure == "base" else "top angle"
                found.append(Corner(name, vertex, inward))
    return found


def cuboid_faces(front: list[complex], back: list[complex]) -> list[Face]:
    """A cuboid's six faces."""
    middle = sum(front + back) / 8
    sides = [[front[n - 1], front[n], back[n], back[n - 1]] for n in range(4)]
    return [
        Face(sum(side) / 4, np.ptp(np.real(side)), unit(middle - sum(side) / 4), is_round=False)
        for side in (front, back, *sides)
    ]


def cuboid_extents(front: list[complex], back: list[complex]) -> list[Extent]:
    """A cuboid's edges and diagonals."""
    sides = _sides(front) + _sides(back)
    families = [sides[::2], sides[1::2], list(zip(front, back, strict=True))]
    height = min(families, key=lambda family: sine(family[0][1] - family[0][0], 1j))
    length, width = sorted(
        (family for family in families if family is not height),
        key=lambda family: sine(family[0][1] - family[0][0], 1),
    )
    named = {"length": length, "width": width, "height": height}
    edges = [Extent(name, *ends, is_edge=True) for name in named for ends in named[name]]
    return edges + [Extent("diagonal", front[n], back[n - 2]) for n in range(4)]


def _triangle(
    drawing: Drawing, front: list[complex], back: list[complex]
) -> tuple[SolidKind, list[str], list[Extent], float]:
    sides = _sides(front)
    drawn = [n for n in range(3) if _heights(drawing, front, back, n, [n - 1])[1]]
    base = drawn[0] if drawn else min(range(3), key=lambda n: sine(sides[n][1] - sides[n][0], 1))
    corner, confidence = _square_corner(drawing, front, back)
    if corner is not None and not drawn:
        legs = sorted((corner, corner - 1), key=lambda n: sine(sides[n][1] - sides[n][0], 1))
        names = ["hypotenuse"] * 3
        names[legs[0]], names[legs[1]] = "base", "base height"
        return "right triangular prism", names, [], confidence
    names = _with_legs(sides, {base: "base"})
    return "triangular prism", names, _heights(drawing, front, back, base, [base - 1])[0], _SURE


def _trapezoid(
    drawing: Drawing, front: list[complex], back: list[complex], first: int
) -> tuple[SolidKind, list[str], list[Extent], float]:
    sides = _sides(front)
    top, bottom = sorted((first, first + 2), key=lambda n: abs(sides[n][1] - sides[n][0]))
    heights, is_drawn = _heights(drawing, front, back, bottom, [top, (top + 1) % 4])
    corner, confidence = _square_corner(drawing, front, back)
    if corner is not None and not is_drawn:
        names = ["slanted side"] * 4
        names[corner] = names[corner - 1] = "base height"
        names[top], names[bottom] = "top", "bottom"
        return "right trapezoidal prism", names, [], confidence
    return "trapezoidal prism", _with_legs(sides, {top: "top", bottom: "bottom"}), heights, _SURE


def _gable(face: list[complex]) -> int | None:
    """The peak of a face like the end of a house: two equal walls, and a roof that is even."""
    for n in range(5) if len(face) == 5 else ():
        peak, eave, foot, other_foot, other_eave = (face[(n + step) % 5] for step in range(5))
        wall, rise = eave - foot, peak - (eave + other_eave) / 2
        is_even = abs(wall - other_eave + other_foot) < 0.12 * abs(wall)
        if is_even and sine(wall, rise) < 0.12 and dot(wall, rise) > 0:
            return n
    return None


def _roof(front: list[complex], back: list[complex], n: int) -> list[Extent]:
    found = []
    for face in (front, back):
        peak, eave, foot, other_foot, other_eave = (face[(n + step) % 5] for step in range(5))
        found.append(Extent("roof height", peak, (eave + other_eave) / 2))
        found.append(Extent("base height", peak, (foot + other_foot) / 2))
        found.append(Extent("width", eave, other_eave, doubt=0.5))
    return found


def _with_legs(sides: list[Side], named: dict[int, str]) -> list[str]:
    legs = sorted(set(range(len(sides))) - set(named), key=lambda n: sum(sides[n]).real)
    names = named | dict(zip(legs, ("left side", "right side"), strict=True))
    return [names[n] for n in range(len(sides))]


def _heights(
    drawing: Drawing, front: list[complex], back: list[complex], base: int, tops: list[int]
) -> tuple[list[Extent], bool]:
    """Where the base's height runs from some corners to a side, and whether it is drawn."""
    found: list[Side] = []
    for face in (front, back):
        (start, end), peaks = _sides(face)[base], [face[n] for n in tops]
        way = unit(end - start)
        downs = [1j * way, *([1j] if 0.05 < sine(way, 1) < 0.75 else [])]
        for down in downs:
            feet = [peak + down * cross(way, start - peak) / cross(way, down) for peak in peaks]
            found += zip(peaks, feet, strict=True)
            for ends in drawing.lines:
                low, high = sorted(ends, key=lambda at: off_segment(at, start, end))
                is_between = off_segment(low, start, end) + off_segment(high, *(peaks * 2)[:2]) < 12
                if is_between and sine(high - low, down) < 0.12:
                    found.append((high, low))
    edges = _sides(front) + _sides(back) + list(zip(front, back, strict=True))
    apart = [
        (high, low)
        for high, low in found
        if all(max(off_segment(high, *edge), off_segment(low, *edge)) > 7 for edge in edges)
    ]
    is_drawn = any(drawing.is_drawn(segment(*ends)) for ends in apart)
    return [Extent("base height", *ends) for ends in apart], is_drawn


def _square_corner(
    drawing: Drawing, front: list[complex], back: list[complex]
) -> tuple[int | None, float]:
    """The base's corner that is marked as square, or else drawn as such corners are."""
    marks = [s.box for s in drawing.diagram.symbols if s.kind == "perpendicular" and s.box]
    for face in (front, back):
        for n, corner in enumerate(face):
            arms = unit(face[n - 1] - corner), unit(face[(n + 1) % len(face)] - corner)
            for low, high in map(drawing.box, marks):
                middle = (low + high) / 2 - corner
                if abs(middle) < abs(high - low) and dot(unit(middle), unit(sum(arms))) > 0.85:
                    return n, _SURE
    for n, corner in enumerate(front):
        arms = front[n - 1] - corner, front[(n + 1) % len(front)] - corner
        if min(sine(arm, 1j) for arm in arms) < 0.04:
            return _lower_end(front, n, arms), _UNMARKED
    return None, _SURE


def _lower_end(face: list[complex], n: int, arms: tuple[complex, complex]) -> int:
    """Of the upright edge at corner n, the end whose other edge is nearer to level."""
    step = -1 if sine(arms[0], 1j) < sine(arms[1], 1j) else 1
    m = (n + step) % len(face)
    beyond = face[(m + step) % len(face)] - face[m]
    return n if sine(arms[step < 0], 1) <= sine(beyond, 1) else m
