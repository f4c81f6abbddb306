"""Going from point to point: `she walks along the arc from A to B, and then back to O`."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from gold_core.algebra.expressions import Equation, Expr, add
from gold_core.problem.facts import relation
from gold_core.problem.record import Goal
from gold_core.reading.composite import labelled, meaning, phrases, routes, values
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.syntax import Mention, Value
from gold_core.reading.composite.words import Cursor, Word, has, unit_in, words_in
from gold_core.text.grammar import NotUnderstood

SAYING = ("ARTICLE", "PRONOUN", "IS", "HAS", "TOTAL", "FILLER", "UNIT", "OF", "GOING")
WORDS = """he she does do did will must need needs to for in on if , how far distance length
complete full you can""".split()  # noqa: SIM905
_ON_THE_WAY = """from at along via through passing point points its first finally start starts
starting reach reaches until covering walk takes comes side sides line lines road roads boundary
his her way by""".split()  # noqa: SIM905
_BY_WAY_OF = ("via", "through", "passing")
_BACK = ("back", "return", "returns", "returns to", "returned", "returning")
_MANNERS = {
    **dict.fromkeys(("straight", "directly", "dotted", "dashed", "diameter"), "straight"),
    **dict.fromkeys(("straight line", "line segment", "segment", "chord"), "straight"),
    **dict.fromkeys(("arc", "curve", "semicircle", "edge", "circumference", "rim"), "round"),
    **dict.fromkeys(("counterclockwise", "anticlockwise"), "anticlockwise"),
    "clockwise": "clockwise",
}


@dataclass
class _Stretch:
    """What one clause says of a trip."""

    stops: list[str] = field(default_factory=list)
    manners: set[str] = field(default_factory=set)
    routes: list[Mention] = field(default_factory=list)
    stated: list[Value] = field(default_factory=list)
    is_begun: bool = False  # by `from`
    is_back: bool = False
    is_via: bool = False  # so that further stops come before the last


def stretch(talk: Discourse, cursor: Cursor) -> bool:
    """Read a clause that takes a trip on, and may give or ask how far that is."""
    start, said = cursor.at, _Stretch()
    while not cursor.peek().is_("BREAK") or _goes_on(cursor, said):
        if not _take(talk, cursor, said):
            return False
    words = cursor.words[start : cursor.at]
    is_going = has(cursor.words, "GOING") or said.is_back
    is_a_span = said.is_begun and len(said.stops) == 2 and said.stated  # it is 5 m from A to B
    if not (is_going or is_a_span) or said.stated[1:] or said.routes[1:]:
        return False
    before = talk.stops
    if said.is_begun and before[-1:] != (said.stops[0],):
        talk.stops, talk.journey, talk.travelled = (), None, frozenset()
    onward = said.stops[said.is_begun and bool(talk.stops) :] or before[:1] * said.is_back
    legs = [_leg(talk, ends, said) for ends in pairwise((*talk.stops[-1:], *onward))]
    if not (onward or (talk.journey and said.stated)) or not (talk.stops or said.is_begun):
        return False
    talk.stops += tuple(onward)
    talk.travelled |= {word.start for word in words}
    talk.journey = add(*filter(None, (talk.journey, *legs))) if legs else talk.journey
    is_all = has(words, "TOTAL", "SUMMED") or not legs
    for size in said.stated:
        far = so_far(talk, words[0]) if is_all else add(*legs)
        talk.problem.give(Equation(far, meaning.length_in(talk, size)))
    if any(word.is_("FIND", "BLANK", "MANY") or word.text == "how" for word in words):
        unit = unit_in(words)
        far = so_far(talk, words[0]) if is_all or not before else add(*legs)
        talk.problem.goals.append(Goal("the distance", far, unit=unit))
    return True


def direction(talk: Discourse, cursor: Cursor) -> bool:
    """Read `path ② is perpendicular to AB`, of the line that the number stands by."""
    route = phrases.mention(cursor) if cursor.peek().is_("ROUTE") else None
    way = cursor.peek(1).text
    if not (
        route and route.labels and cursor.take("IS") and cursor.skip("perpendicular", "parallel")
    ):
        return False
    cursor.skip("to")
    cursor.skip("side", "line")
    meaning.segment(talk, name := cursor.take("NAME") or "")
    spot = labelled.place_of(talk, route.labels[0])
    line = routes.beside(talk.drawing.figure, complex(spot.x, spot.y), way, tuple(name))
    talk.problem.give(relation(way, line, tuple(name)))
    return True


def so_far(talk: Discourse, here: Word) -> Expr:
    """The length of the trip, if no word before this has told of another stretch."""
    told = (w for w in words_in(talk.text) if w.start < here.start)
    untold = [word for word in told if word.start not in talk.travelled] if talk.stops else []
    begun = min(talk.travelled, default=0)
    if talk.journey is None or any(
        word.is_("GOING") or word.text in _BACK or (word.is_("NAME") and word.start > begun)
        for word in untold
        if not re.match(r"[A-Z]{2}", word.text)
    ):
        raise NotUnderstood("it doesn't say which way that is")
    return talk.journey


def is_named(talk: Discourse, word: Word) -> bool:
    """Whether a word has been used before, as the traveller's name has."""
    return word.text in re.findall("[a-z]+", talk.text[: word.start].lower())


