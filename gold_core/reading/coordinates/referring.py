"""Bringing a thing in with a noun, and referring back to it."""

from collections.abc import Iterator

from gold_core.algebra.expressions import number
from gold_core.problem.coordinates import AXES, X_AXIS, Y_AXIS, measure
from gold_core.reading.coordinates import motions, shapes
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.scene import Ref, Scene, group, need

Words = frozenset[str]
_COUNTS = frozenset("1234")
_IMPLIED = {"centre": "circle", "radius": "circle", "slope": "line", "y intercept": "line"}
_PLURAL_PRONOUNS = ("they", "them", "their")


def introduced(scene: Scene, noun: str, words: Words, is_plural: bool) -> Ref:
    """A new thing of a kind, or as many as the words count."""
    words -= {"new", "other", "ordinal 2", "1", "ordinal 1"}
    counts = words & _COUNTS
    need(is_plural or not counts)
    scene.wants_all |= is_plural and not counts
    things = [_new(scene, noun) for _ in range(int(min(counts, default=1)))]
    if noun == "point" and things[1:]:
        scene.state("distinct", *things[:2])
    return apposed(scene, group(things), noun, words)


def _new(scene: Scene, noun: str) -> Ref:
    if noun in shapes.SIDES:
        return shapes.polygon(scene, noun)
    if noun == "segment":
        return scene.join(scene.new("point").name, scene.new("point").name, "segment")
    return scene.circle() if noun == "circle" else scene.new(noun)


def apposed(scene: Scene, things: Ref, noun: str, words: Words) -> Ref:
    """State what a noun and its adjectives say of some things."""
    words -= {str(len(things.each)), "new", "original", "other", "ordinal 1", "ordinal 2"}
    if "parallel" in words:
        need(len(things.each) == 2 and things.each[0].kind == "line")
        scene.state("parallel", *things.each)
    for thing in things.each:
        if noun in shapes.SIDES:
            shapes.shaped(scene, thing, noun)
        for word in words - {"parallel"}:
            _adjective(scene, thing, word)
        scene.mention(noun, thing)
    return things


def _adjective(scene: Scene, thing: Ref, word: str) -> None:
    if thing.kind == "line":
        need(word in ("horizontal", "vertical"))
        scene.state("parallel", thing, X_AXIS if word == "horizontal" else Y_AXIS)
        return
    need(len(corners := scene.vertices(thing)) == 3)
    if word == "equilateral":
        a, b, c = corners
        scene.state("equal", measure("length", a, b), measure("length", b, c))
        scene.state("equal", measure("length", a, b), measure("length", a, c))
    else:
        need(word in ("right", "isosceles"))
        scene.triangles.append((word, corners))


def spoken_of(scene: Scene, noun: str) -> list[Ref]:
    """The things that a noun was used for, or else all of its kind, in order."""
    kind = "polygon" if noun in shapes.SIDES else {"segment": "line"}.get(noun, noun)
    every = [
        (word, one) for word, thing in scene.mentions for one in thing.each if one.kind == kind
    ]
    if kind == "polygon" and noun != kind:
        sized = [n for n, corners in scene.corners.items() if len(corners) == shapes.SIDES[noun]]
        every = [(word, one) for word, one in every if scene.find(one.name) in sized]
    same = [one for word, one in every if word == noun] or [one for _, one in every]
    return list({scene.find(one.name): one._replace(note="") for one in same}.values())


def recalled(scene: Scene, noun: str, determiner: str, words: Words, is_plural: bool) -> Ref:
    """What `the line`, `this circle`, `the second line` or `the two points` refers to."""
    things = spoken_of(scene, noun)
    if words == {"new"} and scene.images:
        things = [thing for word, thing in scene.mentions if word == "image"][-1:]
        need(things and things[0].kind == ("polygon" if noun in shapes.SIDES else noun))
        return things[0]
    if not things and noun in shapes.SIDES and not words:
        points = spoken_of(scene, "point")
        need(len(points) == shapes.SIDES[noun])
        return scene.mention(noun, shapes.polygon(scene, noun, [point.name for point in points]))
    if is_plural:
        need(things[1:] and words <= {str(len(things))})
        return group(things)
    if words == {"original"}:
        return as_it_was(scene, things[0] if things else None)
    if words:
        need(len(words) == 1 and things)
        word = min(words)
        need(word == "new" or word.startswith("ordinal") and int(word[-1]) <= len(things))
        return things[-1 if word == "new" else int(word[-1]) - 1]
    if determiner == "this":
        latest = [one for _, one in scene.mentions if things and one.kind == things[0].kind]
        subjects = [one for one in scene.subjects[-1:] if things and one.kind == things[0].kind]
        things = subjects or latest[-1:]
    if things[1:]:
        unnamed = [thing for thing in things if scene.find(thing.name)[0] == "#"]
        things = [t for t in unnamed if not scene.said("graph", t.name) + scene.said("at", t.name)]
    need(len(things) == 1 and (scene.speaks_of_images or things[0].name not in scene.moved))
    return things[0]


