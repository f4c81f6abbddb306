"""Whether an equation holds for some choice of values, allowing for the student's rounding."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from gold_core.algebra.expressions import (
    OPERATORS,
    Equation,
    Expr,
    Number,
    Operation,
    leaves,
    quantities,
)
from gold_core.problem.ruler import Array

Values = tuple[float, ...]
Options = Mapping[Expr, Sequence[float]]

_MAX_CHOICES = 200_000
_ROUNDED_ON_THE_WAY = 0.01  # the share by which rounding that is not shown may move a value
_MOST_FROM_ROUNDING = 0.06
_AS_CONSTRUCTED = 3e-4  # the share by which two measures that should be equal may differ
_SMALLEST_WHOLE = 5  # a value below this is not rounded to a whole number, unless that is asked
_CONSTANTS = (1, 2, 3, 4, 90, 180, 360)  # of formulas, and so never rounded
_POSITIVE = np.geomspace(1e-3, 1e7, 600)
_GRID = np.concatenate([-_POSITIVE[::-1], _POSITIVE])


class Leeway(NamedTuple):
    """How a student may have rounded. `exact` are the numbers that can't have been."""

    exact: frozenset[float] = frozenset()
    slack: float = 0.0
    is_rounded: bool = False  # they say so
    step: float = 0.0  # the question asks for a multiple of this, which is 1 or a power of ten
    is_strict: bool = False  # only rounding that shows is allowed for


def compute(expr: Expr, values: Mapping[Expr, Any]) -> Any:
    """An expression's value, with some of its parts replaced. Exponents stay as they are."""
    if expr in values:
        return values[expr]
    if not isinstance(expr, Operation):
        return expr.value if isinstance(expr, Number) else math.nan
    operands = [compute(operand, values) for operand in expr.operands]
    if expr.operator == "^" and isinstance(expr.operands[1], Number):
        operands[1] = expr.operands[1].value
    with np.errstate(all="ignore"):
        return OPERATORS[expr.operator](*operands)


def numbers_in(*expressions: Expr) -> list[Number]:
    """The distinct numbers that are written in digits."""
    found = (leaf for leaf in leaves(*expressions) if isinstance(leaf, Number))
    return list(dict.fromkeys(number for number in found if number.text != "π"))


def spread(options: Options) -> dict[Expr, Array] | None:
    """Each leaf's options along an axis of its own; None if they make no choice, or too many."""
    if len(options) > 24 or not 0 < math.prod(map(len, options.values())) <= _MAX_CHOICES:
        return None
    return dict(zip(options, np.ix_(*(np.array(o, float) for o in options.values())), strict=True))


def fit(equation: Equation, options: Options, leeway: Leeway) -> dict[Expr, int] | None:
    """The option of each leaf with which an equation holds best, or None if it never holds."""
    values = spread(options)
    if values is None:
        return None
    with np.errstate(all="ignore"):
        left, right = (compute(side, values) for side in equation)
        gap = np.abs(left - right)
        holds = gap <= _tolerance(equation, values, left, right, leeway)
        holds &= np.isfinite(gap)
    if not np.any(holds):
        return None
    shape = tuple(map(len, options.values()))
    ranked = np.broadcast_to(np.where(holds, np.round(gap, 6), np.inf), shape)
    return dict(zip(options, map(int, np.unravel_index(ranked.argmin(), shape)), strict=True))


def _tolerance(
    equation: Equation, values: dict[Expr, Array], left: Any, right: Any, leeway: Leeway
) -> Any:
    size, numbers = np.maximum(np.abs(left), np.abs(right)), numbers_in(*equation)
    if any(side.value == 0 for side in numbers if side in equation):
        size = max(abs(number.value) for number in numbers)
    is_messy = _is_messy(left) | _is_messy(right)
    may_be_whole = leeway.is_rounded | (not leeway.is_strict) & (is_messy | (size >= 100))
    whole = 0.5 * ((leeway.step > 0) | (may_be_whole & (size >= _SMALLEST_WHOLE)))
    results = [number for number in numbers if number in equation]
    shown = sum(0.99 * unit if (unit := _unit(n)) < 1 else whole for n in results)
    if leeway.step > 1 and any(n.value and n.value % leeway.step == 0 for n in results):
        shown = np.maximum(shown, leeway.step / 2)
    found = [n for n in numbers if n.value not in leeway.exact and n.value not in _CONSTANTS]
    rounded = [n for n in found if n.value * 4 % 1]
    carried: Any = 0.0
    for number in (number for number in rounded if number not in results):
        moved = {**values, number: values.get(number, number.value) + _unit(number) / 2}
        change = compute(equation.left, moved) - compute(equation.right, moved) - (left - right)
        carried += np.abs(np.nan_to_num(change))
    is_inexact = is_messy & bool(found) | bool(values and set(rounded) - set(results))
    unseen = np.where(is_inexact, 1, 0.5 * bool(values and rounded)) * _ROUNDED_ON_THE_WAY
    share = np.maximum(
        max(leeway.slack, 1e-5 if results else _AS_CONSTRUCTED), 0 if leeway.is_strict else unseen
    )
    return np.maximum(shown + np.minimum(carried, _MOST_FROM_ROUNDING * size), share * size) + 1e-7


def _unit(number: Number) -> float:
    """The value of a number's last digit."""
    return 10.0 ** -len(number.text.partition(".")[2])


def _is_messy(value: Any) -> Any:
    """Whether a value has more decimals than anybody would write."""
    return np.abs(value - np.round(value, 3)) > 5e-6


def roots(equation: Equation, unknown: Expr, values: Mapping[Expr, float]) -> list[float]:
    """The least positive values of an unknown that make an equation hold, then a negative one."""
    for side, other in (equation, equation[::-1]):
        if side == unknown and unknown not in quantities(other):
            value = float(compute(other, values))
            return [value] if math.isfinite(value) else []

    def gap(tried: Array) -> Array:
        at = {**values, unknown: tried}
        with np.errstate(all="ignore"):
            return compute(equation.left, at) - compute(equation.right, at) + 0 * tried

    gaps = gap(_GRID)
    crossings = np.flatnonzero(np.sign(gaps[:-1]) * np.sign(gaps[1:]) < 0)
    is_positive = crossings >= len(_POSITIVE) - 1
    tried = [*crossings[is_positive][:3], *crossings[~is_positive][-1:]]
    found = [_root_between(gap, _GRID[n], _GRID[n + 1]) for n in tried]
    return [root for root in found if root is not None]


def _root_between(gap: Callable[[Array], Array], low: float, high: float) -> float | None:
    """The root where a function changes sign; None if that is a pole."""
    start = np.abs(gap(np.array([low, high]))).max()
    for _ in range(4):
        tried = np.linspace(low, high, 501)
        gaps = gap(tried)
        n = int(np.argmax(np.sign(gaps[:-1]) != np.sign(gaps[1:])))
        low, high = tried[n], tried[n + 1]
    return round(float(low), 9) if abs(gaps[n]) < 1e-5 * start else None
