"""Clauses and sentences: what is stated, and what is asked."""

import re
from collections.abc import Iterator

from gold_core.algebra.expressions import Expr
from gold_core.reading.coordinates import (
    actors,
    asking,
    courses,
    forms,
    journeys,
    moves,
    offsets,
    phrases,
    predicates,
)
from gold_core.reading.coordinates.cursor import Cursor
from gold_core.reading.coordinates.nouns.measures import KEEPS_ITS_COURSE
from gold_core.reading.coordinates.scene import OBJECTS, Ref, Scene, need

_JOINTS = (",", "colon", "and", "if", "so", "then", "at once")
_LISTED = (*OBJECTS, "vertices")
_MAX_CLAUSES = 12


def sentence(c: Cursor, count: int = 0, has_asked: bool = False) -> Iterator[Cursor]:
    """Clauses to the end of the text."""
    for start in c.over(*_JOINTS) if count < _MAX_CLAUSES else ():
        joint = c.tokens.text[c.at : start.at]
        if start.is_done and (count or c.is_done or not re.search(r"\w", joint)):
            yield start
        if count and not joint:
            continue
        may_list = not has_asked or re.sub(r"\band\b|\W", "", joint)
        for rest in clause(start, bool(may_list)):
            is_asking = has_asked or len(rest.scene.wanted) > len(c.scene.wanted)
            for end in (*bracketed(rest), rest):
                yield from sentence(end, count + 1, is_asking)


def bracketed(c: Cursor) -> Iterator[Cursor]:
    """A statement in brackets."""
    if found := re.compile(r" +\(((?:[^()]|\([^()]*\))+)\)").match(c.tokens.text, c.at, c.end):
        for start in c._replace(at=found.start(1), end=found.end(1)).over("if"):
            for rest in statement(start):
                if rest.is_done:
                    yield rest._replace(at=found.end(), end=c.end).noting(subjects=c.scene.subjects)


def clause(c: Cursor, may_list: bool) -> Iterator[Cursor]:
    yield from forms.scale(c)
    if kept := KEEPS_ITS_COURSE.search(c.tokens.text, max(0, c.at - 3), c.end):
        is_here = kept.start() <= c.at + 1 and re.search("shortest|clos|near", c.tokens.text)
        yield from [c._replace(at=kept.end())] if is_here else ()
    yield from forms.form(c)
    for thing, rest in asking.question(c):
        for asked in rest.then(asking.ask, thing):
            for start in asked.maybe(","):
                yield from forms.in_a_form(start)
            yield asked
    for verb in c.past("give", "ask", "convert"):
        for named in verb.over("the", "compass"):
            heads = [at for found, at in phrases.heads(named) if found[0].noun == "bearing"]
            nouns_first = [rest for at in heads for rest in at.maybe("of", kind="preposition")]
            for start in (*nouns_first, named):
                for bearing, rest in courses.direction(start):
                    yield from rest.then(asking.ask_bearing, bearing)
    yield from statement(c)
    yield from (rest for start in c.maybe("after") for _, rest in moves.imperative(start))
    yield from _fronted(c)
    yield from actors.deed(c)
    yield from offsets.same_sight(c)
    yield from listing(c) if may_list else ()
    for start in c.past("after"):
        for time, rest in courses.seconds(start):
            yield from rest.then(_elapsed, time)


def listing(c: Cursor) -> Iterator[Cursor]:
    """Things that only stand there, with their coordinates or their equations."""
    for thing, rest in phrases.noun_phrase(c):
        added = [new for new in rest.scene.conditions if new not in c.scene.conditions]
        is_spelt = any(new.predicate != "through" for new in added) or thing.kind == "polygon"
        if is_spelt and all(one.kind in _LISTED and one.note != "bare" for one in thing.each):
            yield rest.noting(subjects=[*rest.scene.subjects, thing])


def statement(c: Cursor, is_finite: bool = True) -> Iterator[Cursor]:
    for subject, rest in phrases.noun_phrase(c):
        start = rest.noting(subjects=[*rest.scene.subjects, subject])
        yield from journeys.without_verb(subject, start)
        for aside in (at for comma in start.past(",") for at in comma.past("where")):
            for verb in (at for end in statement(aside) for at in end.past(",")):
                yield from (end for _, end in predicates.verb_phrases(subject, verb, is_finite))
        for verb in start.over(",", "ordered", "respectively"):
            if verb.at == start.at or re.search(r"\w", c.tokens.text[start.at : verb.at]):
                is_ordered = "order" in c.tokens.text[start.at : verb.at]
                subject = predicates.ordered(subject) if is_ordered else subject
                yield from (end for _, end in predicates.verb_phrases(subject, verb, is_finite))


def with_gap(thing: Ref, c: Cursor) -> Iterator[Cursor]:
    """A statement whose verb takes a thing that came before it."""
    for start in c.noting(gap=thing).maybe("do", "be"):
        yield from (rest for rest in statement(start, start.at == c.at) if rest.scene.gap is None)


def _fronted(c: Cursor) -> Iterator[Cursor]:
    """`In triangle ABC`, `From the port`, `Under a translation`."""
    for start in c.after("travel", "leave"):
        for place, rest in (
            p for at in start.over("", prepositions=("from", "at")) for p in phrases.single(at)
        ):
            yield from _onward(rest.noting(viewpoint=place)) if place.kind == "point" else ()
    for token, start in (
        *c.take("preposition", "in", "of", "from", "at"),
        *c.take("link", "after"),
    ):
        for thing, rest in phrases.noun_phrase(start):
            if token.value in ("from", "at") and thing.kind == "point":
                yield from _onward(rest.noting(viewpoint=thing))
            elif token.value == "after" and {one.kind for one in thing.each} == {"motion"}:
                yield from _onward(rest)
            elif (
                token.value in ("in", "of") and thing.each[0].kind in OBJECTS[token.value == "in" :]
            ):
                yield from _onward(rest.noting(subjects=[*rest.scene.subjects, thing]))
    for start in c.past("after"):  # after sailing 5 km east, it …
        keyed = [thing for thing in c.scene.recent() if thing.key]
        for traveller in ([thing for thing in keyed if thing.key in c.scene.tracks] or keyed)[:1]:
            legs = (rest for _, rest in journeys.journey(traveller, start))
            for rest in (*journeys.onward(traveller, start), *legs):
                is_named = any(end for at in rest.maybe(",") for end in _speaks_of(traveller, at))
                if is_named or traveller.key in c.scene.tracks:
                    here = None if is_named else rest.scene.now(traveller)
                    yield from _onward(rest.noting(viewpoint=here))


def _speaks_of(traveller: Ref, c: Cursor) -> Iterator[Cursor]:
    return (rest for thing, rest in phrases.single(c) if thing.key == traveller.key)


def _onward(c: Cursor) -> Iterator[Cursor]:
    for start in c.maybe(","):
        yield from clause(start, may_list=True)


def _elapsed(scene: Scene, time: Expr) -> None:
    need(scene.elapsed is None)
    scene.elapsed = time
