"""A lettered solid placed in coordinates so as to meet its givens, and measured with vectors."""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares, minimize

from gold_core.algebra.expressions import Equation, Quantity, evaluate
from gold_core.budget import Budget
from gold_core.problem.figure import Names
from gold_core.problem.polyhedra import Polyhedron, groups_of
from gold_core.reasoning.space.meshes import angle, circle, hull, rectangle, run

Vector = NDArray[np.floating]

_STARTS = 5
_SIZES = 4  # length, width, height, and how far along a triangle's third corner is
_MET = 1e-7
_TINY = 1e-9


class Placed:
    """The solid at some sizes."""

    def __init__(self, solid: Polyhedron, sizes: Sequence[float]) -> None:
        self.solid = solid
        length, width, height, along = sizes
        base = _base(solid, length, width, along)
        if solid.kind == "cube":
            height = length
        if solid.kind == "regular tetrahedron":
            height = (length**2 - run(base[0], base.mean(axis=0)) ** 2) ** 0.5
        self.at: dict[str, Vector] = dict(zip(solid.base, base, strict=True))
        self._add_means()
        foot = self.at.get(solid.over or "", base.mean(axis=0))
        tops = (np.array([foot]) if solid.is_pointed else base) + (0, 0, height)
        self.at.update(zip(solid.top, tops, strict=True))
        self._add_means()

    def _add_means(self) -> None:
        for name, of in self.solid.means:
            if all(point in self.at for point in of):
                self.at[name] = self[of].mean(axis=0)

    def __getitem__(self, names: Names) -> Vector:
        return np.array([self.at[name] for name in names])

    def way(self, line: Names) -> Vector:
        """The unit vector along a line."""
        return _unit(self.at[line[1]] - self.at[line[0]])

    def normal(self, plane: Names) -> Vector:
        """The unit vector square to a plane; not a number if the points make no plane."""
        first, *others = self[plane]
        normal = _unit(np.cross(others[0] - first, others[1] - first))
        return (
            normal
            if abs((others[-1] - first) @ normal) < _TINY * run(*self[plane])
            else normal * np.nan
        )

    def measure(self, quantity: Quantity) -> float:
        """A measure of `SPATIAL`."""
        groups = groups_of(quantity)
        match quantity.kind:
            case "distance":
                return run(*self[groups[0]])
            case "angle at":
                return angle(*self[groups[0]])
            case "angle of lines":
                return _acute(*map(self.way, groups))
            case "angle of line and plane":
                return 90 - _acute(self.way(groups[0]), self.normal(groups[1]))
            case "angle of planes":
                return _acute(*map(self.normal, groups))
            case "distance to plane":
                away = self.at[groups[0][0]] - self.at[groups[1][0]]
                return abs(float(away @ self.normal(groups[1])))
            case "section area":
                corners = self[groups[0]]
                turns = np.cross(
                    corners - np.roll(corners, 1, 0), np.roll(corners, -1, 0) - corners
                )
                is_convex = (turns @ self.normal(groups[0]) > 0).all()
                twice = np.cross(corners, np.roll(corners, -1, 0)).sum(axis=0)
                return float(np.linalg.norm(twice) / 2) if is_convex else np.nan
            case "surface path":
                return min(self._taut(route, *groups) for route in self._routes(*groups))
        mesh = hull(self[(*self.solid.base, *self.solid.top)])
        return mesh.volume() if quantity.kind == "whole volume" else mesh.surface_area()

    def _routes(self, start: Names, end: Names) -> Iterator[list[Names]]:
        """The edges that a path crosses, for each way over at most three faces."""
        faces, means = self.solid.faces, dict(self.solid.means)
        first, last = (set(means.get(point[0], point)) for point in (start, end))
        for count in (1, 2, 3):
            for way in permutations(faces, count):
                edges = [tuple(set(way[n]) & set(way[n + 1])) for n in range(count - 1)]
                if (
                    first <= set(way[0])
                    and last <= set(way[-1])
                    and all(len(e) == 2 for e in edges)
                ):
                    yield edges

    def _taut(self, edges: list[Names], start: Names, end: Names) -> float:
        """The length of a string from one point to another, pulled tight across some edges."""

        def length(shares: Vector) -> float:
            crossings = (np.array([1 - s, s]) @ self[e] for s, e in zip(shares, edges, strict=True))
            return run(*self[start], *crossings, *self[end])

        half = np.full(len(edges), 0.5)
        return (
            minimize(length, half, bounds=[(0, 1)] * len(edges), tol=1e-12).fun
            if edges
            else length(half)
        )

    def is_square(self, one: Vector, other: Vector) -> bool:
        """Whether two unit vectors are at right angles."""
        return bool(abs(one @ other) < _TINY)


def _base(solid: Polyhedron, length: float, width: float, along: float) -> Vector:
    if len(solid.base) == 4:
        return rectangle(length, length if solid.shape == "square" else width)[:4]
    if solid.shape == "equilateral triangle":
        return circle(3, length / run(*circle(3, 1)[:2]))[:3]
    corners = np.array([(0, 0, 0), (length, 0, 0), (0 if solid.square_at else along, width, 0)])
    return np.roll(corners, solid.base.index(solid.square_at or solid.base[0]), axis=0)


def _unit(vector: Vector) -> Vector:
    size = np.linalg.norm(vector)
    return vector / size if size else vector * np.nan


def _acute(one: Vector, other: Vector) -> float:
    between = angle(one, (0, 0, 0), other)
    return min(between, 180 - between)


def generic(solid: Polyhedron) -> Placed:
    """The solid at sizes with no coincidence, so that what holds of it holds of all such solids."""
    return Placed(solid, (np.pi, np.e * 0.83, 2**0.5 * 1.37, 0.71))


def placings(solid: Polyhedron, equations: Sequence[Equation], budget: Budget) -> list[Placed]:
    """Solids that meet the equations, each found from a start of its own."""
    lengths = [
        e.right[0] for e in equations if e.left[0] == "distance" and isinstance(e.right[0], float)
    ]
    scale = float(np.median(lengths or [1.0])) or 1.0

    def placed(logs: Vector) -> Placed:
        return Placed(solid, [*(scale * np.exp(logs[:3].clip(-9, 9))), scale * logs[3]])

    def misses(logs: Vector) -> list[float]:
        budget.check(3)
        found = placed(logs)
        sides = ([evaluate(side, found.measure) for side in equation] for equation in equations)
        offs = np.nan_to_num([(a - b) / (abs(a) + abs(b) + _TINY) for a, b in sides], nan=1)
        return [*offs, *[0.0] * _SIZES]  # the method wants no fewer of these than unknowns

    starts = np.random.default_rng(0).uniform(-0.7, 0.7, (_STARTS, _SIZES))
    fits = (least_squares(misses, start, method="lm", x_scale=1, max_nfev=200) for start in starts)
    return [placed(fit.x) for fit in fits if abs(fit.fun).max() < _MET and _has_bulk(placed(fit.x))]


def _has_bulk(placed: Placed) -> bool:
    corners = placed[(*placed.solid.base, *placed.solid.top)]
    spans = np.ptp(corners, axis=0)
    return bool(spans.min() > 1e-3 * spans.max())
