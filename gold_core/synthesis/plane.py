"""Plane geometry on complex numbers. Angles are in degrees."""

from cmath import phase, rect
from math import degrees, radians, sqrt

import numpy as np
from numpy.typing import ArrayLike, NDArray

Path = NDArray[np.complexfloating]

_TOUCHING = 1e-7  # Relative to a squared radius: curves that miss by less are tangent.


def polar(angle: float, radius: float = 1.0) -> complex:
    return rect(radius, radians(angle))


def bearing(vector: complex) -> float:
    """A vector's direction, from 0 to 360."""
    return degrees(phase(vector)) % 360


def unit(vector: complex) -> complex:
    return vector / abs(vector)


def between(a: complex, b: complex, share: float = 0.5) -> complex:
    return a + (b - a) * share


def opening(a: complex, vertex: complex, b: complex) -> float:
    """The turn at a vertex from `a` to `b`, from -180 to 180."""
    return degrees(phase((b - vertex) / (a - vertex)))


def foot(point: complex, a: complex, b: complex) -> complex:
    """The foot of the perpendicular from a point to the line through `a` and `b`."""
    return between(a, b, ((point - a) / (b - a)).real)


def distance(point: complex, a: complex, b: complex) -> float:
    """How far a point is from the segment `ab`."""
    return abs(point - between(a, b, min(max(((point - a) / (b - a)).real, 0), 1)))


def parallel(u: complex, v: complex) -> bool:
    return abs(unit(u / v).imag) < 1e-7


def meet(a: complex, b: complex, c: complex, d: complex) -> complex:
    """Where the lines `ab` and `cd` cross."""
    return between(a, b, ((c - a) / (d - c)).imag / ((b - a) / (d - c)).imag)


def cuts(a: complex, b: complex, centre: complex, radius: float) -> list[complex]:
    """Where the line `ab` meets a circle, in order from `a` towards `b`."""
    middle = foot(centre, a, b)
    rest = radius**2 - abs(middle - centre) ** 2
    if abs(rest) < _TOUCHING * radius**2:
        return [middle]
    return [middle + side * sqrt(rest) * unit(b - a) for side in (-1, 1)] if rest > 0 else []


def overlaps(a: complex, a_radius: float, b: complex, b_radius: float) -> list[complex]:
    """Where two circles meet."""
    if abs(b - a) < _TOUCHING * a_radius:
        return []
    middle = between(a, b, 0.5 + (a_radius**2 - b_radius**2) / (2 * abs(b - a) ** 2))
    return cuts(middle, middle + 1j * (b - a), a, a_radius)


def incentre(a: complex, b: complex, c: complex) -> complex:
    u, v, w = abs(b - c), abs(c - a), abs(a - b)
    return (u * a + v * b + w * c) / (u + v + w)


def circumcentre(a: complex, b: complex, c: complex) -> complex:
    m, n = between(a, b), between(a, c)
    return meet(m, m + 1j * (b - a), n, n + 1j * (c - a))


def sides(corners: list[complex]) -> list[tuple[complex, complex]]:
    """Each corner with the next, round a polygon."""
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def arc(centre: complex, radius: float, start: float = 0, sweep: float = 360) -> Path:
    """Positions along an arc, close enough to draw it."""
    turns = np.radians(np.linspace(start, start + sweep, int(abs(sweep) / 4) + 3))
    return centre + radius * np.exp(1j * turns)


def pairs(path: ArrayLike) -> NDArray[np.float64]:
    """Positions as rows of x and y."""
    return np.array(path, np.complex128).view(np.float64).reshape(-1, 2)
