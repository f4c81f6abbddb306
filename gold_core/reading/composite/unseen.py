"""Routes, and shapes that a story makes: they have measures, and cover no faces."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from gold_core.problem.pieces import Piece
from gold_core.reading.composite import labelled, routes
from gold_core.reading.composite.refusals import Ambiguous, fail, vague
from gold_core.reading.composite.syntax import REGIONS, Mention

if TYPE_CHECKING:
    from gold_core.reading.composite.binding import Discourse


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


def imagined(talk: Discourse, words: Mention) -> list[Piece]:
    """The imagined shape that a phrase means, if it means one."""
    made = [(said, found) for said, found in talk.spoken if found[0].kind == "imagined"]
    if not made or "original" in words.kinds or words.labels:
        return []
    if "remaining" in words.kinds:
        return next((found for said, found in made if said.noun == "rest"), None) or fail()
    said, found = made[-1]
    is_twofold = any(s.noun == words.noun and p[0].kind != "imagined" for s, p in talk.spoken)
    is_new = bool(re.search(r"\b(?:new|result)", talk.quoted(words)))
    if words.noun == said.noun and is_twofold and words.size[:5] != said.size[:5] and not is_new:
        return [] if words.size and said.size else vague()
    if words.noun == said.noun:
        if words.limits or words.colour or words.is_plural and said.count < 2:
            fail()
        return found * said.count if words.is_plural else found
    is_vague = not words.colour if words.noun in REGIONS else words.thing and not words.noun
    if is_vague and is_new:
        return found
    return vague() if is_vague else []