def _goes_on(cursor: Cursor, said: _Stretch) -> bool:
    """`Starts from A and walks to B`, `along its edge, going clockwise from A`."""
    is_unfinished = len(said.stops) < 1 + said.is_begun and not (said.is_back or said.stated)
    is_listed = cursor.peek(-1).is_("NAME") and len(cursor.peek(1).meanings.get("NAME", "")) == 1
    is_unfinished |= is_listed and not cursor.peek(2).is_("IS")
    is_asking = has(cursor.words[: cursor.at], "FIND", "BLANK", "MANY")
    return cursor.peek().text in (",", "and") and is_unfinished and not is_asking


def _take(talk: Discourse, cursor: Cursor, said: _Stretch) -> bool:
    """Pass the next word or phrase, if it is one of a trip."""
    word, before = cursor.peek(), [w.text for w in cursor.words[: cursor.at] if w.text != "point"]
    if word.amount and word.amount.unit and (size := values.value(cursor)):
        said.stated.append(size)
        return True
    if word.is_("NAME") and len(word.text) == 1:
        is_first = before[-1:] in (["from"], ["at"])
        said.is_via |= before[-3:-2] == ["to"] and before[-1] in _BY_WAY_OF
        said.stops.insert(0 if is_first else -1 if said.is_via else len(said.stops), word.text)
        said.is_begun |= is_first
    elif word.text in _MANNERS:
        said.manners.add(_MANNERS[word.text])
    elif word.text in _BACK:
        said.is_back = True
    elif word.is_("ROUTE") and cursor.peek(1).is_("COUNT"):
        route = phrases.mention(cursor)
        said.routes += [route] if route else []
        said.stops += route.ends if route else ()
        said.is_begun |= bool(route and route.ends)
        return route is not None
    elif word.is_("SHAPE", "SHAPED") and (shape := phrases.mention(cursor)):
        meaning.refer(talk, shape)
        return True
    elif not (word.is_(*SAYING, "FIND", "BLANK", "MANY", "BREAK") or word.text in _ON_THE_WAY):
        is_new = not talk.stops and not has(cursor.words[: cursor.at], "GOING")
        is_a_name = word.is_("OPEN") and (is_new or is_named(talk, word) or before[-1:] == ["the"])
        if not (word.text in WORDS or is_a_name):
            return False
    cursor.at += 1
    return True


def _leg(talk: Discourse, ends: tuple[str, str], said: _Stretch) -> Expr:
    meaning.segment(talk, "".join(ends))
    for route in said.routes:
        spot = labelled.place_of(talk, route.labels[0])
        return routes.past(talk.drawing.figure, ends, complex(spot.x, spot.y))
    return routes.leg(talk.drawing.figure, ends, said.manners)
