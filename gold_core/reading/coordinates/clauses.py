"""Clauses and sentences: what is stated, and what is asked."""

import re
from collections.abc import Iterator
from typing import Any

from gold_core.algebra.expressions import Expr, Operation, constant, multiply, number, quantities
from gold_core.problem.coordinates import Condition, Wanted, X, Y, measure
from gold_core.reading.coordinates import (
    atoms,
    courses,
    moves,
    nouns,
    offsets,
    phrases,
    predicates,
    referring,
    returning,
)
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.equating import as_number, as_point
from gold_core.reading.coordinates.scene import OBJECTS, Ref, Scene, amount, need
from gold_core.text.units import METRES

_JOINTS = (",", "colon", "and", "if", "so", "then")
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
        for rest in _clause(start, bool(may_list)):
            is_asking = has_asked or len(rest.scene.wanted) > len(c.scene.wanted)
            for end in (*bracketed(rest), rest):
                yield from sentence(end, count + 1, is_asking)


def bracketed(c: Cursor) -> Iterator[Cursor]:
    """A statement in brackets."""
    if found := re.compile(r" +\(((?:[^()]|\([^()]*\))+)\)").match(c.tokens.text, c.at, c.end):
        for start in c._replace(at=found.start(1), end=found.end(1)).over("if"):
            for rest in _statement(start):
                if rest.is_done:
                    yield rest._replace(at=found.end(), end=c.end).noting(subjects=c.scene.subjects)


def _clause(c: Cursor, may_list: bool) -> Iterator[Cursor]:
    yield from _scale(c)
    yield from _form(c)
    for thing, rest in _question(c):
        for asked in rest.then(_ask, thing):
            for start in asked.maybe(","):
                yield from _in_a_form(start)
            yield asked
    for verb in c.past("give", "ask", "convert"):
        for named in verb.over("the", "compass"):
            heads = [at for found, at in phrases.heads(named) if found[0].noun == "bearing"]
            nouns_first = [rest for at in heads for rest in at.maybe("of", kind="preposition")]
            for start in (*nouns_first, named):
                for bearing, rest in courses.direction(start):
                    yield from rest.then(_ask_bearing, bearing)
    yield from _statement(c)
    yield from (rest for start in c.maybe("after") for _, rest in moves.imperative(start))
    yield from _fronted(c)
    for thing, rest in phrases.noun_phrase(c) if may_list else ():
        added = [new for new in rest.scene.conditions if new not in c.scene.conditions]
        is_spelt = any(new.predicate != "through" for new in added) or thing.kind == "polygon"
        if is_spelt and all(one.kind in OBJECTS and one.note != "bare" for one in thing.each):
            yield rest.noting(subjects=[*rest.scene.subjects, thing])
    for start in c.past("after"):
        for time, rest in courses.seconds(start):
            yield from rest.then(_elapsed, time)


def _statement(c: Cursor, is_finite: bool = True) -> Iterator[Cursor]:
    for subject, rest in phrases.noun_phrase(c):
        start = rest.noting(subjects=[*rest.scene.subjects, subject])
        for verb in start.over(",", "ordered", "respectively"):
            if verb.at == start.at or re.search(r"\w", c.tokens.text[start.at : verb.at]):
                is_ordered = "order" in c.tokens.text[start.at : verb.at]
                subject = predicates.ordered(subject) if is_ordered else subject
                yield from (end for _, end in predicates.verb_phrases(subject, verb, is_finite))


def with_gap(thing: Ref, c: Cursor) -> Iterator[Cursor]:
    """A statement whose verb takes a thing that came before it."""
    for start in c.noting(gap=thing).maybe("do", "be"):
        yield from (rest for rest in _statement(start, start.at == c.at) if rest.scene.gap is None)


def _fronted(c: Cursor) -> Iterator[Cursor]:
    """`In triangle ABC`, `From the port`, `Under a translation`."""
    for start in c.after("travel", "leave"):
        for place, rest in (
            p for at in start.over("", prepositions=("from", "at")) for p in phrases.single(at)
        ):
            yield from _onward(rest.noting(viewpoint=place)) if place.kind == "point" else ()
    for token, start in (*c.take("preposition", "in", "of", "from"), *c.take("link", "after")):
        for thing, rest in phrases.noun_phrase(start):
            if token.value == "from" and thing.kind == "point":
                yield from _onward(rest.noting(viewpoint=thing))
            elif token.value == "after" and thing.kind == "motion":
                yield from _onward(rest)
            elif token.value in ("in", "of") and thing.each[0].kind in (
                "polygon",
                "line",
                "circle",
            ):
                yield from _onward(rest.noting(subjects=[*rest.scene.subjects, thing]))