def recalled_by_noun(scene: Scene, noun: str, words: Words) -> Ref:
    """What `the tangent` or `the midpoint` was used for before."""
    things = [thing for word, thing in scene.mentions if word == noun]
    need(things and words <= {"plural", "new"} and noun not in ("equation", "coordinates"))
    need(noun == "image" or len({scene.find(thing.name) for thing in things}) == 1)
    need(("plural" in words) == (things[-1].kind in ("group", "vertices")))
    return things[-1]


def curves(scene: Scene) -> list[Ref]:
    """The lines and circles that have been spoken of."""
    things = (one for _, thing in scene.mentions for one in thing.each)
    found = {scene.find(one.name): one for one in things if one.kind in ("line", "circle")}
    return [Ref(one.kind, name) for name, one in found.items() if name not in AXES]


def _all_points(scene: Scene) -> list[Ref]:
    travellers = [Ref("point", track[-1], key=key) for key, track in scene.tracks.items()]
    spoken = spoken_of(scene, "point")
    placed = [point for point in spoken if scene.said("at", point.name)] * bool(spoken[2:])
    return [group(points) for points in (travellers, spoken, placed) if len(points) == 2]


def candidates(scene: Scene, after: Cursor) -> Iterator[Ref]:
    """What the pronoun that ends at a place may stand for, the likeliest first."""
    pronoun = after.tokens.text[: after.at].split()[-1].lower()
    if pronoun in _PLURAL_PRONOUNS:
        yield from (thing for thing in scene.recent() if thing.kind == "group")
        yield from _all_points(scene)
        yield from [group(lines) for lines in [spoken_of(scene, "line")] if len(lines) == 2]
    things = [thing for thing in scene.recent() if thing.kind != "group"]
    travellers = [thing for thing in things if thing.key in scene.tracks]
    if pronoun not in _PLURAL_PRONOUNS or len(travellers) == 1:
        yield from travellers or things


def owners(c: Cursor, noun: str) -> Readings:
    """What a noun with no `of` may be of."""
    scene = c.scene
    things = list(scene.recent())
    travellers = [thing for thing in things if thing.key in scene.tracks]
    singles = [thing for thing in things if thing.kind != "group"]
    lines = [group(both) for both in (spoken_of(scene, "line"), curves(scene)) if len(both) == 2]
    for owner in travellers or [*singles, *(t for t in things if t.kind == "group")]:
        yield owner, c
    yield from ((owner, c) for owner in _all_points(scene) + lines)
    if noun in _IMPLIED and not spoken_of(scene, _IMPLIED[noun]):
        yield from c.do(introduced, _IMPLIED[noun], frozenset(), False)
    if noun == "end":
        yield from c.do(
            lambda s: recalled(s, "circle", "", frozenset(), False)._replace(kind="diameter")
        )


def as_it_is_now(scene: Scene, thing: Ref | None) -> Ref:
    """A thing after the motions or the journey that it made."""
    need(thing and (scene.images or thing.key in scene.tracks))
    thing = thing or Ref("")
    return (
        thing._replace(note="now") if thing.key in scene.tracks else motions.image_of(scene, thing)
    )


def as_it_was(scene: Scene, thing: Ref | None) -> Ref:
    """A thing before any motion."""
    need(thing and scene.images)
    thing = thing or Ref("")
    return motions.preimage_of(scene, thing) if motions.is_image(scene, thing) else thing


def unknown_ratio(scene: Scene) -> Ref:
    """A ratio k : 1 that is to be found."""
    return Ref("ratio", amounts=(scene.letter(), number(1)))
