"""Tangents that are told of in several pieces, put as one clause."""

from itertools import pairwise

from gold_core.text.sentences import trimmed
from gold_core.text.token import POINT_NAME, Token

_OF_TWO_TANGENTS = {"tangent", "touches", "of", "to", "circle", "is", "draw", "from", "through"}


_OF_TWO_TANGENTS |= {"point", "outside", "external"}


def says_where_from(token: Token, line: Token) -> bool:
    """Whether a word only says that a line is drawn from one of its ends."""
    is_an_end = token.kind == "NAME" and token.value in POINT_NAME.findall(line.value)
    return is_an_end or token.value in ("draw", "from", "through", "point")


def tangents_from(tokens: list[Token], n: int) -> list[Token] | None:
    """In `the tangent PQ from a point P to circle O is 5`, the circle is all that is new."""
    if tokens[n].value != "tangent" or tokens[n].kind not in ("NOUN", "NOUNS"):
        return None
    start = n + 1
    while tokens[start:] and tokens[start].kind in ("NAME", "AND"):
        start += 1
    names, end = Token("NAME", "".join(t.value for t in tokens[n + 1 : start]), 0, 0), start
    while tokens[end:] and (says_where_from(tokens[end], names) or tokens[end].value == "external"):
        end += 1
    is_measured = start > n + 1 and n > 0 and tokens[n - 1].value in ("of", "between", "and")
    if (end == start and not is_measured) or [t.value for t in tokens[end : end + 2]] not in (
        ["to", "circle"],
        ["touches", "circle"],
    ):
        return None
    outside = [token.value for token in tokens[start:end] if token.kind == "NAME"]
    named = [_from_outside(token, outside) for token in tokens[n + 1 : start]]
    return [*tokens[: n + 1], *named, tokens[end].read_as("OF", "of"), *tokens[end + 1 :]]


def _from_outside(name: Token, outside: list[str]) -> Token:
    """A tangent's name with its point of contact last."""
    ends = POINT_NAME.findall(name.value) if name.kind == "NAME" else []
    return name._replace(value="".join(ends[::-1])) if ends[1:] == outside != [] else name


def touching_at(tokens: list[Token], n: int) -> list[Token] | None:
    """`Tangents are drawn from P, and the points of contact are A and B` names PA and PB."""
    said = tokens[n + 1 : n + 5]
    if tokens[n][:2] != ("NOUNS", "point of tangency") or not said[3:] or said[0].value != "is":
        return None
    start = next((at for at in reversed(range(n)) if tokens[at].kind in ("STOP", "BREAK")), -1) + 1
    first = next((at for at in range(start, n) if tokens[at].value in ("tangent", "touches")), n)
    clause = trimmed(tokens[first:n])
    if not clause or any(t.kind != "NAME" and t.value not in _OF_TWO_TANGENTS for t in clause):
        return None
    centres = {b.value for a, b in pairwise(clause) if a.value == "circle" and b.kind == "NAME"}
    points = [t for t in clause if t.kind == "NAME" and t.value not in centres]
    if len(points) != 1 or not POINT_NAME.fullmatch(points[0].value) or len(centres) > 1:
        return None
    place = clause[0]
    circle = [place.read_as("NOUN", "circle"), *(place.read_as("NAME", name) for name in centres)]
    subject = [place.read_as("NOUNS", "tangent"), place.read_as("OF", "from"), points[0]]
    links = [place.read_as("LINK", "touches"), *circle, said[0].read_as("LINK", "at")]
    start = first - (first > 0 and tokens[first - 1].value == "draw")
    return tokens[:start] + subject + links + tokens[n + 2 :]


def produced_to_a_tangent(tokens: list[Token], n: int) -> list[Token] | None:
    """`BA is produced to meet the tangent at T at P`: it reaches P, and PT touches at T."""
    said = [token for token in tokens[n : n + 8] if token.value != "point"][:7]
    words = [token.value if token.kind != "NAME" else "" for token in said]
    if words != ["extend", "intersects", "tangent", "at", "", "at", ""]:
        return None
    verb, noun, at, contact, _, end = said[1:]
    name = end.read_as("NAME", end.value + contact.value)
    tangent = [noun.read_as("BREAK", "where"), name, noun.read_as("LINK", "touches"), at, contact]
    reach = [verb.read_as("LINK", "through"), end]
    return [*tokens[: n + 1], *reach, *tangent, *tokens[tokens.index(end) + 1 :]]


def circle_through_three(tokens: list[Token], n: int) -> list[Token] | None:
    """In `a tangent to the circle through A, B and C`, it is the circle that passes there."""
    words = [token.value for token in tokens[n : n + 3]]
    kinds = [token.kind for token in tokens[n + 3 : n + 8]]
    if words != ["touches", "circle", "through"] or kinds != ["NAME", "AND"] * 2 + ["NAME"]:
        return None
    circle = tokens[n + 1]
    return [*tokens[: n + 2], circle.read_as("BREAK", ";"), circle, *tokens[n + 2 :]]
