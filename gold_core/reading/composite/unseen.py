"""Routes, and shapes that a story makes: they have measures, and cover no faces."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from gold_core.algebra.expressions import Equation
from gold_core.problem.facts import length
from gold_core.problem.pieces import Piece
from gold_core.reading.composite import labelled, routes
from gold_core.reading.composite.imagined import SUPPOSED, free
from gold_core.reading.composite.refusals import Ambiguous, fail, vague
from gold_core.reading.composite.syntax import REGIONS, Mention

if TYPE_CHECKING:
    from gold_core.reading.composite.binding import Discourse

_BUILT_ON = re.compile(r"\b([A-Z])([A-Z]) as (?:the|its|an?|one) (radius|diameter|side)\b")
_COMPARING = re.compile(r"\b(?:same (?:area|perimeter)|equals?|as (?:large|big) as|that of)\b")
_CUTTING = re.compile(r"\b(?:cut|remov|fold|hole|shaded|remain)")


def route(talk: Discourse, words: Mention) -> Piece:
    """A way between two points, which are those of the last unless it has its own."""
    talk.ends = words.ends or talk.ends
    figure = talk.drawing.figure
    if words.labels[1:] or not (words.labels or words.size == "shorter"):
        raise Ambiguous("it doesn't say which route that is")
    if words.labels:
        spot = labelled.place_of(talk, words.labels[0])
        size = routes.past(figure, talk.ends, complex(spot.x, spot.y))
    else:
        size = routes.shortest(figure, talk.ends)
    return talk.note_unseen("route", {"length": size})


def supposed(talk: Discourse, words: Mention) -> list[Piece]:
    """A shape that is not drawn, and is compared with one that is, or is built on a segment."""
    is_new = words.article == "a" and not (words.size or words.colour or words.labels)
    if not is_new or words.noun not in SUPPOSED or talk.drawing.shapes(words.noun, words.kinds):
        return []
    said = next(s for s in re.finditer(r"(?:[^.?]|\.\d)+", talk.text) if words.start < s.end())[0]
    built = _BUILT_ON.findall(said)
    if not (len(built) == 1 or _COMPARING.search(said)) or _CUTTING.search(talk.text):
        return []
    if any(one.noun == words.noun for one, _ in talk.spoken):
        vague()
    is_by_area = bool(re.search("area|as (?:large|big)", said)) and not built
    sizes = free(words.noun, words.kinds, talk.problem.figure.pi, is_by_area=is_by_area)
    talk.imagine(replace(words, kinds=["supposed"]), sizes)
    for a, b, noun in built:
        if noun not in sizes or not talk.drawing.figure.at.keys() >= {a, b}:
            fail()
        talk.problem.give(Equation(sizes[noun], length(a, b)))
    return talk.spoken[-1][1]


def imagined(talk: Discourse, words: Mention) -> list[Piece]:
    """The imagined shape that a phrase means, if it means one."""
    made = [(said, found) for said, found in talk.spoken if found[0].kind == "imagined"]
    if "scaled" in words.kinds and not made:
        fail()
    if not made or "original" in words.kinds or words.labels:
        return []
    if "remaining" in words.kinds:
        return next((found for said, found in made if said.noun == "rest"), None) or fail()
    said, found = made[-1]
    is_twofold = any(s.noun == words.noun and p[0].kind != "imagined" for s, p in talk.spoken)
    is_new = bool(re.search(r"\b(?:new|result|enlarged|reduced)", talk.quoted(words)))
    if words.noun == said.noun and is_twofold and words.size[:5] != said.size[:5] and not is_new:
        return [] if words.size and said.size else vague()
    if words.noun == said.noun:
        if words.limits or words.colour or words.is_plural and said.count < 2:
            fail()
        return found * said.count if words.is_plural else found
    if "supposed" in said.kinds and words.thing and not is_new:  # nothing was made of what is drawn
        return []
    is_vague = not words.colour if words.noun in REGIONS else words.thing and not words.noun
    if is_vague and is_new:
        return found
    return vague() if is_vague else []
