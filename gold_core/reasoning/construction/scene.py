"""A figure in which the givens hold, to be measured."""

import math

import numpy as np

from gold_core.algebra.expressions import Expr
from gold_core.problem.facts import Fact
from gold_core.problem.figure import Figure
from gold_core.problem.ruler import Array, Ruler, Unknowns
from gold_core.reasoning.construction.constraints import constraint

_STEADY = 5e-5  # relative spread within which the samples agree
_TINY = 1e-5  # a double root is found only this nearly
_ROUNDED = 0.03  # relative difference that rounded givens can cause
_TO_SCALE = 0.05  # of the figure's size: how far a point may be from where it is drawn


class Scene:
    """A few solutions of the same givens. What has one value in them all, the givens fix.

    `is_rounded` says that the stated numbers hold only to their last digit.
    """

    def __init__(self, unknowns: Unknowns, states: Array, is_rounded: bool) -> None:
        self._ruler = Ruler(unknowns, states)
        self.unknowns, self.states = unknowns, states
        self.is_rounded = is_rounded

    @property
    def is_to_scale(self) -> bool:
        """Whether the drawing is the first solution, but for its size, place and turn."""
        drawn = Ruler(self.unknowns, self.unknowns.drawn()[:, None]).positions[:, 0]
        built = self._ruler.positions[:, 0] - self._ruler.positions[:, 0].mean()
        fitted = built * np.vdot(built, drawn) / (np.vdot(built, built) or 1)
        return bool(np.abs(fitted - drawn).max(initial=0) < _TO_SCALE)

    def value(self, expr: Expr) -> float:
        """An expression's value in the first solution; NaN if it has a variable of no given."""
        return float(self._values(expr)[0])

    def is_fixed(self, expr: Expr) -> bool:
        """Whether the givens fix an expression's value."""
        values = self._values(expr)
        return bool(
            np.isfinite(values).all() and np.ptp(values) <= _STEADY * np.abs(values).max() + _TINY
        )

    def agrees(self, expr: Expr, value: float) -> bool:
        """Whether an expression has a value here, as nearly as the givens allow."""
        tolerance = _ROUNDED if self.is_rounded else 2 * _STEADY
        return math.isclose(self.value(expr), value, rel_tol=tolerance, abs_tol=_TINY)

    def truth(self, fact: Fact) -> bool | None:
        """Whether the givens make a fact hold or fail; None if they allow both."""
        with np.errstate(all="ignore"):
            rows = np.array([row + self._zeros for row in constraint(fact)(self._ruler)])
        if np.abs(rows).max() <= (_ROUNDED / 3 if self.is_rounded else _STEADY):
            return True
        is_settled = (np.ptp(rows, axis=1) <= _STEADY) & (np.abs(rows[:, 0]) > _STEADY)
        return False if is_settled.any() else None

    def redrawn(self) -> Figure:
        """The figure with its points where the first solution has them."""
        ruler = self._ruler
        middle, size = ruler.figure.extent()
        at = {name: middle + size * complex(z[0]) for name, z in ruler.at.items()}
        rows = ruler.unknowns.radii.items()
        return ruler.figure.moved(at, {c: size * math.exp(ruler.states[n, 0]) for c, n in rows})

    def extended(self, figure: Figure) -> "Scene":
        """The first solution with the points that were added to its redrawn figure."""
        old = self._ruler
        unknowns = Unknowns(figure, list(old.unknowns.variables))
        state = unknowns.drawn()
        state[unknowns.geometric :] = old.states[old.unknowns.geometric :, 0]
        state[-1] += math.log(figure.extent()[1] / old.figure.extent()[1])
        return Scene(unknowns, state[:, None], self.is_rounded)

    @property
    def _zeros(self) -> Array:
        return np.zeros(self._ruler.states.shape[1])

    def _values(self, expr: Expr) -> Array:
        with np.errstate(all="ignore"):
            return self._ruler.value(expr) + self._zeros
