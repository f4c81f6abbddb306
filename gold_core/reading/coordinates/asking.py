"""Questions, and what each of them asks for."""

import re

from gold_core.algebra.expressions import Expr, Operation, constant, multiply, number, quantities
from gold_core.problem.coordinates import AXES, Wanted, X, Y, measure
from gold_core.reading.coordinates import (
    clauses,
    nouns,
    offsets,
    phrases,
    predicates,
    referring,
    returning,
)
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.equating import as_number, as_point
from gold_core.reading.coordinates.scene import Ref, Scene, amount, need
from gold_core.text.units import METRES


def question(c: Cursor) -> Readings:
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
        for nouns_had, named in (found for at in rest.past("have") for found in phrases.heads(at)):
            for blank in (end for end in named.over("blank", "colon") if end.is_done):
                yield from blank.do(phrases.owned, nouns_had, thing)
        for verb in rest.past("be", "="):
            for start in verb.maybe("equal", kind="relation"):
                for blank in start.over("blank", "colon", prepositions=("to",)):
                    if blank.is_done:
                        yield thing, blank


def _wh_question(c: Cursor) -> Readings:
    for start in c.past("where"):
        for point, rest in start.do(Scene.new, "point"):
            yield from ((point, end) for end in clauses.with_gap(point, rest))
        for verb in start.maybe("be", "do"):
            for thing, rest in phrases.noun_phrase(verb):
                for end in rest.over("be", "being") if thing.each[0].kind == "point" else ():
                    yield thing, end
    for fronted in c.over("", prepositions=("at", "in", "of", "on")):
        for start in fronted.past("what"):
            yield from _which(start)
    for start in (at for close in c.past("how close") for at in close.maybe("do")):
        for traveller, rest in phrases.single(start):
            for place, end in (p for at in rest.past("come to") for p in phrases.single(at)):
                yield from end.do(nouns.closest_approach, traveller, place)
    yield from returning.saving(c)
    for start in c.past("how long"):
        for thing, rest in _inverted(start):
            yield from rest.do(nouns.length_of, thing)
    units = [(t.unit or "", rest.noting(asked_unit=t.unit)) for t, rest in c.take("how many")]
    lengths = [rest for unit, rest in units if unit in METRES]
    for start in (*c.past("how far"), *lengths):
        yield from _how_far(start)
    for start in (at for rest in lengths for at in rest.past("long")):
        for thing, rest in _inverted(start):
            yield from rest.do(nouns.length_of, thing)
    for start in (*c.past("how much area"), *(rest for unit, rest in units if unit[-1] == "²")):
        for verb in start.over("do", "be", prepositions=("in",)):
            for thing, rest in phrases.single(verb):
                for end in rest.maybe("cover"):
                    yield from end.do(phrases.owned, _head("area"), thing)
    fences = [at for rest in lengths for at in rest.past("of fence")]
    for start in (*c.past("how much fence"), *fences):
        for verb in start.over("be", "do", "need", "it"):
            for thing, rest in (found for at in verb.past("round") for found in phrases.single(at)):
                yield from rest.do(phrases.owned, _head("perimeter"), thing)


def _head(noun: str) -> tuple["phrases.Head"]:
    return (phrases.Head(noun, phrases.Opening("")),)


def _inverted(c: Cursor) -> Readings:
    """`is AB`, or `AB is`."""
    for start in c.past("be"):
        for thing, rest in phrases.noun_phrase(start):
            yield from ((thing, end) for end in rest.over("being", "then"))
    for start in c.maybe("do"):
        for thing, rest in phrases.noun_phrase(start):
            ends = rest.after("travel", "reach") if thing.key in c.scene.tracks else ()
            yield from ((thing, end) for end in (*rest.past("be"), *ends))


