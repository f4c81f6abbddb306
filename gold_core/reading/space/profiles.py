"""The end face of a prism on any polygon, set out from its labels and cut into strips.

The drawing gives only which edges run across or up, and in which sense. If that leaves the area
open, corners that are drawn level are taken to be so, and then a face that looks symmetric.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from gold_core.diagram.profiles import Axes, axes_of, levels_of
from gold_core.diagram.record import Position

_ROUNDED = 0.03  # how far a sloping edge's label may be from its length
_EVEN = 0.04  # of the face's width, between a corner and its mirror image


class Span(NamedTuple):
    """A stretch of the face or of the far one, with its size or else the ticks on it."""

    ends: tuple[Position, Position]
    size: float | None
    ticks: str = ""


class Profile(NamedTuple):
    """Each strip is a trapezium: its two parallel sides and the distance between them."""

    strips: list[tuple[float, float, float]]
    perimeter: float | None
    is_by_look: bool


def profile_of(corners: Sequence[Position], spans: Sequence[Span]) -> Profile | None:
    """The face of a prism with these corners, if the spans fix its area and agree."""
    at = [complex(*corner) for corner in corners]
    face, back = at[: len(at) // 2], at[len(at) // 2 :]
    if len(face) < 3 or len(face) != len(back) or not (axes := axes_of(face, back[0] - face[0])):
        return None
    plan = _Plan(face, back, axes)
    if not all(map(plan.measure, spans)) or not plan.scales:
        return None
    for trust, looks in enumerate(([], plan.alignments(), plan.alignments() + plan.mirrorings())):
        first, second = (plan.solved(looks, seed) for seed in (0, 1))
        if first is None or second is None:
            return None
        if strips := _fixed_strips(first, second):
            perimeters = [plan.perimeter(one) for one in (first, second)]
            perimeter = round(perimeters[0], 9) if math.isclose(*perimeters, rel_tol=1e-7) else None
            return Profile(strips, perimeter, is_by_look=trust > 0)
    return None


class _Plan:
    """Linear equations in the corners' coordinates, each a row and its value, and some slopes."""

    def __init__(self, face: list[complex], back: list[complex], axes: Axes) -> None:
        self._face, self._back, self._axes = face, back, axes
        self._drawn = np.array([axes.of(corner) for corner in face])
        self._rows: list[tuple[np.ndarray, float]] = []
        self._slopes: dict[tuple[int, int], float] = {}
        self._ticked: dict[str, np.ndarray] = {}
        self.scales: list[float] = []
        for n in range(len(face)):
            if (way := axes.way_of(face[n] - face[n - 1])) is not None:
                self._rows.append((self._gap(n - 1, n, 1 - way), 0))

    def _gap(self, low: int, high: int, way: int) -> np.ndarray:
        row = np.zeros(self._drawn.shape)
        row[high, way], row[low, way] = 1, -1
        return row.ravel()

    def measure(self, span: Span) -> bool:
        """Take in a span, if it runs between two corners or two levels."""
        ends = [complex(*end) for end in span.ends]
        if ends[0] == ends[1]:
            return False
        way = self._axes.way_of(ends[1] - ends[0])
        face = min((self._face, self._back), key=lambda f: sum(_away(end, f) for end in ends))
        low, high = (self._corner(end, face, way) for end in ends)
        if low == high:
            return False
        if span.size:
            self.scales.append(span.size / abs(ends[1] - ends[0]))
        if way is None:
            self._slopes |= {(min(low, high), max(low, high)): span.size} if span.size else {}
            return True
        first, last = sorted((low, high), key=lambda n: self._drawn[n, way])
        row = self._gap(first, last, way)
        if span.size:
            self._rows.append((row, span.size))
        else:
            self._rows.append((row - self._ticked.setdefault(span.ticks, row), 0))
        return True

    def _corner(self, end: complex, face: list[complex], way: int | None) -> int:
        """The corner at an end or, for a span that runs across or up, the nearest at its level."""
        offs = [(self._axes.of(end - corner), abs(end - corner)) for corner in face]
        costs = [away if way is None else 20 * abs(off[way]) + away for off, away in offs]
        return costs.index(min(costs))

    def alignments(self) -> list[np.ndarray]:
        """That the corners which are drawn at one level are at one."""
        return [
            self._gap(one, other, way)
            for way in (0, 1)
            for group in levels_of(self._drawn[:, way].tolist())
            for one, other in pairwise(group)
        ]

    def mirrorings(self) -> list[np.ndarray]:
        """That the face is symmetric from side to side, if it is drawn so."""
        x, y = self._drawn.T
        offs = abs(x[:, None] + x - x.min() - x.max()) + abs(y[:, None] - y)
        if offs.min(axis=1).max() > 2 * _EVEN * np.ptp(x):
            return []
        left, right = int(x.argmin()), int(offs[x.argmin()].argmin())
        return [
            self._gap(left, n, 0) - self._gap(int(twin), right, 0)
            for n, twin in enumerate(offs.argmin(axis=1))
            if len({left, right, n, twin}) > 2
        ]

    def solved(self, looks: list[np.ndarray], seed: int) -> np.ndarray | None:
        """Corners that meet the equations, from a start near the drawing; None if they conflict."""
        rows = np.array([row for row, _ in self._rows] + looks).reshape(-1, self._drawn.size)
        values = np.array([value for _, value in self._rows] + [0] * len(looks))
        start = self._drawn.ravel() * np.median(self.scales)
        at = start + np.random.default_rng(seed).normal(0, 0.01 * np.ptp(start), start.shape)
        at += np.linalg.lstsq(rows, values - rows @ at, rcond=None)[0]
        if not np.allclose(rows @ at, values, atol=1e-7 * np.ptp(start)):
            return None
        at = self._meeting_slopes(at, rows)
        corners = at.reshape(-1, 2)
        misses = [math.dist(*corners[list(ends)]) / size - 1 for ends, size in self._slopes.items()]
        is_met = all(abs(miss) < _ROUNDED for miss in misses)
        return corners if is_met and self._keeps_senses(corners) else None

    def _meeting_slopes(self, at: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Move the corners, as far as the equations leave them free, to the slopes' lengths."""
        free = np.eye(len(at)) - np.linalg.pinv(rows) @ rows
        gaps = [np.array([self._gap(*ends, way) for way in (0, 1)]) for ends in self._slopes]
        for _ in range(20 if gaps else 0):
            runs = [gap @ at for gap in gaps]
            lengths = np.linalg.norm(runs, axis=1) + 1e-12
            slopes = np.array([run @ gap for run, gap in zip(runs, gaps, strict=True)])
            slopes = (slopes / lengths[:, None] @ free).round(12)
            at = at + np.linalg.pinv(slopes, 1e-6) @ (list(self._slopes.values()) - lengths)
        return at

    def _keeps_senses(self, corners: np.ndarray) -> bool:
        drawn, found = (one - np.roll(one, 1, axis=0) for one in (self._drawn, corners))
        return bool(((drawn * found).sum(axis=1) > 0).all()) and shapely.Polygon(corners).is_valid

    def perimeter(self, corners: np.ndarray) -> float:
        """With each sloping edge as long as its label says."""
        edges = [(n, n + 1) for n in range(len(corners) - 1)] + [(0, len(corners) - 1)]
        return sum(self._slopes.get(ends) or math.dist(*corners[list(ends)]) for ends in edges)


def _away(position: complex, face: list[complex]) -> float:
    return min(abs(position - corner) for corner in face)


def _fixed_strips(first: np.ndarray, second: np.ndarray) -> list[tuple[float, float, float]]:
    """The fewest strips, level or upright, that are the same in two ways of setting out."""
    ways = [(_strips(first[:, order]), _strips(second[:, order])) for order in ([0, 1], [1, 0])]
    fixed = [one for one, other in ways if len(one) == len(other) and np.allclose(one, other)]
    return min(fixed, key=len, default=[])


def _crossing(start: np.ndarray, end: np.ndarray, y: float) -> float:
    """How far across an edge is at a level: negative if it falls, so that a sum is a width."""
    run, rise = end - start
    return float(np.sign(rise) * (start[0] + run * (y - start[1]) / rise))


def _strips(corners: np.ndarray) -> list[tuple[float, float, float]]:
    edges = list(zip(corners, np.roll(corners, 1, axis=0), strict=True))
    found = []
    for low, high in pairwise(sorted({round(y, 8) for y in corners[:, 1]})):
        middle = (low + high) / 2
        cut = [(a, b) for a, b in edges if min(a[1], b[1]) < middle < max(a[1], b[1])]
        lower, upper = (abs(sum(_crossing(a, b, y) for a, b in cut)) for y in (low, high))
        found.append((round(float(lower), 6), round(float(upper), 6), round(float(high - low), 6)))
    return found
