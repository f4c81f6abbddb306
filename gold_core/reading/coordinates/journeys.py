"""The legs of a journey."""

from collections.abc import Iterator
from typing import Any

from gold_core.algebra.expressions import (
    Expr,
    add,
    constant,
    divide,
    multiply,
    number,
    subtract,
)
from gold_core.problem.coordinates import measure
from gold_core.reading.coordinates import clauses, courses, moves, offsets, phrases
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.equating import as_point
from gold_core.reading.coordinates.scene import Leg, Ref, Scene, need
from gold_core.reading.coordinates.tokens import Token


def journey(subject: Ref, c: Cursor) -> Readings:
    """A verb of travel, with all the legs that follow it."""
    if all(one.kind == "point" and one.key for one in subject.each) and any(c.take("travel")):
        for started in c.then(_set_out, subject):
            for rest in _stages(subject, started):
                yield rest.scene.now(subject), rest


def without_verb(subject: Ref, c: Cursor) -> Iterator[Cursor]:
    """The `at 24 km/h` that follows `one sails at 18 km/h, and the other`."""
    if len(c.scene.tracks.get(subject.key, ())) == 1 and c.scene.legs:
        for rest in _detail(subject, c):
            yield from _details(subject, rest)


def onward(subject: Ref, c: Cursor) -> Iterator[Cursor]:
    """The `a further 600 m` that follows `after`: the length of the leg that is under way."""
    leg = c.scene.legs.get(subject.key)
    for size, rest in courses.stretch(c) if leg and not leg.has_length else ():
        yield from rest.then(_fill, subject, "length", size)


def _set_out(scene: Scene, subject: Ref) -> None:
    scene.events += 1
    for traveller in subject.each:
        if traveller.key not in scene.tracks:
            start = traveller.name
            if start == traveller.key:  # the name goes with the traveller
                scene.rename(traveller.name, start := scene.new("point").name)
                del scene.aliases[traveller.name], scene.kinds[traveller.name]
            scene.tracks[traveller.key] = (start,)
            if scene.viewpoint:
                scene.merge(start, as_point(scene.viewpoint))
    _close_legs(scene, subject)


def _stages(subject: Ref, c: Cursor) -> Iterator[Cursor]:
    """A verb with its details; then more verbs, or details after `then`."""
    for token, start in c.take("travel"):
        for verb in start.then(_close_legs, subject):
            for begun in _opening(token.value, subject, verb):
                is_going = token.value != "pause"
                yield from _details(subject, begun, token.value != "go", is_going)


def _opening(verb: str, subject: Ref, c: Cursor) -> Iterator[Cursor]:
    """What a verb takes for itself: the place that is left or reached, or the angle turned."""
    if verb == "turn":
        yield from _turn(subject, c)
    if verb in ("leave", "reach", "return"):
        joints = ("from", "at") if verb == "leave" else ("at", "to", "in")
        for start in c.maybe(*joints, kind="preposition"):
            for thing, rest in phrases.noun_phrase(start):
                if verb == "leave":
                    yield from rest.then(_leaves, subject, thing)
                elif verb == "return":
                    yield from rest.then(_fill, subject, "return", thing)
                else:
                    yield from rest.then(_arrives, subject, thing)
    if verb == "leave" and c.scene.gap and len(subject.each) == 1:
        first = c.scene.tracks[subject.key][0]
        yield from c.noting(gap=None, events=0).then(Scene.merge, first, c.scene.gap.name)
    if verb == "return":
        yield from c.then(_fill, subject, "return", None)
    elif verb == "pause":
        times = (r for at in c.after("preposition", "of") for _, r in courses.seconds(at))
        yield from (rest.noting(has_paused=True) for rest in (*times, c))
    elif verb != "reach" or (c.is_done and len(c.scene.tracks[subject.each[0].key]) > 1):
        yield c


