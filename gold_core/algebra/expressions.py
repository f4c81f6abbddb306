"""Expression trees: building, evaluating and printing them. Angles are in degrees."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any, NamedTuple

import numpy as np


class Number(NamedTuple):
    """A constant, with its spelling."""

    value: float
    text: str


class Quantity(NamedTuple):
    """An unknown: a variable, or a measure such as the `length` between the points `names`."""

    kind: str
    names: tuple[str, ...]


class Operation(NamedTuple):
    """An operator of `OPERATORS` applied to expressions."""

    operator: str
    operands: tuple[Expr, ...]


Expr = Number | Quantity | Operation


class Equation(NamedTuple):
    """Two expressions that are equal."""

    left: Expr
    right: Expr


PI = Number(math.pi, "π")

# Each works on floats and on arrays alike.
OPERATORS: dict[str, Callable[..., Any]] = {
    "+": lambda *terms: reduce(operator.add, terms),
    "*": lambda *factors: reduce(operator.mul, factors),
    "-": operator.sub,
    "neg": operator.neg,
    "/": np.divide,
    "^": np.float_power,
    "sqrt": np.sqrt,
    "sin": lambda angle: np.sin(np.radians(angle)),
    "cos": lambda angle: np.cos(np.radians(angle)),
    "tan": lambda angle: np.tan(np.radians(angle)),
    "arcsin": lambda ratio: np.degrees(np.arcsin(ratio)),
    "arccos": lambda ratio: np.degrees(np.arccos(ratio)),
    "arctan": lambda ratio: np.degrees(np.arctan(ratio)),
    "max": lambda *options: reduce(np.maximum, options),
    "min": lambda *options: reduce(np.minimum, options),
    "floor": lambda count: np.floor(np.round(count, 6)),
    "ceil": lambda count: np.ceil(np.round(count, 6)),
}


def number(value: float) -> Number:
    """A plain constant."""
    return Number(float(value), f"{value:.10g}")


def degrees(value: float) -> Number:
    """A constant that prints with a degree sign."""
    return Number(float(value), f"{value:.10g}°")


def variable(name: str) -> Quantity:
    """A letter that stands for a number."""
    return Quantity("variable", (name,))


def apply(name: str, *operands: Expr | int) -> Expr:
    """An operation; whole numbers may stand for themselves."""
    parts = tuple(number(part) if isinstance(part, int) else part for part in operands)
    return parts[0] if len(parts) == 1 and name in "+*" else Operation(name, parts)


def add(*terms: Expr | int) -> Expr:
    """A sum."""
    return apply("+", *terms)


def subtract(left: Expr | int, right: Expr | int) -> Expr:
    """A difference."""
    return apply("-", left, right)


def multiply(*factors: Expr | int) -> Expr:
    """A product."""
    return apply("*", *factors)


def divide(top: Expr | int, bottom: Expr | int) -> Expr:
    """A quotient."""
    return apply("/", top, bottom)


def square(base: Expr) -> Expr:
    """A second power."""
    return apply("^", base, 2)


def leaves(*expressions: Expr) -> Iterator[Number | Quantity]:
    """The numbers and quantities of expressions, from left to right."""
    for expr in expressions:
        if isinstance(expr, Operation):
            yield from leaves(*expr.operands)
        else:
            yield expr


def quantities(*expressions: Expr) -> list[Quantity]:
    """The distinct quantities of expressions, from left to right."""
    return list(dict.fromkeys(q for q in leaves(*expressions) if isinstance(q, Quantity)))


def is_algebraic(expr: Expr) -> bool:
    """Whether an expression holds only numbers and variables, as a label does."""
    return all(quantity.kind == "variable" for quantity in quantities(expr))


def has_extreme(expr: Expr) -> bool:
    """Whether an expression takes the largest or the smallest of some values."""
    if not isinstance(expr, Operation):
        return False
    return expr.operator in ("max", "min") or any(map(has_extreme, expr.operands))


def rewrite(expr: Expr, change: Callable[[Quantity], Expr]) -> Expr:
    """The expression with each quantity changed."""
    if isinstance(expr, Operation):
        return Operation(expr.operator, tuple(rewrite(part, change) for part in expr.operands))
    return change(expr) if isinstance(expr, Quantity) else expr


def with_pi(equation: Equation, pi: Number) -> Equation:
    """An equation with another value for π."""

    def changed(expr: Expr) -> Expr:
        if isinstance(expr, Operation):
            return Operation(expr.operator, tuple(map(changed, expr.operands)))
        return pi if expr == PI else expr

    return equation if pi == PI else Equation(*map(changed, equation))


def evaluate(expr: Expr, value_of: Callable[[Quantity], Any]) -> Any:
    """The value of an expression: a float, or an array if `value_of` gives arrays."""
    if isinstance(expr, Number):
        return expr.value
    if isinstance(expr, Quantity):
        return value_of(expr)
    return OPERATORS[expr.operator](*[evaluate(part, value_of) for part in expr.operands])


def constant(expr: Expr) -> float | None:
    """The value of an expression that has no unknown. It may be infinite or NaN."""
    if quantities(expr):
        return None
    with np.errstate(all="ignore"):
        return float(evaluate(expr, lambda _: math.nan))
