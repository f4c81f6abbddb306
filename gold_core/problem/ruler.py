"""Measuring a figure in many states at once: each value is an array, with one entry a state."""

from __future__ import annotations

import cmath
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gold_core.algebra.expressions import Expr, Quantity, evaluate
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import drawn_area, sides

Array = NDArray[np.float64]
Positions = NDArray[np.complex128]


class Unknowns:
    """The layout of a state: x and y of each point, log radii, variables, and the log scale.

    Positions are in units of the figure's size; the scale turns them into the problem's lengths.
    """

    def __init__(self, figure: Figure, variables: Sequence[Quantity]) -> None:
        self.figure = figure
        self.points = {name: n for n, name in enumerate(figure.at)}
        first = 2 * len(self.points)
        self.radii = {name: first + n for n, name in enumerate(figure.circles)}
        self.variables = {q: first + len(self.radii) + n for n, q in enumerate(variables)}
        self.geometric = first + len(self.radii)
        self.count = self.geometric + len(variables) + 1

    def drawn(self) -> Array:
        """The state of the figure as drawn, with the variables and the log scale at zero."""
        middle, size = self.figure.extent()
        at = np.array([(z - middle) / size for z in self.figure.at.values()], dtype=complex)
        radii = [math.log(circle.radius / size) for circle in self.figure.circles.values()]
        return np.concatenate([at.real, at.imag, radii, np.zeros(len(self.variables) + 1)])


class Ruler:
    """Measures the states that are the columns of a matrix."""

    def __init__(self, unknowns: Unknowns, states: Array) -> None:
        self.unknowns, self.figure, self.states = unknowns, unknowns.figure, states
        count = len(unknowns.points)
        self.positions: Positions = states[:count] + 1j * states[count : 2 * count]
        self.at = dict(zip(unknowns.points, self.positions, strict=True))
        self.scale = np.exp(states[-1])
        self._measured: dict[Quantity, Array] = {}

    def value(self, expr: Expr) -> Array:
        """The value of an expression."""
        return evaluate(expr, self.measure)

    def measure(self, quantity: Quantity) -> Array:
        """The value of a quantity. A variable that no given holds is NaN."""
        if quantity not in self._measured:
            self._measured[quantity] = self._measure(*quantity)
        return self._measured[quantity]

    def vector(self, segment: Sequence[str]) -> Positions:
        """From the first point of a segment to the second."""
        return self.at[segment[1]] - self.at[segment[0]]

    def span(self, segment: Sequence[str]) -> Array:
        """A distance, in units of the figure's size."""
        return np.abs(self.vector(segment))

    def _measure(self, kind: str, names: Names) -> Array:
        match kind:
            case "variable":
                row = self.unknowns.variables.get(Quantity(kind, names))
                return self.scale * np.nan if row is None else self.states[row]
            case "length":
                return self.span(names) * self.scale
            case "angle":
                return self._angle(*names)
            case "perimeter":
                return sum(self.span(side) for side in sides(names)) * self.scale
            case "area":
                return self._area(names)
        return self._of_circle(kind, names)

    def _angle(self, a: str, vertex: str, b: str) -> Array:
        """An angle keeps the sense it is drawn in, so that it changes smoothly through 0°."""
        turn = self._heading(vertex, b) * self._heading(vertex, a).conj()
        if not self.figure.unplaced.isdisjoint((a, vertex, b)):
            return np.abs(np.angle(turn, deg=True))
        turn = turn if self.figure.sweep(a, vertex, b) <= 180 else turn.conj()
        return 90 + np.angle(turn * -1j, deg=True)

    def _heading(self, vertex: str, point: str) -> Positions:
        """An arm's direction, along its whole line so that a short arm doesn't swing alone."""
        line = self.figure.line_through(vertex, point)
        if len(line) < 3 or not self.figure.unplaced.isdisjoint(line):
            return self.vector((vertex, point))
        is_forward = line.index(vertex) < line.index(point)
        return self.vector((line[0], line[-1]) if is_forward else (line[-1], line[0]))

    def _area(self, polygon: Names) -> Array:
        twice = sum((self.at[a].conj() * self.at[b]).imag for a, b in sides(polygon))
        if self.figure.unplaced.isdisjoint(polygon):
            return twice * math.copysign(0.5, drawn_area(self.figure, polygon)) * self.scale**2
        return np.abs(twice) / 2 * self.scale**2

    def _of_circle(self, kind: str, names: Names) -> Array:
        radius = np.exp(self.states[self.unknowns.radii[names[0]]]) * self.scale
        if kind == "radius":
            return radius
        turn = self._sweep(*names) if len(names) == 3 else np.full_like(radius, math.tau)
        match kind:
            case "arc":
                return np.degrees(turn)
            case "circumference" | "arc length":
                return radius * turn
            case "circle area" | "sector area":
                return radius**2 * turn / 2
        return radius**2 * (turn - np.sin(turn)) / 2

    def _sweep(self, circle: str, start: str, end: str) -> Array:
        """An arc in radians, counted so that it changes smoothly near where it is drawn."""
        centre = self.figure.circles[circle].centre
        middle = math.radians(self.figure.sweep(start, centre, end) + 540) / 4
        turn = self.vector((centre, end)) * self.vector((centre, start)).conj()
        return middle + np.angle(turn * cmath.rect(1, -middle))
