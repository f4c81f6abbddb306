"""Answers as they are written: a point, an equation, a ratio, a three-figure bearing."""

import math
import re
from fractions import Fraction

from gold_core.algebra.exact import decimal
from gold_core.problem.coordinates import Wanted
from gold_core.problem.record import Instructions
from gold_core.reasoning.answers import shown
from gold_core.reasoning.coordinates.terms import Term, spelt_number
from gold_core.reasoning.coordinates.working import X_LETTER, Y_LETTER

_X, _Y = Term.letter(X_LETTER), Term.letter(Y_LETTER)
_NAMES = ("y", "x")
_QUADRANTS = {(1, 1): "first", (-1, 1): "second", (-1, -1): "third", (1, -1): "fourth"}


def written(wanted: Wanted, values: tuple[float, ...], instructions: Instructions) -> str:
    """An answer that is more than a number."""
    values = tuple(0.0 if abs(value) < 1e-9 else value for value in values)
    if wanted.kind == "line":
        return _line(wanted.is_general, *values)
    if wanted.kind == "circle":
        return _circle(wanted.is_general, *values)
    if wanted.kind == "ratio":
        return _ratio(values[0])
    if wanted.kind == "quadrant":
        x, y = ((value > 0) - (value < 0) for value in values)
        return f"the {_QUADRANTS[x, y]} quadrant" if x and y else "on an axis"
    is_rounded = instructions.places is not None or instructions.figures
    parts = (shown(v, None, instructions) if is_rounded else spelt_number(v) for v in values)
    return f"({', '.join(parts)})"


def three_figures(bearing: float, instructions: Instructions) -> str:
    """A bearing with three digits before its point."""
    return re.sub(
        r"[\d.]+(?=°)",
        lambda n: "0" * (3 - len(n[0].split(".")[0])) + n[0],
        shown(bearing, "°", instructions),
    )


def _whole(*values: float) -> list[float]:
    """Small whole numbers in the same proportion, if there are any. The first is positive."""
    lead = next(filter(None, values))
    ratios = [value / lead for value in values]
    fractions = [Fraction(ratio).limit_denominator(1000) for ratio in ratios]
    if not all(math.isclose(f, r, rel_tol=1e-9) for f, r in zip(fractions, ratios, strict=True)):
        return ratios
    common = math.lcm(*(fraction.denominator for fraction in fractions))
    return [float(fraction * common) for fraction in fractions]


def _line(is_general: bool, a: float, b: float, c: float) -> str:
    if is_general:
        a, b, c = _whole(a, b, c)
        return f"{(_X * a + _Y * b + c).spelt(_NAMES)} = 0"
    return f"y = {(_X * (-a / b) - c / b).spelt(_NAMES)}" if b else f"x = {spelt_number(-c / a)}"


def _circle(is_general: bool, a: float, b: float, radius: float) -> str:
    x, y = _X - a, _Y - b
    if is_general:
        return f"{(x * x + y * y - radius * radius).spelt(_NAMES)} = 0"
    squares = (
        f"({t.spelt(_NAMES)})²" if t.parts.get(()) else f"{t.spelt(_NAMES)}²" for t in (x, y)
    )
    return f"{' + '.join(squares)} = {spelt_number(radius * radius)}"


def _ratio(value: float) -> str:
    second, first = _whole(1.0, abs(value))
    return f"{decimal(first, 4)} : {decimal(second, 4)}" + " externally" * (value < 0)
