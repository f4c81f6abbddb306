"""Lengths that span more than they are linked to: a whole side, an outer radius, a ring."""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import permutations

from gold_core.algebra.expressions import Equation, Quantity, constant, subtract
from gold_core.diagram import Symbol
from gold_core.diagram.doubts import LIKELY
from gold_core.problem.boundaries import length_of
from gold_core.problem.facts import Given, length, radius
from gold_core.reading.composite import routes
from gold_core.reading.plane.captions import OF_A_ROUTE
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood
from gold_core.text.values import parse_value

_FITS = 0.06  # by which share two scales may differ
_MISFITS = 0.25


def widen(problem: Reading) -> None:
    """Give such a length to the whole side, if only then it is to the scale of the other labels."""
    figure = problem.figure
    scales: list[float] = []
    middles: list[tuple[int, Equation, float, tuple[str, str]]] = []
    for n, given in enumerate(problem.givens):
        fact = given.fact
        if not (isinstance(fact, Equation) and isinstance(fact.left, Quantity)):
            continue
        if fact.left.kind != "length" or not (size := constant(fact.right)):
            continue
        a, b = fact.left.names
        if not figure.at.keys() >= {a, b} or not (drawn := figure.distance(a, b)):
            continue
        ends = ((b, *figure.ray(b, a))[-1], (a, *figure.ray(a, b))[-1])
        if {a, b}.isdisjoint(ends):
            middles.append((n, fact, size / drawn, ends))
        else:
            scales.append(size / drawn)
    for n, fact, own, ends in middles if scales else ():
        wide = (constant(fact.right) or 0) / figure.distance(*ends)
        if all(
            math.isclose(wide, scale, rel_tol=_FITS)
            and not math.isclose(own, scale, rel_tol=_MISFITS)
            for scale in scales
        ):
            problem.givens[n] = problem.givens[n]._replace(fact=Equation(length(*ends), fact.right))
            doubt = f"{constant(fact.right):g} is taken to be a whole side: check that it is."
            problem.doubts += [doubt] * (doubt not in problem.doubts)


def extend_radii(problem: Reading) -> None:
    """Of two unlike labels on radii of a ring's hole, the larger is of the line that runs on."""
    circles = list(problem.figure.circles.values())
    for hole, outer in permutations(circles, 2):
        if hole.centre != outer.centre or hole.radius > outer.radius or circles[2:]:
            continue
        radii = {length(hole.centre, point) for point in hole.rim}
        sizes = {
            size: (n, given.fact.right)
            for n, given in enumerate(problem.givens)
            if isinstance(given.fact, Equation) and given.fact.left in radii
            if (size := constant(given.fact.right))
        }
        if len(sizes) == 2:
            at, value = sizes[max(sizes)]
            fact = Equation(radius(outer.name), value)
            problem.givens[at] = problem.givens[at]._replace(fact=fact)


def measure_routes(problem: Reading, labels: Sequence[Symbol]) -> None:
    """`② = 10 cm` is the length of the line between lettered points that ② stands by."""
    for label, mark in permutations(labels, 2):
        if (found := OF_A_ROUTE.fullmatch(label.text)) and mark.text.strip("()") == found[1]:
            with suppress(NotUnderstood):
                edge = routes.nearest(problem.figure, mark.middle)
                if problem.figure.unlabelled.isdisjoint(edge[:2]):
                    fact = Equation(length_of(edge), parse_value(found[2], problem.unit))
                    _measure(problem, label, fact)


def _measure(problem: Reading, label: Symbol, fact: Equation) -> None:
    problem.givens.append(Given(fact, "figure", (label.id,), confidence=LIKELY))
    problem.unread = [unread for unread in problem.unread if unread.element != label.id]


def span_ring(problem: Reading, labels: Sequence[Symbol]) -> None:
    """A length that is written in a ring, and is linked to nothing, is the ring's width."""
    circles = sorted(problem.figure.circles.values(), key=lambda circle: circle.radius)
    if len(circles) != 2 or circles[0].centre != circles[1].centre:
        return
    hole, outer = circles
    for label in (one for one in labels if any(u.element == one.id for u in problem.unread)):
        is_in = hole.radius < abs(label.middle - problem.figure.at[hole.centre]) < outer.radius
        with suppress(NotUnderstood):
            if is_in and constant(value := parse_value(label.text, problem.unit)):
                fact = Equation(subtract(radius(outer.name), radius(hole.name)), value)
                _measure(problem, label, fact)