def _turn(subject: Ref, c: Cursor) -> Iterator[Cursor]:
    def ways(at: Cursor) -> list[tuple[int, Cursor]]:
        sides = [(int(token.value) // 90, rest) for token, rest in at.take("side")]
        return sides + [(-int(token.value), rest) for token, rest in at.take("spin")]

    def angles(at: Cursor) -> list[tuple[Expr, Cursor]]:
        starts = at.over("", prepositions=("through", "by"))
        return [(t.value, rest) for s in starts for t, rest in s.take("amount") if t.unit == "°"]

    turns = [(way, size, end) for size, rest in angles(c) for way, end in ways(rest)]
    turns += [(way, size, end) for way, rest in ways(c) for size, end in angles(rest)]
    turns += [(int(token.value) // 90, number(90), rest) for token, rest in c.take("side")]
    turns += [(1, size, rest) for size, rest in angles(c) if constant(size) == 180]
    for way, size, rest in turns:
        for turned in rest.then(_turns, subject, way, size):
            for more in turned.over(",", "and", "then"):
                yield from _turn(subject, more) if more.at > turned.at else ()
            yield turned
    for start in c.after("preposition", "to"):
        for bearing, rest in courses.three_figures(start):
            yield from rest.then(_fill, subject, "bearing", bearing)


def _details(
    subject: Ref, c: Cursor, may_end: bool = True, is_going: bool = True
) -> Iterator[Cursor]:
    """Distances, directions, places, speeds and times, in any order."""
    for start in c.maybe(",") if is_going else ():
        for rest in _detail(subject, start):
            yield from _details(subject, rest)
    for joined in c.over(",", "and", "then", "it", "be", "where", prepositions=("to",)):
        if joined.at > c.at or may_end:
            yield from _stages(subject, joined)
    for joined in c.over(",", "and", "then") if may_end else ():
        if joined.at > c.at:
            for closed in joined.then(_close_legs, subject):
                for rest in _detail(subject, closed):
                    yield from _details(subject, rest)
    if may_end:
        yield c


def _detail(subject: Ref, c: Cursor) -> Iterator[Cursor]:
    for bearing, rest in courses.course(c):
        yield from rest.then(_fill, subject, "bearing", bearing)
    for size, rest in courses.stretch(c):
        yield from rest.then(_fill, subject, "length", size)
    has_axes = any(condition.predicate == "at" for condition in c.scene.conditions)
    for way, size, after in moves.steps(c) if has_axes else ():
        for rest in after.then(_fill, subject, "bearing", number(way)):
            yield from rest.then(_fill, subject, "length", size)
    for start in (
        at for on in c.after("preposition", "on", "about") for at in on.maybe("a", "the")
    ):
        is_round = "round" in c.tokens.text[c.at : start.at]
        yield from () if is_round else start.after("scenery")
    for start in (at for back in c.past("home") for at in back.after("preposition", "to")):
        for thing, rest in phrases.single(start):
            yield from rest.then(_fill, subject, "return", thing)
    for token, start in (
        t for on in c.maybe("on", kind="preposition") for t in on.take("preposition", "from", "to")
    ):
        for thing, rest in phrases.single(start):
            yield from rest.then(_leaves if token.value == "from" else _reaches, subject, thing)
    for start in c.over("a", prepositions=("at", "of", "with")):
        for time, rest in courses.seconds(start):
            yield from rest.then(_fill, subject, "seconds", time)
        named = [rest for noun in start.past("speed") for rest in noun.after("preposition", "of")]
        for token, rest in (found for value in (*named, start) for found in value.take("speed")):
            yield from rest.then(lambda s, t: _fill(s, subject, "speed", _speed(s, t)), token)
    yield from c.past("at once", "again")
    for start in c.past("until"):
        for end in start.then(lambda s: _fill(s, subject, "has_end", None)):
            for verb in (at for it in end.past("it") for at in it.past("be")):
                yield from offsets.position(verb.scene.now(subject), verb)
            yield from clauses.statement(end.noting(viewpoint=end.scene.now(subject)))


def _speed(scene: Scene, token: Token) -> Expr:
    size, time = token.value
    return divide(scene.in_scene_units(size, token.unit), number(time))


def _close_legs(scene: Scene, subject: Ref) -> None:
    """End a leg that has gone some way. One that has only a direction so far goes on."""
    for traveller in subject.each:
        leg = scene.legs.get(traveller.key)
        if leg and (leg.has_length or leg.has_end):
            del scene.legs[traveller.key]


def _leg(scene: Scene, key: str) -> tuple[Leg, str, str]:
    if key not in scene.legs:
        scene.legs[key] = Leg()
        scene.tracks[key] += (scene.new("point").name,)
    return scene.legs[key], scene.tracks[key][-2], scene.tracks[key][-1]


def _fill(scene: Scene, subject: Ref, slot: str, value: Any) -> None:
    for traveller in subject.each:
        leg, start, end = _leg(scene, traveller.key)
        if slot == "return":
            need(not any(leg))
            home = as_point(value) if isinstance(value, Ref) else scene.tracks[traveller.key][0]
            scene.merge(end, home)
            leg = leg._replace(has_end=True)
        elif slot == "has_end":
            need(not leg.has_end)
            leg = leg._replace(has_end=True)
        elif slot == "length":
            need(not leg.has_length and not leg.seconds)
            scene.state("equal", measure("length", start, end), value or number(0))
            leg = leg._replace(has_length=True)
        else:
            need(getattr(leg, slot) is None and (slot == "bearing" or not leg.has_length))
            leg = leg._replace(**{slot: value})
            if slot == "bearing":
                scene.state("bearing", start, end, value or number(0))
            elif leg.speed and leg.seconds:
                scene.state("equal", measure("length", start, end), covered(leg.speed, leg.seconds))
                leg = leg._replace(has_length=True)
        scene.legs[traveller.key] = leg


def covered(speed: Expr, time: Expr) -> Expr:
    """How far something goes at a speed."""
    need((size := constant(multiply(speed, time))) is not None)
    return number(size or 0)


def _leaves(scene: Scene, subject: Ref, place: Ref) -> None:
    for traveller in subject.each:
        track = scene.tracks[traveller.key]
        start = scene.find(track[-2 if traveller.key in scene.legs else -1])
        is_first = len(track) == 1 + (traveller.key in scene.legs)
        need(is_first or start[0] == "#" or start == scene.find(as_point(place)))
        need(is_first or scene.find(as_point(place)) != scene.find(track[0]))
        scene.merge(start, as_point(place))


def _reaches(scene: Scene, subject: Ref, place: Ref) -> None:
    """End the present leg at a place."""
    need(subject.kind == "point")
    if scene.legs.get(subject.key) == Leg(has_end=True):  # from A to B to C
        del scene.legs[subject.key]
    leg, start, end = _leg(scene, subject.key)
    need(not leg.has_end and scene.find(start) != scene.find(as_point(place)))
    scene.legs[subject.key] = leg._replace(has_end=True)
    scene.merge(end, as_point(place))


def _arrives(scene: Scene, subject: Ref, place: Ref) -> None:
    """The same; but after a leg that ended nowhere in particular, name its end."""
    need(subject.kind == "point")
    end = scene.find((track := scene.tracks[subject.key])[-1])
    is_known = (
        end[0] != "#" or scene.said("at", end) or end in map(scene.find, scene.places.values())
    )
    if subject.key in scene.legs or len(track) == 1 or is_known:
        _reaches(scene, subject, place)
    else:
        scene.merge(end, as_point(place))


def _turns(scene: Scene, subject: Ref, way: int, size: Expr) -> None:
    need(subject.kind == "point" and len(track := scene.tracks[subject.key]) > 1)
    scene.legs.pop(subject.key, None)
    if len(track) == 2 and not any(c.predicate in ("bearing", "at") for c in scene.conditions):
        scene.state("bearing", *track, scene.letter())
    need(
        before := [
            c for c in scene.said("bearing", track[-2]) if c.names[1] == scene.find(track[-1])
        ]
    )
    turned = (add if way > 0 else subtract)(before[0].amounts[0], size)
    value = constant(turned)
    _fill(scene, subject, "bearing", turned if value is None else number(value % 360))
