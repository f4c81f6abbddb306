"""Least squares by Levenberg–Marquardt, taking the shortest step where there is a choice."""

from collections.abc import Callable

import numpy as np

from gold_core.budget import Budget
from gold_core.problem.ruler import Array

EXACT = 1e-20  # a sum of squares below this is a solution
_NUDGE = 1e-7
_MAX_STEP = 0.7
_MAX_ITERATIONS = 70
_STEPS, _CELLS_A_STEP = 8, 150  # of the budget, for an iteration
_PATIENCE = 6  # iterations of little gain after which there is no solution nearby


def fit(
    residuals: Callable[[Array], Array], start: Array, units: Array, budget: Budget
) -> tuple[Array, float]:
    """The state near `start` with the least residuals, and their sum of squares.

    `residuals` takes states as columns, so one call gives the value and the whole Jacobian.
    `units` is how far each unknown moves for the cost of one unit of step.
    """
    nudges = np.hstack([np.zeros((len(start), 1)), np.diag(units * _NUDGE)])
    identity = np.eye(len(start))
    state, table = start, residuals(start[:, None] + nudges)
    cost, damping, idle = _cost(table), 1e-3, 0
    for _ in range(_MAX_ITERATIONS):
        if cost < EXACT * 1e-4 or idle > _PATIENCE or not np.isfinite(table).all():
            break
        budget.check(_STEPS + table.size // _CELLS_A_STEP)
        jacobian = (table[:, 1:] - table[:, :1]) / _NUDGE
        normal = jacobian.T @ jacobian
        ridge = damping + 1e-13 * normal.trace() + 1e-30
        step = np.linalg.solve(normal + ridge * identity, -jacobian.T @ table[:, 0])
        step *= min(1.0, _MAX_STEP / (np.abs(step).max() + 1e-300))
        tried = residuals((state + step * units)[:, None] + nudges)
        gain = 1 - _cost(tried) / cost
        if gain > 0:
            state, table, cost = state + step * units, tried, _cost(tried)
            damping = min(damping / 5, 10 * cost)
            idle = 0 if gain > 0.01 else idle + 2
        else:
            damping = max(damping * 10, min(cost, 1e-3))
            idle += 1 if cost > EXACT else _PATIENCE
    return state, cost


def _cost(table: Array) -> float:
    cost = float(table[:, 0] @ table[:, 0])
    return cost if np.isfinite(cost) else np.inf
