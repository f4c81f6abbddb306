"""The figure in which the givens hold and a measure is least or greatest."""

from collections.abc import Sequence

import numpy as np

from gold_core.algebra.expressions import Expr
from gold_core.budget import Budget
from gold_core.problem.facts import Fact
from gold_core.problem.figure import Figure
from gold_core.problem.ruler import Array, Ruler
from gold_core.reasoning.construction.build import Search
from gold_core.reasoning.construction.fitting import fit
from gold_core.reasoning.construction.scene import Scene

_NUDGE = 1e-5
_LEVEL = 2e-7  # a slope of the measure's logarithm that counts as none
_STRIDE = 0.25  # the longest step, in units of the figure's size
_STEPS, _HALVINGS = 40, 5
_SOLVED = 1e-18


def extreme(
    figure: Figure, facts: Sequence[Fact], measure: Expr, sign: int, budget: Budget
) -> Scene | None:
    """Solutions in which `sign` times a measure is least, each reached from a start of its own.

    None unless it levels out there. Where it only stops at an end of the range that the drawing
    shows, the true extreme may lie beyond.
    """
    search = Search(figure, facts, budget)
    with np.errstate(all="ignore"):
        state = search.solution(4)
        if state is None or search.is_rounded:
            return None
        starts = search.samples(state, 2)
        if Scene(search.unknowns, starts, False).is_fixed(measure):
            return None
        ends = [_Descent(search, measure, sign).lowest(start) for start in starts.T]
    found = [end for end in ends if end is not None]
    return Scene(search.unknowns, np.column_stack(found), False) if found[1:] else None


class _Descent:
    """Steepest descent along the solutions, with Barzilai and Borwein's length of step."""

    def __init__(self, search: Search, measure: Expr, sign: int) -> None:
        self._search, self._measure, self._sign = search, measure, sign

    def lowest(self, state: Array) -> Array | None:
        (slope, freedom), rate = self._slope(state), 1.0
        for _ in range(_STEPS):
            if not np.isfinite(slope).all() or np.abs(slope).max() < _LEVEL:
                is_level = np.isfinite(slope).all() and self._slope(state)[1] == freedom
                return state if is_level else None
            step = -slope * min(rate, _STRIDE / np.abs(slope).max())
            if (lower := self._lower(state, step)) is None:
                return None
            new_slope = self._slope(lower)[0]
            moved, turned = lower - state, new_slope - slope
            rate = float(moved @ moved / (moved @ turned)) if moved @ turned > 0 else 4 * rate
            state, slope = lower, new_slope
        return None

    def _height(self, states: Array) -> Array:
        return self._sign * np.log(Ruler(self._search.unknowns, states).value(self._measure))

    def _slope(self, state: Array) -> tuple[Array, int]:
        """The gradient among the directions that keep the givens, and their number."""
        nudges = _NUDGE * np.eye(len(state))
        ahead, behind = state[:, None] + nudges, state[:, None] - nudges
        jacobian = (self._search.residuals(ahead) - self._search.residuals(behind)) / (2 * _NUDGE)
        gradient = (self._height(ahead) - self._height(behind)) / (2 * _NUDGE)
        _, sizes, directions = np.linalg.svd(np.nan_to_num(jacobian))
        free = directions[int((sizes > 1e-4).sum()) :]
        return free.T @ (free @ gradient), len(free)

    def _lower(self, state: Array, step: Array) -> Array | None:
        height, ones = self._height(state[:, None])[0], np.ones(len(state))
        for halved in range(_HALVINGS):
            tried, cost = fit(
                self._search.residuals, state + step / 3**halved, ones, self._search.budget
            )
            if cost < _SOLVED and self._height(tried[:, None])[0] < height + 1e-9:
                return tried
        return None
