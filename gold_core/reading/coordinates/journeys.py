"""Places, where one lies from another, and the legs of a journey."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from gold_core.algebra.expressions import (
    Expr,
    add,
    apply,
    constant,
    divide,
    multiply,
    number,
    subtract,
)
from gold_core.problem.coordinates import AXES, measure
from gold_core.reading.coordinates import atoms, moves, nouns, phrases, referring
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.equating import as_point, as_points
from gold_core.reading.coordinates.scene import Leg, Ref, Scene, amount, group, need
from gold_core.reading.coordinates.tokens import Token
from gold_core.text.units import UNITS

_MAX_WORDS = 3
_ORDINALS = {"ordinal 1": 0, "1": 0, "ordinal 2": 1, "other": 1}


def place(opening: "phrases.Opening", c: Cursor) -> Readings:
    """`the lighthouse`, `town A`, `a fishing boat`, `two ships`, `the other`."""
    is_known = opening.determiner or any(c.take("place")) or any(c.take("places"))
    for words, rest in _words(c):
        if not (is_known or opening.words or c.tokens.text[c.at : rest.at].strip()[0].isupper()):
            continue
        is_two = words[:-1] + " 1" in c.scene.places or len(_called_so(c.scene, words[:-1])) == 2
        if opening.words == {"2"} or words.endswith("s") and is_two and not opening.words:
            for named, after in atoms.atoms(rest, "point"):
                yield from after.do(_pair, words, named)
            yield from rest.do(_pair, words, None)
        elif opening.words <= {"3", "4"} and opening.words:
            for start in rest.maybe(","):
                yield from atoms.atoms(start, "point")
        elif len(opening.words) == 1:
            yield from rest.do(_one_of_two, words, min(opening.words))
        elif not opening.words:
            ends_well = opening.determiner or any(c.take("place")) or any(c.take("places"))
            for start in rest.maybe(",") if ends_well else ():
                for named, after in (atoms.atoms if words[-1] == "s" else atoms.atom)(
                    start, "point"
                ):
                    yield from after.do(_called, words, named)
            yield from rest.do(_by_words, words, opening.determiner)
    if c.tokens.text[: c.at].rstrip().endswith("the same"):
        for rest in c.after("kind", "point"):
            yield from rest.do(_by_words, "common point", "the")
    if len(opening.words) == 1:
        yield from c.do(_one_of_two, "", min(opening.words))
    for rest in c.past("rest") if not any(opening) else ():
        yield from rest.do(_one_of_two, "", "other")


def plural_words(c: Cursor) -> Iterator[Cursor]:
    """What follows `ports` or `fishing boats`."""
    return (rest for words, rest in _words(c) if words.endswith("s"))


def _words(c: Cursor, found: tuple[str, ...] = ()) -> Iterator[tuple[str, Cursor]]:
    for token, rest in c.take("word"):
        words = (*found, token.value.lower())
        for start in rest.maybe("'s") if len(words) < _MAX_WORDS else ():
            yield from _words(start, words)
        yield " ".join(words), rest


def _called_so(scene: Scene, words: str) -> list[Ref]:
    things = [one for noun, thing in scene.mentions if noun == f"the {words}" for one in thing.each]
    return list({one.key or one.name: scene.now(one) for one in things}.values())


def _called(scene: Scene, words: str, named: Ref) -> Ref:
    keys = [key for key in (f"{words} 1", f"{words} 2") if scene.places.get(key, "")[:1] == "#"]
    if keys and named.key == named.name and named.name[0] != "#":
        need(free := [key for key in keys if key not in scene.nicknames.values()])
        need(not any(named.name in condition.names for condition in scene.conditions))
        del scene.kinds[named.name]
        scene.mentions = [entry for entry in scene.mentions if entry[1].name != named.name]
        scene.nicknames[named.name] = free[0]
        named = scene.named(named.name, "point")
    scene.mention(f"the {words.removesuffix('s') if named.members else words}", named)
    if named.kind == "point":
        scene.places[words] = "" if scene.places.get(words, named.key) != named.key else named.key
        scene.places[words] = scene.places[words] if named.key else named.name
    return named


def _by_words(scene: Scene, words: str, determiner: str) -> Ref:
    if figures := [thing for thing in _called_so(scene, words) if thing.kind != "point"]:
        need(len(figures) == 1)
        return figures[0]
    known = [key for key in scene.places if f" {key}".endswith(f" {words}")]
    known = [words] if words in known else known
    if known and determiner not in ("a", "another"):
        need(len(known) == 1 and (name := scene.places[known[0]]))
        key = name if name in scene.tracks or name[0] != "#" else known[0]
        need(name not in scene.moved or scene.speaks_of_images)
        return scene.mention("point", scene.now(Ref("point", name, key=key)))
    if known:
        scene.places[words], words = "", f"second {words}"
        need(words not in scene.places)
    if words in ("home", "base") and len(scene.tracks) == 1:
        return Ref("point", next(iter(scene.tracks.values()))[0])
    scene.places[words] = (point := scene.new("point")).name
    scene.mention(f"the {words.split()[-1]}", point := point._replace(key=words))
    return scene.mention("point", point)


def _pair(scene: Scene, words: str, named: Ref | None) -> Ref:
    keys = [f"{words.removesuffix('s')} {n}" for n in (1, 2)]
    travellers = [Ref("point", track[-1], key=key) for key, track in scene.tracks.items()]
    if named:
        need(len(named.each) == 2)
        scene.places |= {key: one.name for key, one in zip(keys, named.each, strict=True)}
        return named
    if keys[0] not in scene.places and len(travellers) == 2:
        return group(travellers)
    if keys[0] not in scene.places and len(alike := _called_so(scene, words[:-1])) == 2:
        return group(alike)
    if keys[0] not in scene.places and len(points := referring.spoken_of(scene, "point")) == 2:
        need(not scene.tracks)
        return group(points)
    return group([_by_words(scene, key, "the") for key in keys])


def _one_of_two(scene: Scene, words: str, ordinal: str) -> Ref:
    need(ordinal in _ORDINALS)
    end = f"{words} {_ORDINALS[ordinal] + 1}"
    keys = [key for key in scene.places if key.endswith(end)]
    if not keys and words:
        return _by_words(scene, f"second {words}" if _ORDINALS[ordinal] else words, "the")
    need(len(keys) == 1)
    return _by_words(scene, keys[0], "the")


def direction(c: Cursor) -> Readings:
    """A direction of the compass: `north-east`, `N30°E`, `30° east of north`."""
    for token, rest in c.take("heading"):
        yield amount(token.value, "angle"), rest
    for token, rest in (*c.take("compass"), *c.take("initials")):
        if token.kind == "compass" or c.tokens.text[c.at : token.end].strip() not in c.scene.kinds:
            yield amount(number(int(token.value)), "angle"), rest


def _heading(c: Cursor) -> Iterator[tuple[Expr, Cursor]]:
    """`on a bearing of 060°`, `due east`, `in the direction N30°E`."""
    for start in c.over("a", "the", "with", prepositions=("on", "at", "in", "to")):
        for opening, named in phrases.openings(start):
            for after in named.after("noun", "bearing") if opening.words <= {"new"} else ():
                for value in after.maybe("of", "to", kind="preposition"):
                    yield from _degrees(value)
                    yield from ((way.amounts[0], rest) for way, rest in direction(value))
        for way, after in direction(start):
            yield from ((way.amounts[0], rest) for rest in after.maybe("bearing", kind="noun"))


def _degrees(c: Cursor) -> Iterator[tuple[Expr, Cursor]]:
    for token, rest in c.take("amount"):
        if token.unit in ("°", None) and 0 <= (constant(token.value) or 0) <= 360:
            yield token.value, rest


def _length(c: Cursor) -> Iterator[tuple[Expr, Cursor]]:
    """`8 km`, `for a further 8 km`, `at a distance of 5`."""
    for start in c.over("a", "further", prepositions=("of", "at", "by")):
        named = [
            r for n in start.after("noun", "distance") for r in n.maybe("of", kind="preposition")
        ]
        for value in (*named, start):
            for token, after in value.take("amount"):
                is_length = token.unit in UNITS and UNITS[token.unit or ""].dimension == "length"
                is_bare = not token.unit and (named or constant(token.value))
                for size, rest in after.do(atoms.quantity, token):
                    if is_length or is_bare or token.unit == "units":
                        yield from ((size.amounts[0], end) for end in rest.maybe("away"))


def seconds(c: Cursor) -> Iterator[tuple[Expr, Cursor]]:
    """A length of time."""
    for token, rest in c.take("amount"):
        if token.unit in UNITS and (unit := UNITS[token.unit or ""]).dimension == "time":
            yield multiply(number(unit.size), token.value), rest


class _Offset(NamedTuple):
    length: Expr | None = None
    bearing: Expr | None = None
    start: Ref | None = None


def position(subject: Ref, c: Cursor) -> Iterator[Cursor]:
    """`5 km from A on a bearing of 060°`, `3 units left of A`, `a third of the way from A to B`."""
    if any(one.kind not in ("point", "line") for one in subject.each):
        return
    for offset, rest in _offsets(_Offset(), c):
        yield from rest.then(_lies, subject, offset)
    for size, after in _length(c):
        for rest in after.past("apart") if len(subject.each) == 2 else ():
            yield from rest.then(_lies, subject.each[0], _Offset(size, None, subject.each[1]))
    yield from _stepped(subject, c, {})
    for token, after in c.take("amount"):
        for start in after.past("way"):
            bare = nouns.Complements({}, set())
            for given, rest in phrases.complements(start, ("from", "to", "on"), bare):
                yield from rest.then(_part_way, subject, token.value, given)


def sighting(subject: Ref, c: Cursor) -> Iterator[Cursor]:
    """What follows `sees`: `a tower 3 km away on a bearing of 045°`."""
    for start in [c.noting(viewpoint=subject)] if subject.kind == "point" else ():
        for _, rest in phrases.noun_phrase(start):
            if any(
                c.predicate == "bearing"
                for c in rest.scene.conditions[len(start.scene.conditions) :]
            ):
                yield rest


def leg_on(traveller: Ref, c: Cursor) -> Readings:
    """The length of the one leg that goes in a direction."""
    for bearing, rest in _heading(c):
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
    for bearing, start in (*_degrees(c), *_heading(c)):
        for offset, rest in _offsets(_Offset(bearing=bearing), start):
            yield from rest.then(_lies, subject, offset)


def _offsets(offset: _Offset, c: Cursor) -> Iterator[tuple[_Offset, Cursor]]:
    for start in c.over(",", "and") if any(offset) else [c]:
        for size, rest in _length(start) if not offset.length else ():
            yield from _offsets(offset._replace(length=size), rest)
        for bearing, rest in _heading(start) if not offset.bearing else ():
            yield from _offsets(offset._replace(bearing=bearing), rest)
    for after in c.after("preposition", "from", "of") if any(offset) and not offset.start else ():
        for thing, rest in phrases.noun_phrase(after):
            yield from _offsets(offset._replace(start=thing), rest)
    if any(offset):
        yield offset, c


def _lies(scene: Scene, subject: Ref, offset: _Offset) -> None:
    need(start := offset.start or scene.viewpoint)
    scene.viewpoint = start
    for thing in subject.each:
        for origin in start.each if start else ():
            if offset.bearing:
                scene.state("bearing", as_point(origin), as_point(thing), offset.bearing)
            if offset.length:
                scene.state("equal", nouns.distance(origin, thing), offset.length)


def _stepped(subject: Ref, c: Cursor, found: dict[str, Expr]) -> Iterator[Cursor]:
    """`3 km east and 4 km north of A`, `2 units above the x-axis`."""
    steps = [(way, size, rest, True) for way, size, rest in moves.steps(c)]
    for size, after in _length(c):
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


def journey(subject: Ref, c: Cursor) -> Readings:
    """A verb of travel, with all the legs that follow it."""
    if all(one.kind == "point" and one.key for one in subject.each) and any(c.take("travel")):
        for started in c.then(_set_out, subject):
            for rest in _stages(subject, started):
                yield rest.scene.now(subject), rest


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
                yield from _details(subject, begun, may_end=token.value != "go")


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
    elif verb != "reach":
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
    for way, size, rest in turns:
        yield from rest.then(_turns, subject, way, size)
    for start in c.after("preposition", "to"):
        for bearing, rest in _degrees(start):
            yield from rest.then(_fill, subject, "bearing", bearing)


def _details(subject: Ref, c: Cursor, may_end: bool = True) -> Iterator[Cursor]:
    """Distances, directions, places, speeds and times, in any order."""
    for start in c.maybe(","):
        for rest in _detail(subject, start):
            yield from _details(subject, rest)
    for joined in c.over(",", "and", "then", "it", "be", prepositions=("to",)):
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
    for bearing, rest in _heading(c):
        yield from rest.then(_fill, subject, "bearing", bearing)
    for size, rest in _length(c):
        yield from rest.then(_fill, subject, "length", size)
    for token, start in c.take("preposition", "from", "to"):
        for thing, rest in phrases.single(start):
            yield from rest.then(_leaves if token.value == "from" else _reaches, subject, thing)
    for start in c.over("a", prepositions=("at", "of", "with")):
        for time, rest in seconds(start):
            yield from rest.then(_fill, subject, "seconds", time)
        named = [rest for noun in start.past("speed") for rest in noun.after("preposition", "of")]
        for token, rest in (found for value in (*named, start) for found in value.take("speed")):
            yield from rest.then(lambda s, t: _fill(s, subject, "speed", _speed(s, t)), token)
    yield from c.past("at once", "again")
    for start in c.past("until"):
        for end in start.then(lambda s: _fill(s, subject, "has_end", None)):
            for verb in (at for it in end.past("it") for at in it.past("be")):
                yield from position(verb.scene.now(subject), verb)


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


def homeward(c: Cursor) -> Iterator[tuple[tuple[Ref, Ref], Cursor]]:
    """`must it sail to return to A`, `it should take to reach B`: where from, and where to."""
    for start in c.over("which", "where", "do", prepositions=("on", "at")):
        for traveller, rest in phrases.single(start):
            if traveller.key in c.scene.tracks:
                yield from _purpose(traveller, rest)
    for key, track in c.scene.tracks.items() if len(c.scene.tracks) == 1 else ():
        yield from _purpose(Ref("point", track[-1], key=key), c)


def _purpose(traveller: Ref, c: Cursor) -> Iterator[tuple[tuple[Ref, Ref], Cursor]]:
    for start in c.over("do", "need", "then", prepositions=("to",)):
        verbs = [*start.after("travel", "go"), *start.past("take"), start]
        for aim in (
            a for verb in verbs for a in verb.over("need", "take", "go", prepositions=("on", "to"))
        ):
            for token, rest in [*aim.take("travel", "return", "reach"), *aim.take("link", "home")]:
                for to in rest.maybe("to", "at", kind="preposition"):
                    yield from (((traveller, end), after) for end, after in phrases.single(to))
                for start_of_leg in rest.after("preposition", "from"):
                    for origin, left in phrases.single(start_of_leg):
                        for to in left.after("preposition", "to"):
                            yield from (((origin, end), after) for end, after in phrases.single(to))
                if token.value != "reach":
                    yield (traveller, Ref("point", c.scene.tracks[traveller.key][0])), rest


def way_home(heads: tuple["phrases.Head", ...], c: Cursor) -> Readings:
    """`the bearing on which it must sail to return`, and the distance."""
    if c.scene.tracks and all(head.noun in ("bearing", "distance") for head in heads):
        for (start, end), rest in homeward(c):
            yield from rest.do(phrases.between, heads, start, end)
    for traveller, rest in going(c) if not heads[1:] else ():
        noun = {"distance": "travelled"}.get(heads[0].noun, heads[0].noun)
        if noun in ("travelled", "bearing"):
            words = frozenset(["new"] * (noun == "bearing"))
            yield from rest.do(
                phrases.owned, (phrases.Head(noun, phrases.Opening("", words)),), traveller
            )


def going(c: Cursor) -> Readings:
    """`has it travelled`, `on which he is sailing`, `walked by the hiker`: the traveller."""
    for start in (
        c.over("which", "where", "do", "be", prepositions=("on",)) if c.scene.tracks else ()
    ):
        for traveller, rest in phrases.single(start):
            for verb in rest.over("do", "be", "then") if traveller.key in c.scene.tracks else ():
                yield from ((traveller, end) for end in verb.after("travel", "go"))
    for verb in c.maybe("go", kind="travel") if c.scene.tracks else ():
        for by in verb.after("preposition", "by"):
            yield from (found for found in phrases.single(by) if found[0].key in c.scene.tracks)
        for key, track in (
            c.scene.tracks.items() if verb.at > c.at and len(c.scene.tracks) == 1 else ()
        ):
            yield Ref("point", track[-1], key=key), verb
