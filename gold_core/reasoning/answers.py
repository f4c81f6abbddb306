"""A value as it is shown, and the choice that it matches."""

import math
import re
from collections.abc import Sequence
from string import ascii_uppercase

from gold_core.algebra.exact import with_decimal
from gold_core.algebra.expressions import Expr, Quantity, quantities
from gold_core.problem.draft import Draft
from gold_core.problem.facts import DIMENSIONS, is_angular
from gold_core.text.values import number_in

_LETTERED = re.compile(r"^\s*\(?[A-Ea-e][.):]\s+")


def shown(value: float, expr: Expr, problem: Draft) -> str:
    """A value of an expression, with its unit and the rounding that the question asks for."""
    return with_decimal(value, _unit(expr, problem), problem.places)


def _unit(expr: Expr, problem: Draft) -> str:
    if is_angular(expr):
        return "°"
    powers = {DIMENSIONS.get(quantity.kind, 0) for quantity in quantities(expr)}
    is_plain = isinstance(expr, Quantity) or expr[0] in ("+", "-")
    is_multiple = expr[0] == "*" and len(quantities(expr)) == 1
    if problem.unit is None or not (is_plain or is_multiple) or powers not in ({1}, {2}):
        return ""
    return f" {problem.unit}{'²' * (powers == {2})}"


def matches(value: float, key: float, text: str | None = None) -> bool:
    """Whether a value is within 1% of a key, or rounds to a key that has one or two decimals."""
    places = len((text or f"{key:.10g}").partition(".")[2])
    rounds_to_it = places in (1, 2) and abs(value - key) <= 0.5 * 10**-places + 1e-9
    return rounds_to_it or math.isclose(value, key, abs_tol=max(0.01 * abs(key), 1e-9), rel_tol=0)


def unlettered(choice: str) -> str:
    """A choice without the `A.` that may open it."""
    return _LETTERED.sub("", choice)


def matching_choice(value: float, choices: Sequence[str], places: int | None = None) -> str | None:
    """The letter of the choice that a value matches best; None if it matches none."""
    options = []
    for letter, choice in zip(ascii_uppercase, choices, strict=False):
        key = number_in(unlettered(choice))
        if key is None:
            continue
        is_rounded = places is not None and abs(round(value + 1e-9, places) - key) < 1e-9
        if is_rounded or matches(value, key):
            options.append((abs(value - key), letter))
    return min(options)[1] if options else None
