"""The positive solutions of an equation in one unknown."""

import math

import numpy as np
from scipy.optimize import brentq, minimize_scalar

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Operation,
    Quantity,
    constant,
    degrees,
    evaluate,
    subtract,
)
from gold_core.algebra.rearranging import isolated

_SIZES = np.geomspace(1e-6, 1e12, 5000)
_ANGLES = np.linspace(1e-3, 359.99, 1441)

Root = tuple[float, Expr | None]  # with the calculation that gives it, if there is one


def roots(equation: Equation, unknown: Quantity, is_angle: bool) -> list[Root] | None:
    """Every root, in order. None means that the equation doesn't depend on the unknown."""
    if (formula := isolated(unknown, equation)) is None:
        found = _searched(equation, _ANGLES if is_angle else _SIZES)
        return None if found is None else [(root, None) for root in found]
    options: dict[float, Root] = {}
    for option in (formula, _obtuse(formula)):
        value = constant(option)
        if value is not None and math.isfinite(value) and value > 1e-9:
            options.setdefault(float(f"{value:.7g}"), (value, option))
    return list(options.values())


def _obtuse(expr: Expr) -> Expr:
    """The same formula with the other angle that has a sine."""
    if not isinstance(expr, Operation):
        return expr
    if expr.operator == "arcsin":
        return subtract(degrees(180), expr)
    return Operation(expr.operator, tuple(map(_obtuse, expr.operands)))


def _searched(equation: Equation, trials: np.ndarray) -> list[float] | None:
    def gap(at: np.ndarray | float) -> np.ndarray:
        left, right = (evaluate(side, lambda _: at) for side in equation)
        return (left - right) / (np.abs(left) + np.abs(right) + 1e-300)

    with np.errstate(all="ignore"):
        gaps = np.broadcast_to(gap(trials), trials.shape)
        sizes = np.abs(gaps[np.isfinite(gaps)])
        if not len(sizes) or np.ptp(gaps[np.isfinite(gaps)]) < 1e-9 or np.median(sizes) < 1e-9:
            return None
        changes = np.flatnonzero(gaps[:-1] * gaps[1:] <= 0)[:8]
        found = [
            brentq(lambda at: np.nan_to_num(gap(at)), trials[n], trials[n + 1], xtol=1e-15)
            for n in changes
        ]
        if not found and 0 < (n := int(np.nanargmin(np.abs(gaps)))) < len(trials) - 1:
            bounds = trials[n - 1], trials[n + 1]  # a double root touches without crossing
            least = minimize_scalar(lambda at: abs(gap(at)), bounds=bounds, options={"xatol": 1e-9})
            found = [float(f"{least.x:.6g}")]
        return sorted({float(f"{root:.14g}") for root in found if abs(gap(root)) < 1e-9})
