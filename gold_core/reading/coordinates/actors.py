"""What people do to a figure: `Mia plots A(1, 2)`, `he joins them`, `she rotates the point`."""

from collections.abc import Iterator

from gold_core.reading.coordinates import clauses, moves, phrases, shapes
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.equating import as_point, equate
from gold_core.reading.coordinates.scene import OBJECTS, Ref, Scene, need

_PEOPLE = ("he", "she", "they", "we", "you")
_MAX_WORDS = 2


def deed(c: Cursor) -> Iterator[Cursor]:
    """A clause whose subject, if it has one, only draws or moves what matters."""
    for actor in (*_actor(c), c):
        for start in actor.over("be", "do", "need", "then", prepositions=("to",)):
            if actor.at == c.at < start.at:
                continue
            yield from (rest for _, rest in moves.imperative(start) if actor.at > c.at)
            for verb in start.after("act", "plot"):
                yield from clauses.listing(verb)
                yield from (rest for _, rest in _known(verb))
            for verb in start.after("verb", "join"):
                yield from _joined(verb)


def as_drawn(c: Cursor) -> Iterator[Cursor]:
    """`that he has drawn`, which says nothing of a thing that is known."""
    return _relative(c, "plot")


def obtained(thing: Ref, c: Cursor) -> Readings:
    """`that she obtains`, which says that a thing is the latest image."""
    images = [image for noun, image in c.scene.mentions if noun == "image"]
    if images and images[-1].kind == thing.kind and thing.name.startswith("#"):
        for rest in _relative(c, "obtain"):
            yield from ((thing, end) for end in rest.then(Scene.merge, thing.name, images[-1].name))


def _relative(c: Cursor, verb: str) -> Iterator[Cursor]:
    for actor in (end for start in c.maybe("which") for end in _actor(start)):
        yield from (rest for start in actor.maybe("do") for rest in start.after("act", verb))


def _actor(c: Cursor) -> Iterator[Cursor]:
    """A person, who gets no place in the scene."""
    for rest in c.past("it"):
        if c.tokens.text[c.at : rest.at].split()[-1].lower() in _PEOPLE:
            yield rest
    ends = list(c.maybe("a", "the"))
    for _ in range(_MAX_WORDS):
        ends = [rest for at in ends for rest in at.after("word")]
        yield from ends


def _known(c: Cursor) -> Readings:
    """`the points`, `them`: a phrase that brings in nothing."""
    for things, rest in phrases.noun_phrase(c):
        if rest.scene.count == c.scene.count and things.each[0].kind in OBJECTS:
            yield things, rest


def _joined(c: Cursor) -> Iterator[Cursor]:
    """`them up`, `the points with a straight line`."""
    for things, after in (*_known(c), *_all_points(c)):
        for rest in after.over("ordered"):
            means = (a for at in rest.past("with", "after") for a in at.maybe("a"))
            ends = [end for at in means for end in at.after("kind", "line", "segment")]
            for end in (*ends, *rest.after("shift", "0"), rest):
                for joined in end.then(_join, things):
                    for shape, after in (
                        s for at in joined.past("giving") for s in phrases.single(at)
                    ):
                        yield from after.then(equate, joined.scene.subjects[-1], shape)
                    yield joined


def _all_points(c: Cursor) -> Readings:
    points = [one for thing in c.scene.subjects for one in thing.each if one.kind == "point"]
    return ((Ref("group", members=tuple(points)), rest) for rest in c.past("it") if points[2:])


def _join(scene: Scene, things: Ref) -> None:
    need(len(points := tuple(map(as_point, things.each))) > 1)
    if points[2:]:
        scene.subjects.append(scene.mention("polygon", shapes.polygon(scene, "polygon", points)))
    else:
        scene.subjects.append(scene.mention("line", scene.join(points[0], points[1], "segment")))
