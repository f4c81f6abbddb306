"""A cuboid's net, folded by rolling a box from face to face."""

from collections import Counter
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gold_core.reading.implied.flat import Flat, Implied, Polygon, Span, middle, sides, unit

Triple = NDArray[np.int_]

_UNEVEN = 1.35  # between the drawn lengths of edges that fold to equal ones
_LONGEST_SUM = 4
_MOST_RECTANGLES = 8  # a drawing of the box itself may stand beside its net


class _Face(NamedTuple):
    """Where a face goes: the box's axes that run across and down it, and the way that it faces.

    `corner` is its top left on the page, as so many of the box's three edges across and down.
    """

    across: Triple
    down: Triple
    normal: Triple
    corner: Triple

    def beside(self, step: complex) -> "_Face":
        """The face that is hinged to this one, a step of 1, -1, 1j or -1j away on the page."""
        is_down, sign = int(bool(step.imag)), round(step.real + step.imag)
        axes, corner = [self.across, self.down], self.corner.copy()
        hinged, axes[is_down] = axes[is_down], -sign * self.normal
        corner[is_down] += abs(hinged) if sign > 0 else -abs(self.normal)
        return _Face(axes[0], axes[1], sign * hinged, corner)


def folded_box(flat: Flat) -> Implied | None:
    """The cuboid that six rectangles fold into, or five if it is open."""
    rectangles = flat.rectangles
    if not 5 <= len(rectangles) <= _MOST_RECTANGLES:
        return None
    way = max((unit(b - a) for a, b in sides(rectangles[0])), key=lambda way: way.real)
    faces = _rolled(flat, way)
    if not 5 <= len({tuple(face.normal) for face in faces.values()}) == len(faces):
        return None
    corners: dict[complex, Triple] = {}
    drawn: dict[int, list[float]] = {0: [], 1: [], 2: []}
    for n, face in faces.items():
        offsets = [(at - middle(rectangles[n])) / way for at in rectangles[n]]
        for at, offset in zip(rectangles[n], offsets, strict=True):
            far = [abs(face.across) * (offset.real > 0), abs(face.down) * (offset.imag > 0)]
            corners[at] = face.corner + far
        drawn[_axis(face.across)].append(np.ptp(np.real(offsets)))
        drawn[_axis(face.down)].append(np.ptp(np.imag(offsets)))
    if any(max(lengths) > _UNEVEN * min(lengths) for lengths in drawn.values()):
        return None
    names = _names(list(faces.values()), drawn)
    spans = [
        Span(_sum(corners[b][row] - corners[a][row], names), a, b, way * turn)
        for (a, b), (row, turn) in product(combinations(corners, 2), enumerate((1, 1j)))
    ]
    return Implied("cuboid", spans, is_open=len(faces) == 5)


def _rolled(flat: Flat, way: complex) -> dict[int, _Face]:
    """The rectangles that hinges reach, starting from the one with most neighbours."""
    rectangles = flat.rectangles
    hinged = {
        n: [m for m, other in enumerate(rectangles) if m != n and _are_hinged(flat, one, other)]
        for n, one in enumerate(rectangles)
    }
    first, axes = max(hinged, key=lambda n: len(hinged[n])), np.eye(3, dtype=int)
    faces, waiting = {first: _Face(axes[0], axes[1], axes[2], np.zeros((2, 3), int))}, [first]
    for n in waiting:
        for m in (m for m in hinged[n] if m not in faces):
            step = unit(middle(rectangles[m]) - middle(rectangles[n])) / way
            faces[m] = faces[n].beside(complex(round(step.real), round(step.imag)))
            waiting.append(m)
    has_no_loop = sum(len(hinged[n]) for n in faces) == 2 * (len(faces) - 1)
    return faces if has_no_loop else {}


def _are_hinged(flat: Flat, one: Polygon, other: Polygon) -> bool:
    return any(flat.is_same(*pair) for pair in product(sides(one), sides(other)))


def _axis(way: Triple) -> int:
    return int(abs(way).argmax())


def _names(faces: list[_Face], drawn: dict[int, list[float]]) -> dict[int, str]:
    """The box stands on its unpaired face, or else on the first. Its length is the longer side."""
    counts = Counter(_axis(face.normal) for face in faces)
    upright = min(counts, key=counts.__getitem__)
    width, length = sorted(set(drawn) - {upright}, key=lambda axis: drawn[axis][0])
    return {length: "length", width: "width", upright: "height"}


def _sum(counts: Triple, names: dict[int, str]) -> str:
    """`length + height`, or nothing for a difference."""
    if counts.min() < 0 < counts.max() or abs(counts).sum() > _LONGEST_SUM:
        return ""
    return " + ".join(name for axis, name in names.items() for _ in range(abs(counts[axis])))
