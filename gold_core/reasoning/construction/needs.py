"""Which of some facts a value depends on, told from their gradients at one solution."""

from collections.abc import Sequence

import numpy as np

from gold_core.algebra.expressions import Expr
from gold_core.budget import Budget
from gold_core.problem.facts import Fact
from gold_core.problem.figure import Figure
from gold_core.problem.ruler import Array, Ruler, Unknowns
from gold_core.reasoning.construction.constraints import constraint
from gold_core.reasoning.construction.layout import Layout
from gold_core.reasoning.construction.scene import Scene

_NUDGE = 1e-5
_NEGLIGIBLE = 1e-4  # against gradients of about 1
_CELLS_A_STEP = 300  # of the budget


class Gradients:
    """How facts and values change about a scene, in a figure that may have fewer lines than its.

    They are taken at its last solution, which was shaken off any maximum that the drawing is at.
    """

    def __init__(self, scene: Scene, figure: Figure, firm: Sequence[Fact], budget: Budget) -> None:
        unknowns = Unknowns(figure, list(scene.unknowns.variables))
        nudges = _NUDGE * np.eye(unknowns.count)
        self._ruler = Ruler(unknowns, scene.states[:, -1:] + np.hstack([nudges, -nudges]))
        self._budget = budget
        incidences = self._slopes(Layout(unknowns).incidences(self._ruler))
        self._freedoms = _null_space(np.vstack([incidences, *map(self._of_fact, firm)]))

    def independent(self, facts: Sequence[Fact]) -> list[Fact]:
        """The facts that don't follow from those before them."""
        kept, freedoms = [], self._freedoms
        for fact in facts:
            left = self._without(freedoms, self._of_fact(fact))
            kept += [fact] * (left.shape[1] < freedoms.shape[1])
            freedoms = left
        return kept

    def needed(self, facts: Sequence[Fact], value: Expr) -> list[Fact]:
        """The facts without which a value would move. The last are given up first."""
        slope = self._of_value(value)
        rows = {fact: self._of_fact(fact) for fact in facts}
        for fact in facts[::-1]:
            others = [slopes for other, slopes in rows.items() if other != fact]
            freedoms = self._without(self._freedoms, np.vstack([0 * slope, *others]))
            if np.abs(slope @ freedoms).max(initial=0) < _NEGLIGIBLE:
                del rows[fact]
        return list(rows)

    def fixes(self, value: Expr) -> bool:
        """Whether the firm facts leave a value no way to move, even a little."""
        return bool(np.abs(self._of_value(value) @ self._freedoms).max(initial=0) < _NEGLIGIBLE)

    def _of_value(self, value: Expr) -> Array:
        with np.errstate(all="ignore"):
            values = self._ruler.value(value)
        return self._slopes([values / (np.abs(values).max() or 1)])

    def _without(self, freedoms: Array, slopes: Array) -> Array:
        self._budget.check(1 + slopes.size // _CELLS_A_STEP)
        return freedoms @ _null_space(slopes @ freedoms)

    def _of_fact(self, fact: Fact) -> Array:
        with np.errstate(all="ignore"):
            return self._slopes(constraint(fact)(self._ruler))

    def _slopes(self, residuals: list[Array]) -> Array:
        count = self._ruler.unknowns.count
        table = np.vstack([zeros := np.zeros(2 * count), *(zeros + row for row in residuals)])
        return np.nan_to_num(table[:, :count] - table[:, count:]) / (2 * _NUDGE)


def _null_space(matrix: Array) -> Array:
    if not matrix.size:
        return np.eye(matrix.shape[1])
    _, sizes, directions = np.linalg.svd(matrix)
    return directions[int((sizes > _NEGLIGIBLE).sum()) :].T
