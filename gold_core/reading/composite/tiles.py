"""How many of a small square, drawn beside a rectangle, will cover it or can be cut from it."""

import re

from gold_core.algebra.expressions import Expr, apply, divide, multiply
from gold_core.reading.composite import meaning
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.syntax import Mention
from gold_core.text.grammar import NotUnderstood

_COUNTS = re.compile(
    r"(?:at (?:most|least),? )?how many (?:such |of these |small |square |floor )*"
    r"(?:tiles|squares|slabs)(?: like the one)?(?: on the (?:right|left))?"
    r"(?P<verb> can be cut(?: out)?| are needed| are required| will be needed| does \w+ need)"
    r"(?: (?:from|of|for|to cover|to pave|to tile) (?:the|this|it)(?: [a-z]+){0,2})?"
    r"(?: \(without piecing\))?(?: at (?:most|least))?"
)
_SMALL = 0.2  # of the rectangle's area, as drawn


def count(talk: Discourse, question: str) -> Expr | None:
    """The number that a question asks for, if it asks for that of the tiles."""
    drawing, asked = talk.drawing, _COUNTS.fullmatch(" ".join(question.lower().split()))
    if not asked or talk.rates or len(drawing.faces) != 2 or not drawing.is_in_pieces:
        return None
    floor, tile = (drawing.shapes(noun)[n:][:1] for noun, n in (("rectangle", 0), ("square", -1)))
    if not (floor and tile and "square" in talk.text) or tile[0].area > _SMALL * floor[0].area:
        raise NotUnderstood
    talk.call(Mention(0, 0, "rectangle"), floor)
    talk.call(Mention(0, 0, "square"), tile)
    if "cut" not in asked["verb"]:
        areas = (meaning.measure_named(talk, piece, "area") for piece in (*floor, *tile))
        return apply("ceil", divide(*areas))
    side = meaning.measure_named(talk, tile[0], "side")
    sides = (meaning.measure_named(talk, floor[0], name) for name in ("length", "width"))
    return multiply(*(apply("floor", divide(own, side)) for own in sides))
