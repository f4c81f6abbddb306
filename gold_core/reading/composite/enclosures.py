"""A wire that is bent into a shape, and a fence round one, which may stand against a wall."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

import shapely

from gold_core.algebra.expressions import Equation, Expr, add, quantities, subtract
from gold_core.problem.boundaries import boundary, length_of, perimeter_of
from gold_core.problem.faces import Edge
from gold_core.problem.facts import length
from gold_core.problem.figure import Figure
from gold_core.problem.pieces import Piece
from gold_core.reading.composite.syntax import Mention
from gold_core.reading.composite.words import Cursor, Word, attempt, has
from gold_core.text.grammar import NotUnderstood

if TYPE_CHECKING:
    from gold_core.reading.composite.binding import Discourse

WIRE = Piece("wire", (), frozenset(), shapely.Point())
LENGTH = length("", "wire")  # stands in until it is known what the wire encloses
SPARE = length("", "spare")  # for what is left of it
_FENCED_TOO = re.compile(r"\bwall (?:too|as well|also|is (?:also )?fenced)\b")
_OVERHANG = 0.04  # of a side: how far a wall must run past it


@attempt
def wall(cursor: Cursor) -> int | None:
    """How many walls `against a wall` or `with one side along the river` speaks of."""
    is_a_side = cursor.skip("one", "one of")
    if is_a_side:
        cursor.skip("its", "the")
        if cursor.take("MEASURE") != "side":
            return None
        cursor.skip("is")
    if not (cursor.take("BESIDE") or is_a_side):
        return None
    count = int(cursor.take("COUNT") or 1)
    cursor.take("ARTICLE")
    while not cursor.peek().is_("WALL") and cursor.peek(1).is_("WALL"):
        if not (cursor.take("OPEN") or cursor.skip("straight", "long")):
            return None
    return count if cursor.take("WALL") else None


def walls_in(words: list[Word]) -> int | None:
    """How many sides need no fence. None if a wall is spoken of in some other way."""
    said = [wall(Cursor(words, n)) or 0 for n in range(len(words))]
    return max(said, default=0) or (None if has(words, "WALL") else 0)


def fence_round(talk: Discourse, piece: Piece) -> Expr:
    """The length of a piece's boundary, less the sides that are walls."""
    figure = talk.drawing.figure
    if not piece.faces:
        raise NotUnderstood("it doesn't say which sides are fenced")
    talk.problem.conventions |= {"outline"}
    loops = boundary(figure, [talk.drawing.faces[n] for n in piece.faces])
    if talk.walls == 0:
        return perimeter_of(loops)
    edges = [edge for loop in loops for edge in loop]
    straight = [edge for edge in edges if not edge.circle]
    walls = [edge for edge in straight if _overhangs(figure, edge) == 2]
    if (talk.walls is None and len(walls) != 1) or _FENCED_TOO.search(talk.text):
        raise NotUnderstood("it doesn't say which sides are fenced")
    count = talk.walls or 1
    if len(walls) != count:
        walls = [edge for edge in straight if _overhangs(figure, edge)]
    is_square = any(set(f.parts[0]) == set(piece.names) for f in talk.problem.relations("square"))
    if not walls and (is_square or len(straight) == 1):
        walls = straight[:count]
    if len(walls) != count:
        raise NotUnderstood("the figure doesn't show which side is the wall")
    for edge in walls:
        talk.problem.assume(f"The wall is taken to be {edge.start}{edge.end}.")
    return add(*(length_of(edge) for edge in edges if edge not in walls))


def _overhangs(figure: Figure, side: Edge) -> int:
    """At how many of its ends a side's line runs on."""
    line, least = figure.line_through(*side[:2]), _OVERHANG * figure.distance(*side[:2])
    tips = (line[0], line[-1]) if line else ()
    return sum(min(figure.distance(tip, end) for end in side[:2]) > least for tip in tips)


def enclose(talk: Discourse, piece: Piece) -> None:
    """Note that the wire goes once round a piece."""
    if all(piece.faces != other.faces for other in talk.enclosed):
        talk.enclosed += (piece,)
        if len(piece.faces) > 1 and not talk.drawing.is_undivided(piece):
            talk.doubt("the wire")  # its inner lines may be of wire too


def settle(talk: Discourse) -> None:
    """Put what the wire encloses for its length, wherever that was spoken of."""
    problem = talk.problem
    is_measured = not {LENGTH, SPARE}.isdisjoint(quantities(*problem.expressions))
    if not (is_measured or talk.enclosed[1:]):
        return
    is_all_round = bool(re.search(r"fenc|\b(?:made|form|bent|bend|enclos|a?round)", talk.text))
    is_all_round &= not re.search(r"\b(?:side|edge|along|across|tied|diagonal|spoke)", talk.text)
    if not (talk.enclosed or "fenc" in talk.text):
        talk.doubt("the wire")
    if not talk.enclosed and (talk.drawing.is_in_pieces or not (is_all_round or talk.walls != 0)):
        raise NotUnderstood("it doesn't say what the wire goes round")
    first, *others = (
        fence_round(talk, p) for p in talk.enclosed or talk.bind(Mention(0, 0, "figure"))
    )
    whole = first if talk.spare is None else add(first, talk.spare)
    if talk.spare == SPARE:  # it is asked for
        stated = [eq for eq in problem.equations if eq.left == LENGTH]
        if len(stated) != 1:
            raise NotUnderstood("it doesn't say how long the wire is")
        problem.givens = [given for given in problem.givens if given.fact not in stated]
        problem.rename(lambda size: subtract(stated[0].right, first) if size == SPARE else size)
    problem.rename(lambda quantity: whole if quantity == LENGTH else quantity)
    for other in others:
        problem.give(Equation(first, other))
