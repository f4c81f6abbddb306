"""The rules for measures that are equal, or in some order."""

import operator
from collections.abc import Callable

from gold_core.algebra.expressions import Expr, Quantity, constant, is_algebraic
from gold_core.reasoning.coordinates.measures import (
    can_measure,
    cosine_of,
    size_of,
    term_of,
)
from gold_core.reasoning.coordinates.rules import (
    Rule,
    gradient_is,
    rule,
    set_square,
    state_equation,
)
from gold_core.reasoning.coordinates.terms import (
    ONE,
    ZERO,
    Size,
    Term,
    cross,
    dot,
    sine_and_cosine,
    step,
)
from gold_core.reasoning.coordinates.working import Working


@rule("distinct")
def _distinct(w: Working, one: str, other: str) -> bool:
    if w.knows(one, other):
        w.limit(dot(*[step(w.points[one], w.points[other])] * 2))
    return w.knows(one, other)


def how_far_between(w: Working, point: str, start: str, end: str) -> Term:
    """What is not negative just when a point of a line lies between two others."""
    return dot(step(w.points[start], w.points[point]), step(w.points[point], w.points[end]))


@rule("between")
def _between(w: Working, *names: str) -> bool:
    if w.knows(*names):
        w.limit(how_far_between(w, *names), operator.ge)
    return w.knows(*names)


def _comparison(test: Callable[[float, float], bool]) -> Rule:
    def compare(w: Working, left: Expr, right: Expr | None = None) -> bool:
        sides = [left, right] if right else [left]
        if can_measure(w, *sides):
            w.limit(term_of(w, left) - (term_of(w, right) if right else ZERO), test)
        return can_measure(w, *sides)

    return compare


rule("greater")(_comparison(operator.gt))


rule("unequal")(_comparison(operator.ne))


rule("integer")(_comparison(lambda value, _: abs(value - round(value)) < 1e-7))


@rule("equal")
def _equal(w: Working, left: Expr, right: Expr) -> bool:
    if is_algebraic(left) or not can_measure(w, right):
        left, right = right, left
    if not can_measure(w, right):
        return False
    kind = left.kind if isinstance(left, Quantity) else ""
    given = f"{w.plot.spelt(left)} = {w.plot.spelt(right)}"
    is_direction = kind in ("slope", "inclination")
    if isinstance(left, Quantity) and is_direction and _set_direction(w, left, size_of(w, right)):
        return True
    if isinstance(left, Quantity) and kind == "radius" and not can_measure(w, left):
        size = size_of(w, right)
        w.limit(size.top * size.bottom, operator.gt)
        return set_square(w, left.names[0], term_of(w, size.squared()), "", f"given: {given}")
    if not can_measure(w, left):
        return False
    if isinstance(left, Quantity) and kind in ("angle", "crossing") and constant(right) is not None:
        one, other = cosine_of(w, left), Size(Term(sine_and_cosine(constant(right) or 0.0)[1]))
    else:
        one, other = size_of(w, left), size_of(w, right)
    one, other = one.simplified(), other.simplified()
    statement = f"{w.spelt(one)} = {w.spelt(other)}"
    if (difference := w.equate(one, other)).letters:
        is_plain = difference.degree == 1 and len(difference.parts) < 3 and not one.has_root
        w.write(statement + f", so {w.spelt(difference)} = 0" * (not is_plain), f"given: {given}")
    return True


def _set_direction(w: Working, measured: Quantity, size: Size) -> bool:
    (line,) = measured.names
    if measured.kind == "inclination" and size.value is not None:
        rise, run = map(Term, sine_and_cosine(size.value))
        reason = f"the gradient is tan {size.value:g}°"
    elif measured.kind == "slope" and line not in w.directions:
        rise, run, reason = term_of(w, size), ONE, "given"
    else:
        return False
    if line in w.directions:
        return state_equation(
            w, cross((run, rise), w.directions[line]), gradient_is(w, line), reason
        )
    w.directions[line] = run, rise
    w.write(gradient_is(w, line), reason)
    return True
