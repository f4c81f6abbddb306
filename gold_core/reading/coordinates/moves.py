"""Phrases of transformation: `is rotated 90° about O`, `a reflection in the x-axis`."""

from collections.abc import Iterator

from gold_core.algebra.expressions import Expr, apply, number
from gold_core.reading.coordinates import atoms, motions, phrases
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.equating import equate
from gold_core.reading.coordinates.scene import OBJECTS, Motion, Ref, Scene, group, need

Slots = Iterator[tuple[Motion, Cursor]]
_FILLERS = ("a", "the", "and", ",", "with", "be", "being", "as", "=")


def _slots(motion: Motion, c: Cursor) -> Slots:
    """A motion's centre, angle, mirror, vector or factor, in any order."""
    for start in c.over(*_FILLERS, "then", prepositions=("by", "through", "on", "of")):
        for filled, rest in _slot(motion, start):
            yield from _slots(filled, rest)
    yield motion, c


def _slot(motion: Motion, c: Cursor) -> Slots:
    kind = motion.kind
    if kind in ("translation", "transformation") and not motion.rule:
        yield from _shift(motion, c)
        return
    starts = [*c.after("preposition", "about"), *_named(c, "centre")]
    starts += c.after("preposition", "on" if kind == "reflection" else "from", "through")
    for start in starts if not motion.about else ():
        for about, rest in phrases.single(start):
            if about.kind == "point" or (about.kind, kind) == ("line", "reflection"):
                yield motion._replace(about=about), rest
    if kind == "rotation" and not motion.spin:
        yield from ((motion._replace(spin=int(way.value)), rest) for way, rest in c.take("spin"))
    if motion.size or kind == "reflection":
        return
    if kind == "rotation":
        yield from (
            (motion._replace(size=number(int(t.value))), rest) for t, rest in c.take("turn")
        )
    for start in [*_named(c, "angle" if kind == "rotation" else "factor"), c]:
        for token, rest in start.take("amount"):
            if token.unit in (("°", "rad") if kind == "rotation" else (None,)):
                for size, end in rest.do(atoms.quantity, token):
                    yield motion._replace(size=size.amounts[0]), end


def _named(c: Cursor, slot: str) -> list[Cursor]:
    return [
        rest
        for after in c.after("slot", slot)
        for rest in after.over("be", "=", "as", ",", prepositions=("at", "of"))
    ]


def _shift(motion: Motion, c: Cursor) -> Slots:
    for start in [*_named(c, "vector"), c] if motion.dx is None and motion.dy is None else ():
        for token, rest in start.take("rule"):
            yield motion._replace(rule=token.value), rest
        for token, rest in (*start.take("pair"), *start.take("vector")):
            if motion.kind == "translation":
                yield motion._replace(dx=token.value[0], dy=token.value[1]), rest
    for way, size, rest in steps(c):
        field = "dx" if way % 180 else "dy"
        if getattr(motion, field) is None:
            step = apply("neg", size) if way > 90 else size
            shifted = motion._replace(dx=step) if field == "dx" else motion._replace(dy=step)
            for along in (at for on in rest.after("preposition", "on") for at in on.past("the")):
                yield from ((shifted, end) for end in along.after("axis", f"{field[1]}-axis"))
            yield shifted, rest


def steps(c: Cursor) -> Iterator[tuple[int, Expr, Cursor]]:
    """`3 units left` or `up by 2`: the direction in degrees from up, and how far."""
    for size, after in c.take("amount"):
        for way, rest in after.take("shift") if size.unit in (None, "units") else ():
            yield int(way.value), size.value, rest
    for way, after in c.take("shift"):
        for start in after.maybe("by", kind="preposition"):
            for size, rest in start.take("amount"):
                if size.unit in (None, "units"):
                    yield int(way.value), size.value, rest


def _described(motion: Motion, c: Cursor, may_be_bare: bool = False) -> Readings:
    for filled, rest in _slots(motion, c):
        if may_be_bare or filled != Motion(motion.kind):
            yield from rest.do(motions.entered, filled)