def _which(c: Cursor) -> Readings:
    """What follows `what` or `which`: `point`, `ratio`, `value of k`, `bearing`, `quadrant`."""
    for kind in ("kind", "kinds"):
        for start in c.after(kind, "point"):
            for point, rest in start.do(
                referring.introduced, "point", frozenset(), kind == "kinds"
            ):
                yield from ((point, end) for end in clauses.with_gap(point, rest))
                for _, described in phrases.described(point, rest):
                    yield from predicates.verb_phrases(point, described)
    for start in (*c.after("noun", "value"), c):
        for token, rest in (
            t for of in start.maybe("of", kind="preposition") for t in of.take("amount")
        ):
            for point, made in rest.do(Scene.new, "point") if token.value in (X, Y) else ():
                coordinate = amount(measure(token.value.names[0], point.name))
                yield from ((coordinate, end) for end in clauses.with_gap(point, made))
    for start in c.after("noun", "value"):  # at what value does it cross the y-axis
        for point, made in start.do(Scene.new, "point"):
            for end in clauses.with_gap(point, made):
                axes = [
                    on.names[1] for on in end.scene.said("on", point.name) if on.names[1] in AXES
                ]
                yield from ((amount(measure(axis[0], point.name)), end) for axis in axes)
    for start in c.after("noun", "ratio"):
        for ratio, rest in start.do(referring.unknown_ratio):
            yield from ((ratio, end) for end in clauses.with_gap(ratio, rest))
    for start in c.after("noun", "angle"):
        for angle, rest in start.do(lambda scene: amount(scene.letter())):
            yield from ((angle, end) for end in clauses.with_gap(angle, rest))
    for start in c.after("noun", "quadrant"):
        for verb in start.past("be", "do"):
            for thing, rest in phrases.single(verb):
                for end in rest.over("be", "being", prepositions=("in",)):
                    yield from end.do(lambda _, t: Ref("quadrant", as_point(t)), thing)
    for heads, start in phrases.heads(c):
        yield from returning.way_home(heads, start)
        for thing, rest in (found for at in start.past("do") for found in phrases.single(at)):
            for end in rest.past("have"):
                yield from end.do(phrases.owned, heads, thing)
        if heads[0].noun == "bearing":
            for thing, rest in _inverted(start):
                for origin, end in _from(rest):
                    yield from end.do(phrases.between, heads, origin, thing)
    for thing, rest in phrases.noun_phrase(c):
        if all(one.kind == "number" for one in thing.each):
            for start in (*rest.past("do", "be"), *rest.after("verb", "make")):
                yield from ((thing, end) for end in clauses.statement(start, is_finite=False))
            yield from ((thing, end) for start in rest.past("be") for end in start.past("need"))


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
    for start in c.past("separate"):
        for things, rest in phrases.noun_phrase(start):
            yield from rest.do(apart, *things.each) if len(things.each) == 2 else ()
            for other, end in _from(rest) if things.kind != "group" else ():
                yield from end.do(apart, things, other)
    for start in (it for verb in c.past("be") for it in verb.past("it")):
        bare = nouns.Complements({}, set())
        for given, rest in phrases.complements(start, ("from", "to", "between"), bare):
            yield from rest.do(apart, *given.things) if len(given.things) == 2 else ()
    for (start_of_leg, end_of_leg), rest in returning.homeward(c):
        yield from rest.do(apart, start_of_leg, end_of_leg)
    yield from _how_far_in_a_direction(c)
    for traveller, rest in returning.going(c):
        yield from offsets.leg_on(traveller, rest)
        yield from rest.do(phrases.owned, _head("travelled"), traveller)


def _how_far_in_a_direction(c: Cursor) -> Readings:
    """`north of A is B`, `north is B of A`, `is B north of A`, `north has it sailed`."""

    def ways(at: Cursor) -> list[tuple[int, Cursor]]:
        return [(int(t.value), rest) for t, rest in at.take("compass") if int(t.value) % 90 == 0]

    def origins(at: Cursor) -> Readings:
        for start in (*at.after("preposition", "of", "from"), *at.past("than")):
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
            yield amount(nouns.towards(number(way), origin.name, thing.name)), rest


def ask(scene: Scene, things: Ref) -> None:
    """Note what is wanted. In `k, the scale factor`, a new letter only names the other."""
    sizes = [thing.amounts[0] for thing in things.each if thing.kind == "number"]
    letters = [size for size in sizes if size[0] == "variable" and size[1][0][0] != "#"]
    if len(things.each) == len(sizes) == 2 and len(letters) == 1:
        is_new = all(letters[0] not in quantities(*c.amounts) for c in scene.conditions)
        if is_new and len(re.findall(rf"\b{letters[0][1][0]}\b", scene.text)) == 1:
            scene.state("equal", *sizes)
            things = amount(letters[0])
    for thing in things.each:
        scene.wanted += _wanted(scene, thing)
    scene.subjects.append(things)
    scene.events = 0


def ask_bearing(scene: Scene, bearing: Ref) -> None:
    """`Write S40°W as a three-figure bearing`."""
    need(re.search("(?:three|3).(?:figure|digit)|true bearing", scene.text))
    ends = scene.new("point").name, scene.new("point").name
    scene.state("bearing", *ends, *bearing.amounts)
    ask(scene, amount(measure("bearing", *ends)))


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
