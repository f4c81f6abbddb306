"""Facts as residuals: numbers near 1 in size that are zero where the fact holds."""

from collections.abc import Callable

import numpy as np

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Operation,
    constant,
    is_algebraic,
    quantities,
)
from gold_core.problem.facts import Fact, is_angular
from gold_core.problem.measures import DIMENSIONS
from gold_core.problem.predicates import PREDICATES
from gold_core.problem.ruler import Array, Ruler

Constraint = Callable[[Ruler], list[Array]]


def constraint(fact: Fact) -> Constraint:
    """The residuals of a fact."""
    if isinstance(fact, Equation):
        return _equation(fact)
    residuals = PREDICATES[fact.predicate].residuals
    return lambda ruler: residuals(ruler, *fact.parts)


def _equation(equation: Equation) -> Constraint:
    left, right = equation
    powers = [DIMENSIONS.get(quantity.kind, 0) for quantity in quantities(left, right)]
    if any(powers) and _is_positive(left) and _is_positive(right):
        return lambda ruler: [_logarithm(ruler.value(left)) - _logarithm(ruler.value(right))]
    unit = np.degrees(1) if is_angular(left, right) else 1 + abs(constant(right) or 0)
    power = max(powers, default=0)
    return lambda ruler: [
        (ruler.value(left) - ruler.value(right)) / (unit + ruler.scale**power - 1)
    ]


def _is_positive(expr: Expr) -> bool:
    """Whether an expression can only be positive, or is a label that must be."""
    if is_algebraic(expr):
        return (value := constant(expr)) is None or value > 0
    if isinstance(expr, Operation):
        is_kept = expr.operator in ("+", "*", "/", "^", "max", "min")
        return is_kept and all(map(_is_positive, expr.operands))
    return True


def _logarithm(value: Array) -> Array:
    """Like the logarithm, so that lengths are compared by their ratio, but defined below zero."""
    return np.arcsinh(value * 1e9)


def rounding_allowance(fact: Fact) -> float:
    """How large a residual the rounding of a fact's number, if it has one, can explain."""
    if not isinstance(fact, Equation) or not isinstance(fact.right, Number):
        return 0.0
    value, text = fact.right
    half_unit = 0.5 * 10.0 ** -len(text.partition(".")[2])
    if is_angular(fact.left):
        return 0.0 if "°" in text or value == 90 else float(np.radians(half_unit))
    return min(0.015, max(0.003, half_unit / (abs(value) or 1)))