def motion_phrase(opening: "phrases.Opening", c: Cursor) -> Readings:
    """A motion as a noun, or with `of` the image that it makes: `the reflection of A in l`."""
    for token, rest in c.take("rule") if not opening.words else ():
        yield from rest.do(motions.entered, Motion("transformation", rule=token.value))
    for before, start in _before_the_noun(c) if not opening.words else ():
        for token, rest in start.take("motion"):
            if before != Motion("rotation") and token.value != "rotation":
                continue
            motion = before._replace(kind=token.value)
            for of in rest.after("preposition", "of"):
                for thing, after in phrases.noun_phrase(of):
                    for made, end in _described(motion, after) if _is_movable(thing) else ():
                        yield from end.do(motions.moved, thing, made)
            for thing in c.scene.recent() if opening.determiner == "its" else ():
                for made, end in _described(motion, rest) if _is_movable(thing) else ():
                    yield from end.do(motions.moved, thing, made)
            is_known = opening.determiner in ("the", "this") and c.scene.motion
            for made, end in _described(motion, rest, may_be_bare=not is_known):
                yield from _followed(made, end)
            if is_known and c.scene.motion and len(c.scene.motions) == 1:
                yield c.scene.motion, rest


def _before_the_noun(c: Cursor) -> Slots:
    """`90° clockwise`, before `rotation`."""
    for size, start in [*((t.value, r) for t, r in c.take("amount") if t.unit == "°"), (None, c)]:
        for spin, rest in [*((int(t.value), r) for t, r in start.take("spin")), (0, start)]:
            yield Motion("rotation", size=size, spin=spin), rest


def _followed(motion: Ref, c: Cursor) -> Readings:
    for start in c.over(",", "and", "then"):
        for opening, rest in phrases.openings(start) if start.at > c.at else ():
            for later, end in motion_phrase(opening, rest):
                if later.each[0].kind == "motion":
                    yield (both := group((motion, later))), end.noting(motion=both)
    yield motion, c


def _is_movable(thing: Ref) -> bool:
    return all(one.kind in OBJECTS for one in thing.each)


def passive(subject: Ref, c: Cursor) -> Readings:
    """`reflected in l to give B`. The subject of whatever follows is the image."""
    is_travelling = any(one.key in c.scene.tracks for one in subject.each)
    for token, start in c.take("move") if _is_movable(subject) and not is_travelling else ():
        yield from _moving(subject, token.value, start)


def _moving(thing: Ref, kind: str, c: Cursor) -> Readings:
    for motion, rest in _described(Motion(kind), c):
        for image, after in rest.do(motions.moved, thing, motion):
            for arrived, end in _arrived(thing, image, after):
                is_named = end.scene.find(image.name)[:1] != "#"  # … to P' and in O to P''
                for more in end.past("and") if is_named and thing.kind == "point" else ():
                    yield from _moving(thing, kind, more)
                yield arrived, end
    for start in c.past("giving"):  # the motion comes after its image, or is unknown
        for target, rest in phrases.noun_phrase(start):
            for start_of_motion in rest.maybe("after"):
                for motion, after in _described(Motion(kind), start_of_motion, may_be_bare=True):
                    for image, end in after.do(motions.moved, thing, motion):
                        yield from ((image, done) for done in end.then(_landed, image, target))
    for start in c.past("so") if kind == "translation" else ():  # so that A moves to A'
        for motion, unknown in start.do(motions.entered, Motion(kind)):
            for moved in unknown.then(motions.moved, thing, motion):
                for point, rest in phrases.single(moved):
                    yield from ((thing, end) for end in _goes_to(point, rest))


def _goes_to(point: Ref, c: Cursor) -> Iterator[Cursor]:
    """`moves to P` or `is mapped onto P`, by the motion that was just made."""
    verbs = (
        *c.after("travel", "go"),
        *(at for be in c.maybe("be") for at in be.after("verb", "map")),
    )
    for start in (at for verb in (*verbs, *c.past("be")) for at in verb.maybe("being")):
        for target, rest in (found for at in start.past("giving") for found in phrases.single(at)):
            for image, end in rest.do(motions.image_of, point):
                yield from end.then(equate, image, target)


