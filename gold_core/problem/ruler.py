"""Measuring a figure in many states at once: each value is an array, with one entry a state."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gold_core.algebra.expressions import Expr, Quantity, evaluate
from gold_core.problem.figure import Figure
from gold_core.problem.measures import MEASURES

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
            self._measured[quantity] = self._measure(quantity)
        return self._measured[quantity]

    def vector(self, segment: Sequence[str]) -> Positions:
        """From the first point of a segment to the second."""
        return self.at[segment[1]] - self.at[segment[0]]

    def span(self, segment: Sequence[str]) -> Array:
        """A distance, in units of the figure's size."""
        return np.abs(self.vector(segment))

    def _measure(self, quantity: Quantity) -> Array:
        if quantity.kind in MEASURES:
            return MEASURES[quantity.kind].take(self, quantity.names)
        row = self.unknowns.variables.get(quantity)
        return self.scale * np.nan if row is None else self.states[row]
