"""A triangle with a corner torn off or hidden, whose missing angles are asked for."""

from gold_core.algebra.expressions import Equation, Expr, Quantity, add, constant
from gold_core.problem import polygons as poly
from gold_core.problem.facts import Given
from gold_core.problem.figure import Figure, Names
from gold_core.problem.record import Goal
from gold_core.reading.composite.words import Word
from gold_core.reading.plane.state import Reading

_SAYING = "OPEN ARTICLE PRONOUN ITS IS HAS WITH WHICH BREAK FILLER MATERIAL PLACING REGION FIND"
_SAYING += " BLANK MANY DAMAGED DEGREES PLAIN LIKE UNIT"
_ALSO = ("one", "one of", "third", "original", "in", "part of", "(", ")", "'s", "°", "sum of")
_ALSO += ("angle", "angles", "corner", "corners", "interior", "size", "measurement")
_OF_TWO = ("two", "other", "remaining")


def read(problem: Reading, words: list[Word]) -> bool:
    """Add the whole triangle and the goal, if the words tell of nothing else."""
    texts = [word.text for word in words]
    shapes = {w.meanings.get("SHAPE") or w.meanings.get("SHAPED") for w in words} - {None}
    is_summed = "sum of" in texts
    is_told = shapes == {"triangle"} and any(word.is_("DAMAGED") for word in words)
    is_told &= ("angles" if is_summed else "angle") in texts
    is_told &= any(word.is_("FIND", "BLANK") or word.text == ":" for word in words)
    known = (*_ALSO, *_OF_TWO * is_summed)
    if not is_told or not all(
        w.is_("SHAPE", "SHAPED", *_SAYING.split()) or w.text in known for w in words
    ):
        return False
    if {"exterior", "opposite", "bisector"} & set(texts) or any(w.is_("NAME") for w in words):
        return False
    seen = [given for given in problem.givens if _angle_of(given)]
    corners = [_angle_of(given) for given in seen]
    if len(seen) != 2 - is_summed or not (triangle := _mended(problem.figure, corners)):
        return False
    figure, vertices = problem.figure, {corner[1] for corner in corners}
    problem.givens = [_renamed(figure, given) for given in seen]
    missing: list[Expr] = [figure.angle(*c) for c in poly.corners(triangle) if c[1] not in vertices]
    name = "the sum of the missing angles" if is_summed else "the missing angle"
    problem.goals.append(Goal(name, add(*missing)))
    problem.sentences.append(f"The whole triangle is {''.join(triangle)}.")
    return True


def _angle_of(given: Given) -> Names:
    fact = given.fact
    if isinstance(fact, Equation) and isinstance(fact.left, Quantity) and constant(fact.right):
        return fact.left.names if fact.left.kind == "angle" else ()
    return ()


def _renamed(figure: Figure, given: Given) -> Given:
    assert isinstance(given.fact, Equation)
    return given._replace(fact=Equation(figure.angle(*_angle_of(given)), given.fact.right))


def _mended(figure: Figure, corners: list[Names]) -> Names:
    """The triangle that has some angles, with its missing sides drawn."""
    if len(corners) == 1:
        figure.join(*corners[0][::2])
        return corners[0]
    a, b = (corner[1] for corner in corners)
    arms = [
        [point for point in corner[::2] if not figure.collinear(a, b, point)]
        for corner in corners
        if any(end in figure.ray(corner[1], p) for p in corner[::2] for end in {a, b} - {corner[1]})
    ]
    if a == b or [len(free) for free in arms] != [1, 1]:
        return ()
    (p,), (q,) = arms
    apex = figure.crossing((a, p), (b, q))
    if apex is None or not poly.same_side(figure, (a, b), p, q):
        return ()
    if not (name := figure.meet((a, p), (b, q))):
        name = figure.spare_name()
        figure.at[name] = apex
        figure.unlabelled |= {name}
        figure.join(a, p, name)
        figure.join(b, q, name)
    return a, b, name