def _arrived(thing: Ref, image: Ref, c: Cursor) -> Readings:
    for comma in c.maybe(","):
        for start in comma.past("giving"):
            for target, rest in phrases.noun_phrase(start):
                yield from ((image, end) for end in rest.then(_landed, image, target))
    yield from ((image, end) for end in c.then(_left_unnamed, thing, image))


def _landed(scene: Scene, image: Ref, target: Ref) -> None:
    need(_is_movable(target))
    equate(scene, image, target)
    scene.subjects.append(image)


def _left_unnamed(scene: Scene, thing: Ref, image: Ref) -> None:
    """A name whose bearer has moved may mean either place from now on."""
    for one in thing.each:
        inner = scene.vertices(one) if one.kind == "polygon" else ()
        inner = scene.ends(one) if scene.said("through", one.name) else inner
        scene.moved += [one.name, scene.find(one.name), *inner]
    scene.subjects.append(image)


def obtained(subject: Ref, c: Cursor) -> Readings:
    """`obtained by rotating A about O`; or `obtained`, by the motion that was just made."""
    for start in c.past("obtained"):
        for means in start.past("after"):
            for image, rest in imperative(means):
                yield from (
                    (subject, end)
                    for end in rest.noting(moved=c.scene.moved).then(_landed, image, subject)
                )
        for image in c.scene.subjects[-2:-1] if c.scene.events else ():
            yield from ((subject, end) for end in start.then(_landed, image, subject))


def imperative(c: Cursor) -> Readings:
    """`Reflect A in the x-axis and then translate it 2 units up`."""
    for token, start in c.take("move"):
        for thing, rest in phrases.noun_phrase(start):
            for image, end in _moving(thing, token.value, rest) if _is_movable(thing) else ():
                for more in end.over(",", "and", "then"):
                    yield from passive(image, more) if more.at > end.at else ()
                yield image, end


def after_motion(thing: Ref, c: Cursor) -> Readings:
    """With `after a rotation` or `when it is reflected`, a phrase stands for the image."""
    if not _is_movable(thing) or thing.each[0].note == "image":  # that has its motion already
        return
    source = _unprimed(c.scene, thing)
    readings = [passive(source, c)] if source == thing else []
    for start in c.past("after"):
        readings += [passive(source, rest) for rest in start.over("it", "be", "being", "then")]
        readings.append(_under(source, start))
    for image, rest in (found for reading in readings for found in reading):
        for end in rest.then(equate, thing, image) if source != thing else [rest]:
            yield from _further(image, end.noting(moved=c.scene.moved, subjects=c.scene.subjects))


def _further(image: Ref, c: Cursor) -> Readings:
    for more in c.over(",", "and", "then", "be"):
        for later, rest in passive(image, more) if more.at > c.at else ():
            yield from _further(later, rest.noting(moved=c.scene.moved))
    yield image, c


def _unprimed(scene: Scene, thing: Ref) -> Ref:
    """`A' after a reflection` is the image of A, if nothing else has been said of it."""
    base = thing.name.rstrip("'")
    is_new = not any(thing.name in condition.names for condition in scene.conditions)
    return Ref(thing.kind, base) if base != thing.name and base in scene.kinds and is_new else thing


def _under(thing: Ref, c: Cursor) -> Readings:
    for opening, start in phrases.openings(c):
        for motion, rest in motion_phrase(opening, start):
            if motion.each[0].kind == "motion":
                if thing.name in c.scene.images and motion == c.scene.motion:
                    yield from rest.do(motions.image_of, thing)
                else:
                    yield from rest.do(motions.moved, thing, motion)


def image_after(c: Cursor) -> Readings:
    """`the image after reflecting A in l`, `the image when A is reflected in l`."""
    for start in c.past("after"):
        yield from imperative(start)
        for thing, rest in atoms.atom(start):
            for verb in rest.past("be"):
                for image, end in passive(thing, verb):
                    yield from _further(image, end)
