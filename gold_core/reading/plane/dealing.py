"""Sizes for like parts that don't say which is which: `the angles of △ABC are as 1 : 2 : 3`.

Books deal them out as the figure is drawn, or else as it is lettered. That is a guess wherever the
question tells the parts apart.
"""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise, permutations

from gold_core.algebra.expressions import Equation, Expr, Quantity, constant, quantities
from gold_core.problem.facts import is_angular, say
from gold_core.problem.record import Cases
from gold_core.reading.plane.state import Dealt, Reading
from gold_core.text.grammar import Phrase, Thing
from gold_core.text.token import POINT_NAME, Token

_ALIKE = {"side", "leg", "base", "diagonal", "projection", "altitude", "height", "median"}
_ALIKE |= {"angle", "remote angle", "interior angle", "exterior angle"}
_MOST_CASES = 9


def is_unordered(problem: Reading, subjects: Sequence[Phrase], parts: list[Expr]) -> bool:
    """Whether parts are named together, though their letters or their drawing tell them apart."""
    thing = subjects[0]
    while isinstance(thing, Thing) and thing.noun in ("length", "measure") and thing.owners:
        thing = thing.owners[0]
    is_unnamed = isinstance(thing, Thing) and thing.noun in _ALIKE and not thing.labels
    owners = getattr(thing, "owners", ())  # the sides opposite A, B and C have an order
    is_unnamed &= not owners[1:] and not any(getattr(owner, "plural", False) for owner in owners)
    points = {point for quantity in quantities(*parts) for point in quantity.names}
    is_distinct = len(points - problem.figure.unlabelled) > 1 or bool(problem.figure.strokes)
    is_in_order = "in order" in problem.conventions and is_angular(*parts)
    return len(subjects) == 1 and is_unnamed and is_distinct and not is_in_order


def deal(
    problem: Reading,
    parts: list[Expr],
    sizes: list[Expr],
    facts: Callable[[Sequence[Expr]], tuple[Equation, ...]],
) -> None:
    """Give the facts of the likeliest order of some parts, and note those of the others."""
    parts = _as_drawn(problem, parts, sizes)
    orders = permutations(parts) if len(parts) < 4 else [parts]
    options = {frozenset(zip(order, sizes, strict=True)): facts(order) for order in orders}
    for fact in facts(parts):
        problem.give(fact)
    if len(set(sizes)) > 1:
        points = frozenset(point for part in quantities(*parts) for point in part.names)
        problem.dealt.append(Dealt(points, tuple(options.values())))


def _as_drawn(problem: Reading, parts: list[Expr], sizes: list[Expr]) -> list[Expr]:
    figure, values = problem.figure, [constant(size) for size in sizes]
    measures: dict[str, Callable[..., float]] = {"length": figure.distance, "angle": figure.opening}
    drawn = {
        p: measures[p.kind](*p.names)
        for p in parts
        if isinstance(p, Quantity) and p.kind in measures
    }
    if figure.unplaced or None in values or len(drawn) < len(parts):
        return parts
    ranks = sorted(range(len(parts)), key=lambda n: values[n] or 0)
    by_size = sorted(drawn, key=drawn.__getitem__)
    return [by_size[ranks.index(n)] for n in range(len(parts))]


def settle_dealt(problem: Reading, tokens: list[Token]) -> None:
    """Leave the other orders to be tried, or else a doubt, if the order could matter."""
    for points, options in problem.dealt:
        if not (problem.figure.strokes or _tells_apart(points, tokens)):
            continue
        count = len(options) * math.prod(len(cases.options) for cases in problem.cases)
        if options[1:] and count <= _MOST_CASES:
            problem.cases.append(Cases(options, is_customary=True))
        elif _tells_apart(points, tokens):
            taken = ", ".join(say(fact, problem.figure) for fact in options[0])
            problem.doubts.append(f"The question doesn't say which is which: {taken} was taken.")


def _tells_apart(points: frozenset[str], tokens: list[Token]) -> bool:
    """Whether a question names a part of a polygon, and not only the whole of it."""
    for before, token in pairwise(tokens):
        names = set(POINT_NAME.findall(token.value.upper()))
        is_whole = names >= points and before.value != "angle"
        if token.kind in ("NAME", "VARIABLE") and names & points and not is_whole:
            return True
    return False
