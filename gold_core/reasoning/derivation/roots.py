"""Which root of an equation a quantity takes."""

from collections.abc import Sequence

import numpy as np

from gold_core.algebra.expressions import Expr, Operation, Quantity, evaluate, quantities
from gold_core.problem.draft import Draft
from gold_core.reasoning.construction import Scene


class RootChooser:
    """Takes a root that the figure can have. Where there are several, the scene tells which.

    `rivals` keeps the roots that were passed over, as they may be second solutions.
    """

    def __init__(self, problem: Draft, scene: Scene | None) -> None:
        self._problem = problem
        self._scene = scene.extended(problem.figure) if scene else None
        # Givens that can't be drawn may make a polygon's corner reflex.
        self._limits = {"angle": 180 + 1e-9 if scene else 360, "arc": 360}
        self.rivals: dict[Expr, list[float]] = {}
        self.aliases: dict[Expr, Expr] = {}

    def __call__(self, unknown: Expr, roots: Sequence[float]) -> float | None:
        possible = [root for root in roots if self._is_possible(unknown, root)]
        if len(possible) > 1:
            expected = self._expected(self.aliases.get(unknown, unknown))
            possible.sort(key=lambda root: abs(root - expected))
            self.rivals[unknown] = possible[1:]
        return possible[0] if possible else None

    def _is_possible(self, unknown: Expr, root: float) -> bool:
        if isinstance(unknown, Operation) or unknown[0] == "answer":
            return True
        assert isinstance(unknown, Quantity)
        if unknown.kind != "variable":
            return 1e-9 < root < self._limits.get(unknown.kind, np.inf)
        with np.errstate(all="ignore"):
            return all(
                self._is_possible(left, evaluate(right, lambda _: root))
                for left, right in self._problem.equations
                if quantities(right) == [unknown] and isinstance(left, Quantity)
            )

    def _expected(self, unknown: Expr) -> float:
        """The value in the scene or, with no scene, roughly as drawn."""
        if self._scene:
            return self._scene.value(unknown)
        if isinstance(unknown, Quantity) and unknown.kind == "angle":
            return self._problem.figure.opening(*unknown.names)
        return 1e3 if unknown[0] in ("variable", "length") else 0.0
