"""Directions, distances and times, as a journey or a position gives them."""

from collections.abc import Iterator

from gold_core.algebra.expressions import (
    Expr,
    constant,
    multiply,
    number,
)
from gold_core.reading.coordinates import atoms, phrases
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.scene import amount
from gold_core.text.units import UNITS


def direction(c: Cursor) -> Readings:
    """A direction of the compass: `north-east`, `N30°E`, `30° east of north`."""
    for token, rest in c.take("heading"):
        yield amount(token.value, "angle"), rest
    for token, rest in (*c.take("compass"), *c.take("initials")):
        if token.kind == "compass" or c.tokens.text[c.at : token.end].strip() not in c.scene.kinds:
            yield amount(number(int(token.value)), "angle"), rest


def course(c: Cursor) -> Iterator[tuple[Expr, Cursor]]:
    """`on a bearing of 060°`, `due east`, `in the direction N30°E`."""
    for start in c.over("a", "the", "with", prepositions=("on", "at", "in", "to")):
        for opening, named in phrases.openings(start):
            for after in named.after("noun", "bearing") if opening.words <= {"new"} else ():
                for value in after.maybe("of", "to", kind="preposition"):
                    ways = [(way.amounts[0], rest) for way, rest in direction(value)]
                    yield from ways or three_figures(value)
        for way, after in direction(start):
            yield from ((way.amounts[0], rest) for rest in after.maybe("bearing", kind="noun"))


def three_figures(c: Cursor) -> Iterator[tuple[Expr, Cursor]]:
    for token, rest in c.take("amount"):
        if token.unit in ("°", None) and 0 <= (constant(token.value) or 0) <= 360:
            yield token.value, rest


def stretch(c: Cursor) -> Iterator[tuple[Expr, Cursor]]:
    """`8 km`, `for a further 8 km`, `at a distance of 5`."""
    for start in c.over("a", "further", prepositions=("of", "at", "by")):
        named = [
            r for n in start.after("noun", "distance") for r in n.maybe("of", kind="preposition")
        ]
        for value in (*named, start):
            for token, after in value.take("amount"):
                is_length = token.unit in UNITS and UNITS[token.unit or ""].dimension == "length"
                is_bare = not token.unit and (named or constant(token.value))
                for size, rest in after.do(atoms.quantity, token):
                    if is_length or is_bare or token.unit == "units":
                        yield from ((size.amounts[0], end) for end in rest.maybe("away"))


def seconds(c: Cursor) -> Iterator[tuple[Expr, Cursor]]:
    """A length of time."""
    for token, rest in c.take("amount"):
        if token.unit in UNITS and (unit := UNITS[token.unit or ""]).dimension == "time":
            yield multiply(number(unit.size), token.value), rest
