"""The last line of a proof: a statement as it is known, or by the definition of its words."""

from collections.abc import Callable, Iterator
from itertools import pairwise, product

from gold_core.algebra.claims import Claim
from gold_core.algebra.expressions import Equation, multiply
from gold_core.problem.facts import Fact, Given, length, radius, relation
from gold_core.problem.figure import Names
from gold_core.problem.polygons import corners, sides
from gold_core.reasoning.derivation.knowledge import RIGHT, Knowledge
from gold_core.reasoning.theorems.theorem import Definition, Use

Options = Iterator[list[Fact]]


def prove(known: Knowledge, fact: Fact) -> Claim | None:
    """The claim of a fact in just its words, if it follows from what is known."""
    fact = known.restated(fact)
    if claim := known.justify(fact):
        if claim.origin is None and [type(p.origin) for p in claim.premises] == [Use]:
            claim = claim.premises[0]  # only the order of the terms differs
        is_same = claim.fact == fact or isinstance(claim.origin, Given)
        return claim if is_same else known.ledger.claim(fact, claim.premises, claim.origin)
    if isinstance(fact, Equation) or fact.predicate not in _DEFINITIONS:
        return None
    name, options = _DEFINITIONS[fact.predicate]
    proofs = [
        [known.justify(premise) for premise in option] for option in options(known, *fact.parts)
    ]
    claims = [known.ledger.claim(fact, filter(None, p), Definition(name)) for p in proofs if all(p)]
    return min(claims, key=lambda claim: claim.cost, default=None)


def _perpendicular(known: Knowledge, first: Names, second: Names) -> Options:
    figure = known.figure
    if vertex := figure.meet(first, second):
        for a, b in product(figure.line_through(*first), figure.line_through(*second)):
            if vertex not in (a, b):
                yield [Equation(known.angle(a, vertex, b), RIGHT)]


def _midpoint(known: Knowledge, point: Names, segment: Names) -> Options:
    yield [Equation(*(length(end, point[0]) for end in segment))]


def _bisects(known: Knowledge, ray: Names, angle: Names) -> Options:
    a, vertex, b = angle
    yield [Equation(known.angle(a, vertex, ray[1]), known.angle(ray[1], vertex, b))]


def _diameter(known: Knowledge, chord: Names, circle: Names) -> Options:
    yield [Equation(length(*chord), multiply(2, radius(*circle)))]


def _special_case(*narrower: str) -> Callable[..., Options]:
    return lambda known, *parts: ([relation(kind, *parts)] for kind in narrower)


def _regular(known: Knowledge, polygon: Names) -> Options:
    lengths = [length(*side) for side in sides(polygon)]
    angles = [known.angle(*corner) for corner in corners(polygon)]
    yield [Equation(*pair) for parts in (lengths, angles) for pair in pairwise(parts)]


_DEFINITIONS: dict[str, tuple[str, Callable[..., Options]]] = {
    "perpendicular": ("Definition of perpendicular lines", _perpendicular),
    "midpoint": ("Definition of midpoint", _midpoint),
    "bisects": ("Definition of angle bisector", _bisects),
    "regular": ("Definition of regular polygon", _regular),
    "diameter": ("A chord twice the radius is a diameter", _diameter),
    "similar": ("Congruent figures are similar", _special_case("congruent")),
    "rhombus": ("A square is a rhombus", _special_case("square")),
    "rectangle": ("A square is a rectangle", _special_case("square")),
    "parallelogram": (
        "Rectangles and rhombi are parallelograms",
        _special_case("rectangle", "rhombus", "square"),
    ),
}