def _onward(c: Cursor) -> Iterator[Cursor]:
    for start in c.maybe(","):
        yield from _clause(start, may_list=True)


def _question(c: Cursor) -> Readings:
    """What a clause asks for."""
    for start in c.past("ask"):
        for listed in start.maybe(",", "colon"):
            yield from phrases.noun_phrase(listed)
        yield from _wh_question(start)
    yield from _wh_question(c)
    for thing, rest in phrases.noun_phrase(c):
        for verb in rest.past("be") if thing.kind == "point" else ():
            for asked in verb.past("how far"):
                for other, end in _from(asked):
                    yield from end.do(lambda _, a, b: amount(nouns.distance(a, b)), other, thing)
            for asked in (
                at for where in verb.after("preposition", "in") for at in where.past("what")
            ):
                yield from (
                    (Ref("quadrant", thing.name), end) for end in asked.after("noun", "quadrant")
                )
        for verb in rest.past("be", "="):
            for start in verb.maybe("equal", kind="relation"):
                for blank in start.over("blank", "colon", prepositions=("to",)):
                    if blank.is_done:
                        yield thing, blank


def _wh_question(c: Cursor) -> Readings:
    for start in c.past("where"):
        for point, rest in start.do(Scene.new, "point"):
            yield from ((point, end) for end in with_gap(point, rest))
        for verb in start.maybe("be", "do"):
            for thing, rest in phrases.noun_phrase(verb):
                for end in rest.over("be", "being") if thing.each[0].kind == "point" else ():
                    yield thing, end
    for fronted in c.over("", prepositions=("at", "in", "of", "on")):
        for start in fronted.past("what"):
            yield from _which(start)
    for start in c.past("how long"):
        for thing, rest in _inverted(start):
            yield from rest.do(lambda scene, t: amount(as_number(scene, t)), thing)
    units = [rest for token, rest in c.take("how many") if token.unit == c.scene.unit]
    for start in (*c.past("how far"), *units):
        yield from _how_far(start)


def _inverted(c: Cursor) -> Readings:
    """`is AB`, or `AB is`."""
    for start in c.past("be"):
        for thing, rest in phrases.noun_phrase(start):
            yield from ((thing, end) for end in rest.over("being", "then"))
    for thing, rest in phrases.noun_phrase(c):
        yield from ((thing, end) for end in rest.past("be"))


def _which(c: Cursor) -> Readings:
    """What follows `what` or `which`: `point`, `ratio`, `value of k`, `bearing`, `quadrant`."""
    for kind in ("kind", "kinds"):
        for start in c.after(kind, "point"):
            for point, rest in start.do(
                referring.introduced, "point", frozenset(), kind == "kinds"
            ):
                yield from ((point, end) for end in with_gap(point, rest))
                for _, described in phrases.described(point, rest):
                    yield from predicates.verb_phrases(point, described)
    for start in (*c.after("noun", "value"), c):
        for token, rest in (
            t for of in start.maybe("of", kind="preposition") for t in of.take("amount")
        ):
            for point, made in rest.do(Scene.new, "point") if token.value in (X, Y) else ():
                coordinate = amount(measure(token.value.names[0], point.name))
                yield from ((coordinate, end) for end in with_gap(point, made))
    for start in c.after("noun", "ratio"):
        for ratio, rest in start.do(referring.unknown_ratio):
            yield from ((ratio, end) for end in with_gap(ratio, rest))
    for start in c.after("noun", "angle"):
        for angle, rest in start.do(lambda scene: amount(scene.letter())):
            yield from ((angle, end) for end in with_gap(angle, rest))
    for start in c.after("noun", "quadrant"):
        for verb in start.past("be", "do"):
            for thing, rest in phrases.single(verb):
                for end in rest.over("be", "being", prepositions=("in",)):
                    yield from end.do(lambda _, t: Ref("quadrant", as_point(t)), thing)
    for heads, start in phrases.heads(c):
        yield from returning.way_home(heads, start)
        if heads[0].noun == "bearing":
            for thing, rest in _inverted(start):
                for origin, end in _from(rest):
                    yield from end.do(phrases.between, heads, origin, thing)
    for thing, rest in phrases.noun_phrase(c):
        if all(one.kind == "number" for one in thing.each):
            for start in (*rest.past("do", "be"), *rest.after("verb", "make")):
                yield from ((thing, end) for end in _statement(start, is_finite=False))


