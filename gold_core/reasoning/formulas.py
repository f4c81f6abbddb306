"""Answers "in terms of" a letter: the simplest formula that the constructed figures all obey."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction

from gold_core.algebra.exact import exact
from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Quantity,
    add,
    apply,
    divide,
    evaluate,
    multiply,
    number,
    square,
    subtract,
)
from gold_core.budget import Budget
from gold_core.reasoning.construction import construct
from gold_core.reasoning.realisation import Realisation, facts_of

_STEPS = (0.93, 1.04, 0.98, 1.09)  # the letter's values, as multiples of its first
_CLOSE = 1e-6
_UNITS = (1.0, math.pi, *map(math.sqrt, (2, 3, 5, 6)))
# Each shape takes the letter, and says whether the formula divides by it.
_SHAPES: list[tuple[Callable[[Expr], Expr], bool]] = [
    (lambda letter: letter, False),
    (square, False),
    (lambda letter: letter, True),
    *(
        (lambda letter, name=name: apply(name, letter), divides)  # type: ignore[misc]
        for name in ("sin", "cos", "tan")
        for divides in (False, True)
    ),
]


def formula(found: Realisation, wanted: Expr, letter: Quantity, budget: Budget) -> Expr | None:
    """A constant plus a multiple of one function of a letter, if that is what `wanted` is."""
    samples = list(_samples(found, wanted, letter, budget))
    if len(samples) < len(_STEPS) - 1:
        return None
    values = [value for _, value in samples]
    for shape, divides in _SHAPES:
        term = shape(letter)
        terms = [float(evaluate(term, {letter: size}.__getitem__)) for size, _ in samples]
        if line := _line([1 / t for t in terms] if divides else terms, values):
            return _written(*line, term, divides)
    return None


def _samples(
    found: Realisation, wanted: Expr, letter: Quantity, budget: Budget
) -> Iterator[tuple[float, float]]:
    """Values of the letter, each with the one value that it gives."""
    problem, scene = found
    for size in (round(step * scene.value(letter), 4) for step in _STEPS) if scene else ():
        facts = [*facts_of(problem.givens), Equation(letter, Number(size, f"{size:.9f}"))]
        fixed = construct(problem.figure, facts, budget)
        if size and fixed and not fixed.is_rounded and fixed.is_fixed(wanted):
            yield size, fixed.value(wanted)


def _line(terms: list[float], values: list[float]) -> tuple[float, float] | None:
    """The intercept and the slope, both in closed form, of a line through all the points."""
    if terms[0] == terms[1]:
        return None
    slope = _closed((values[1] - values[0]) / (terms[1] - terms[0]))
    intercept = None if slope is None else _closed(values[0] - slope * terms[0])
    if slope is None or intercept is None:
        return None
    gaps = (abs(intercept + slope * t - v) for t, v in zip(terms, values, strict=True))
    return (intercept, slope) if max(gaps) < _CLOSE * (1 + abs(values[0])) else None


def _closed(value: float) -> float | None:
    near = (unit * Fraction(value / unit).limit_denominator(100) for unit in _UNITS)
    return next((size for size in near if abs(size - value) < _CLOSE), None)


def _written(intercept: float, slope: float, term: Expr, divides: bool) -> Expr:
    factor, constant = (Number(v, exact(v) or number(v).text) for v in (abs(slope), intercept))
    if not slope:
        return constant
    if divides:
        term = divide(factor, term)
    elif abs(slope) < 1 and math.isclose(parts := 1 / abs(slope), round(parts)):
        term = divide(term, round(parts))
    elif abs(slope) != 1:
        term = multiply(factor, term)
    if not intercept:
        return term if slope > 0 else apply("neg", term)
    return add(term, constant) if slope > 0 else subtract(constant, term)
