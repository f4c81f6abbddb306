"""Where one place lies from another."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gold_core.algebra.expressions import (
    Expr,
    apply,
    constant,
    number,
    subtract,
)
from gold_core.problem.coordinates import AXES, measure
from gold_core.reading.coordinates import atoms, clauses, courses, moves, nouns, phrases
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.equating import as_point, as_points, equal
from gold_core.reading.coordinates.scene import Ref, Scene, amount, need


class _Offset(NamedTuple):
    length: Expr | None = None
    bearing: Expr | None = None
    start: Ref | None = None


def position(subject: Ref, c: Cursor) -> Iterator[Cursor]:
    """`5 km from A on a bearing of 060°`, `3 units left of A`, `a third of the way from A to B`."""
    if any(one.kind not in ("point", "line") for one in subject.each):
        return
    for offset, rest in _offsets(_Offset(), c):
        for end in rest.then(_lies, subject, offset):
            for more in atoms.separators(end) if offset.bearing and offset.start else ():
                yield from _from_elsewhere(subject, more)
            yield end
    for size, after in courses.stretch(c):
        for rest in after.past("apart") if len(subject.each) == 2 else ():
            yield from rest.then(_lies, subject.each[0], _Offset(size, None, subject.each[1]))
    yield from _stepped(subject, c, {})
    for token, after in c.take("amount"):
        for way in after.past("way"):
            along = (a for on in way.after("preposition", "on") for a in on.past("the"))
            start = next(
                (
                    end
                    for at in along
                    for end in at.after("kind", "line", "segment")
                    if any(end.after("preposition", "from"))
                ),
                way,
            )
            bare = nouns.Complements({}, set())
            for given, rest in phrases.complements(start, ("from", "to", "on"), bare):
                yield from rest.then(_part_way, subject, token.value, given)


def _from_elsewhere(subject: Ref, c: Cursor) -> Iterator[Cursor]:
    """`325° from B`, after a bearing from another place."""
    is_in_degrees = any(token.unit for token, _ in c.take("amount"))
    for bearing, start in courses.three_figures(c) if is_in_degrees else ():
        for offset, rest in _offsets(_Offset(bearing=bearing), start):
            yield from rest.then(_lies, subject, offset) if offset.start else ()


def same_sight(c: Cursor) -> Iterator[Cursor]:
    """`from Q is 330°`, after the bearing of something from another place."""
    last = [cond.names[1] for cond in c.scene.conditions[-1:] if cond.predicate == "bearing"]
    for start in (
        at for that in c.maybe("the") for at in that.after("preposition", "from") if last
    ):
        for origin, rest in phrases.single(start):
            for verb in (at for it in rest.over(",", "it") for at in it.past("be")):
                for bearing, end in (*courses.three_figures(verb), *courses.course(verb)):
                    yield from end.then(
                        _lies, Ref("point", last[0]), _Offset(None, bearing, origin)
                    )


def sighting(subject: Ref, c: Cursor) -> Iterator[Cursor]:
    """What follows `sees`: `a tower 3 km away on a bearing of 045°`."""
    for start in c.then(_looks, subject):
        for _, rest in phrases.noun_phrase(start):
            if any(
                c.predicate == "bearing"
                for c in rest.scene.conditions[len(start.scene.conditions) :]
            ):
                yield rest


def reckoning(subject: Ref, c: Cursor) -> Iterator[Cursor]:
    """What follows `measures`: `the bearing of T as 030°`, `that T is 5 km away`."""
    for start in c.then(_looks, subject):
        for clause in start.maybe("which"):
            yield from clauses.statement(clause)
        for thing, rest in phrases.single(start):
            verbs = (at for to in rest.after("preposition", "to") for at in to.past("be"))
            for verb in (*rest.past("as"), *verbs) if thing.kind == "number" else ():
                for value, end in (*courses.direction(verb), *atoms.atom(verb)):
                    yield from end.then(equal, thing, value)


def _looks(scene: Scene, subject: Ref) -> None:
    """Someone is the viewpoint, and stands at the one that the sentence has named."""
    point = as_point(subject)
    if scene.viewpoint and scene.find(point)[0] == "#" and subject.key not in scene.tracks:
        is_new = all(point not in condition.names for condition in scene.conditions)
        scene.merge(point, as_point(scene.viewpoint) if is_new and not scene.conditions else point)
    leg = scene.legs.get(subject.key)
    is_setting_out = leg and not (leg.has_length or leg.has_end)  # it has only a course so far
    scene.viewpoint = Ref("point", scene.tracks[subject.key][-2]) if is_setting_out else subject


def leg_on(traveller: Ref, c: Cursor) -> Readings:
    """The length of the one leg that goes in a direction."""
    for bearing, rest in courses.course(c):
        scene = rest.scene
        legs = [
            leg
            for leg in pairwise(map(scene.find, scene.tracks[traveller.key]))
            for given in scene.said("bearing", leg[0])
            if given.names == leg and constant(given.amounts[0]) == constant(bearing)
        ]
        if len(legs) == 1:
            yield amount(measure("length", *legs[0])), rest


def bearing_from(subject: Ref, c: Cursor) -> Iterator[Cursor]:
    """What follows `bears`: `040° from the ship`."""
    for bearing, start in (*courses.three_figures(c), *courses.course(c)):
        for offset, rest in _offsets(_Offset(bearing=bearing), start):
            yield from rest.then(_lies, subject, offset)


def _offsets(offset: _Offset, c: Cursor) -> Iterator[tuple[_Offset, Cursor]]:
    for start in c.over(",", "and") if any(offset) else [c]:
        for size, rest in courses.stretch(start) if not offset.length else ():
            yield from _offsets(offset._replace(length=size), rest)
        for bearing, rest in courses.course(start) if not offset.bearing else ():
            yield from _offsets(offset._replace(bearing=bearing), rest)
    joints = ("from", "of") if offset.bearing else ("from",)
    for after in c.after("preposition", *joints) if any(offset) and not offset.start else ():
        for thing, rest in phrases.noun_phrase(after):
            yield from _offsets(offset._replace(start=thing), rest)
    if any(offset):
        yield offset, c


def _lies(scene: Scene, subject: Ref, offset: _Offset) -> None:
    need(start := offset.start or scene.viewpoint)
    scene.viewpoint = start
    for thing in subject.each:
        if thing.kind == "line" and offset.bearing and not offset.length:  # it runs north from A
            scene.state(
                "bearing", as_point(start or thing), far := scene.new("point"), offset.bearing
            )
            scene.state("equal", measure("length", as_point(start or thing), far.name), number(1))
            need(not scene.said("through", thing.name))
            scene.merge(thing.name, scene.join(as_point(start or thing), far.name).name)
            continue
        for origin in start.each if start else ():
            if origin.kind == "line" and offset.bearing and not offset.length:
                _beyond(scene, as_point(thing), origin, offset.bearing)
                continue
            if _is_a_part_of_a_leg(scene, origin, thing, offset):
                part = nouns.towards(offset.bearing or number(0), origin.name, thing.name)
                scene.state("equal", part, offset.length or number(0))
                continue
            if offset.bearing:
                scene.state("bearing", as_point(origin), as_point(thing), offset.bearing)
            if offset.length:
                scene.state("equal", nouns.distance(origin, thing), offset.length)


def _beyond(scene: Scene, point: str, line: Ref, way: Expr) -> None:
    """A point is on the north side of a line, or on another of the four."""
    foot = nouns.perpendicular_from(scene, point, line)[1]
    scene.state("greater", nouns.towards(way, foot.name, point), number(0))


def _is_a_part_of_a_leg(scene: Scene, origin: Ref, thing: Ref, offset: _Offset) -> bool:
    """Whether `5 km east of its start` can only say how far east one slanting leg has gone."""
    leg = scene.legs.get(thing.key)
    track = [scene.find(stop) for stop in scene.tracks.get(thing.key, ())]
    if not (leg and offset.length and offset.bearing) or track[:-1] != [scene.find(origin.name)]:
        return False
    way = constant(offset.bearing)
    is_slanting = leg.has_length if leg.bearing is None else constant(leg.bearing) != way
    return way in (0, 90, 180, 270) and is_slanting and "due" not in scene.text


def _stepped(subject: Ref, c: Cursor, found: dict[str, Expr]) -> Iterator[Cursor]:
    """`3 km east and 4 km north of A`, `2 units above the x-axis`."""
    steps = [(way, size, rest, True) for way, size, rest in moves.steps(c)]
    for size, after in courses.stretch(c):
        steps += [(int(t.value), size, rest, False) for t, rest in after.take("compass")]
    for way, size, rest, may_be_alone in steps:
        axis = "x" if way % 180 else "y"
        if way % 90 or axis in found:
            continue
        both = found | {axis: apply("neg", size) if way > 90 else size}
        for more in atoms.separators(rest):
            yield from _stepped(subject, more, both)
        for start in rest.maybe("of", "from", kind="preposition") if found or may_be_alone else ():
            for origin, end in phrases.single(start):
                yield from end.then(_displaced, subject, origin, both)


def _displaced(scene: Scene, subject: Ref, origin: Ref, steps: dict[str, Expr]) -> None:
    if origin.name in AXES:
        need(set(steps) == {"x", "y"} - {origin.name[0]})
        scene.state("equal", measure(min(steps), as_point(subject)), steps[min(steps)])
    else:
        parts = (steps.get(axis, number(0)) for axis in "xy")
        scene.state("translation", as_point(subject), as_point(origin), *parts)


def _part_way(scene: Scene, subject: Ref, share: Expr, given: nouns.Complements) -> None:
    roles = given.phrases
    ends = (roles["from"], roles["to"]) if {"from", "to"} <= roles.keys() else given.things
    need(roles.keys() >= {"from", "to"} or set(roles) == {"on"})
    need(len(points := as_points(scene, ends)) == 2 and not given.words)
    need("on" not in roles or set(scene.ends(roles["on"])) == set(map(scene.find, points)))
    scene.state("section", as_point(subject), *points, share, subtract(1, share))