def _from(c: Cursor) -> Readings:
    for start in c.over("away", "being", "then"):
        for rest in start.after("preposition", "from"):
            yield from phrases.single(rest)


def _how_far(c: Cursor) -> Readings:
    apart = lambda _, one, other: amount(nouns.distance(one, other))  # noqa: E731
    for start in c.maybe("apart", "away"):
        for thing, rest in _inverted(start):
            for other, end in _from(rest) if thing.kind != "group" else ():
                yield from end.do(apart, other, thing)
            for end in rest.maybe("apart") if len(thing.each) == 2 else ():
                yield from end.do(apart, *thing.each)
        for origin, rest in _from(start):
            for thing, end in _inverted(rest):
                yield from end.do(apart, origin, thing) if thing.kind != "group" else ()
    for start in (it for verb in c.past("be") for it in verb.past("it")):
        bare = nouns.Complements({}, set())
        for given, rest in phrases.complements(start, ("from", "to", "between"), bare):
            yield from rest.do(apart, *given.things) if len(given.things) == 2 else ()
    for (start_of_leg, end_of_leg), rest in returning.homeward(c):
        yield from rest.do(apart, start_of_leg, end_of_leg)
    yield from _how_far_in_a_direction(c)
    for traveller, rest in returning.going(c):
        yield from offsets.leg_on(traveller, rest)
        yield from rest.do(
            phrases.owned, (phrases.Head("travelled", phrases.Opening("")),), traveller
        )


def _how_far_in_a_direction(c: Cursor) -> Readings:
    """`north of A is B`, `north is B of A`, `is B north of A`, `north has it sailed`."""

    def ways(at: Cursor) -> list[tuple[int, Cursor]]:
        return [(int(t.value), rest) for t, rest in at.take("compass") if int(t.value) % 90 == 0]

    def origins(at: Cursor) -> Readings:
        for start in at.after("preposition", "of", "from"):
            yield from phrases.single(start)

    found: list[tuple[int, Ref, Ref, Cursor]] = []
    for way, start in ways(c):
        found += [(way, o, t, end) for o, rest in origins(start) for t, end in _inverted(rest)]
        for thing, rest in (*_inverted(start), *returning.going(start)):
            found += [(way, origin, thing, end) for origin, end in origins(rest)]
            if track := c.scene.tracks.get(thing.key):
                found.append((way, Ref("point", track[0]), thing, rest))
    for thing, start in _inverted(c):
        found += [(way, o, thing, end) for way, rest in ways(start) for o, end in origins(rest)]
    for way, origin, thing, rest in found:
        if origin.kind == thing.kind == "point":
            ends = (origin.name, thing.name)[:: -1 if way > 90 else 1]
            yield amount(measure("easting" if way % 180 else "northing", *ends)), rest


def _ask(scene: Scene, things: Ref) -> None:
    for thing in things.each:
        scene.wanted += _wanted(scene, thing)
    scene.subjects.append(things)
    scene.events = 0


def _ask_bearing(scene: Scene, bearing: Ref) -> None:
    """`Write S40°W as a three-figure bearing`."""
    need(re.search("(?:three|3).(?:figure|digit)|true bearing", scene.text))
    ends = scene.new("point").name, scene.new("point").name
    scene.state("bearing", *ends, *bearing.amounts)
    _ask(scene, amount(measure("bearing", *ends)))


def _wanted(scene: Scene, thing: Ref) -> list[Wanted]:
    if thing.kind in ("polygon", "vertices"):
        corners = scene.vertices(thing._replace(kind="polygon"))
        need(unknown := [corner for corner in corners if not _is_given(scene, corner)])
        return [Wanted("point", corner) for corner in unknown]
    if thing.kind == "diameter":
        return [Wanted("number", amounts=(multiply(2, measure("radius", thing.name)),))]
    if thing.kind == "line" and thing.note in ("bare", "segment", "length"):
        return [Wanted("number", amounts=(as_number(scene, thing),))]
    if thing.kind == "number":
        need(quantities(*thing.amounts))
        over = thing.note if thing.note in ("sum", "product") else "list" * scene.wants_all
        return [Wanted("number", amounts=thing.amounts, over=over)]  # type: ignore[arg-type]
    need(thing.kind in ("point", "line", "circle", "ratio", "vector", "quadrant"))
    need(thing.name or thing.amounts and quantities(*thing.amounts))
    need(thing.kind != "point" or not _is_given(scene, thing.name))
    return [Wanted(thing.kind, thing.name, thing.amounts)]  # type: ignore[arg-type]


def _is_given(scene: Scene, point: str) -> bool:
    """Whether a point's coordinates stand in the question as plain numbers."""

    def is_plain(part: Expr) -> bool:
        is_worked = isinstance(part, Operation) and part.operator in ("+", "-", "*")
        return constant(part) is not None and not is_worked

    return all(map(is_plain, scene.coordinates(point)))


def _form(c: Cursor) -> Iterator[Cursor]:
    """`Give your answer in the form y = mx + c`."""
    for verb in c.past("give"):
        for start in verb.maybe("answer"):
            yield from _in_a_form(start)
            yield from [start] if start.at > verb.at and start.is_done else []
    for start in c.past("answer"):
        for verb in start.over("be", "being", "do"):
            yield from _in_a_form(verb) if verb.at > start.at else ()


def _in_a_form(c: Cursor) -> Iterator[Cursor]:
    for start in c.after("preposition", "in"):
        for token, rest in (found for at in start.maybe("the") for found in at.take("form")):
            yield from rest.then(_want_form, token.value == "general")
    for start in (*c.past("form"), *c.past("as")):
        for kind in ("equation", "amount", "ratio", "pair"):
            for token, rest in start.take(kind):
                for formed in rest.then(_take_form, kind, token.value) if not token.unit else ():
                    yield from _about_the_letters(formed)
                    yield formed


def _about_the_letters(c: Cursor) -> Iterator[Cursor]:
    """`where a, b and c are integers` says how to write the answer, and nothing of the figure."""
    for start in c.over(",", "if"):
        for things, rest in atoms.atoms(start):
            for verb in rest.past("be") if things.each[0].kind == "number" else ():
                for end in verb.after("relation", "integer", "constant", "counting"):
                    yield from end.maybe("to be found")


def _want_form(scene: Scene, is_general: bool) -> None:
    need(scene.wanted and scene.wanted[-1].kind in ("line", "circle"))
    scene.wanted[-1] = scene.wanted[-1]._replace(is_general=is_general)


def _take_form(scene: Scene, kind: str, spelt: Any) -> None:
    need(scene.wanted)
    last = scene.wanted[-1]
    parts: tuple[Expr, ...] = (spelt,) if kind == "amount" else spelt
    need(set(quantities(*parts)) - ({X, Y} if kind == "equation" else set()) or kind == "pair")
    if kind == "equation":
        need(atoms.kind_of_curve(spelt) == last.kind)
        _want_form(scene, spelt[0] != Y if last.kind == "line" else spelt[1] == number(0))
        scene.forms.append(Condition("graph", (last.name,), spelt))
    elif kind == "pair":
        need(last.kind == "point")
        scene.forms.append(Condition("at", (last.name,), spelt))
    else:
        need(last.kind == ("number" if kind == "amount" else "ratio"))
        sides = (last.amounts[0], parts[0]) if kind == "amount" else ()
        crossed = (multiply(a, b) for a, b in zip(last.amounts, parts[::-1], strict=True))
        scene.forms.append(Condition("equal", (), sides or tuple(crossed)))


def _scale(c: Cursor) -> Iterator[Cursor]:
    """`Each unit represents 2 km`; `distances are measured in km`, whose unit was taken already."""
    for start in c.past("unit"):
        for verb in start.past("stand for"):
            for token, rest in verb.take("amount"):
                yield from rest.then(_set_scale, constant(token.value), token.unit)
    for start in (noun for at in c.maybe("the") for noun in at.past("measure")):
        for rest in start.over("be", "measured") if c.tokens.asked_unit else ():
            if rest.at > start.at or rest.is_done:
                yield from rest.then(_set_scale, 1.0, c.tokens.asked_unit)


def _set_scale(scene: Scene, size: float | None, unit: str | None) -> None:
    need(size and size > 0 and unit in METRES and scene.scale == 1)
    need(not scene.unit or (size, unit) == (1, scene.unit))
    scene.unit, scene.scale = unit, size or 1.0


def _elapsed(scene: Scene, time: Expr) -> None:
    need(scene.elapsed is None)
    scene.elapsed = time
