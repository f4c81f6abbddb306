"""What holds only in the light of the whole question."""

import re
from collections import Counter

from gold_core.algebra.expressions import (
    Quantity,
    number,
    quantities,
)
from gold_core.problem.coordinates import (
    Condition,
    Wanted,
    X,
    Y,
    joined,
    letters_in,
    measure,
)
from gold_core.reading.coordinates import journeys, places, referring, shapes
from gold_core.reading.coordinates.scene import Scene
from gold_core.reading.coordinates.shortest import settle_shortest_way
from gold_core.text.grammar import NotUnderstood

_NARROWS = re.compile(r"[.?] +(?:Give|State|Write|Enter)\b")


MOTIONS = ("reflection", "rotation", "translation", "enlargement")


PLACING = ("at", "midpoint", "section", "centroid", "incentre", *MOTIONS)


def settle(scene: Scene) -> Scene:
    """A scene with what holds only in the light of the whole question."""
    scene = scene.copied()
    if scene.events:
        raise NotUnderstood("it changes the figure after the question has been asked")
    if scene.moved and not _uses_an_image(scene):
        raise NotUnderstood("it is not clear whether this is before the transformation or after")
    _settle_speeds(scene)
    settle_shortest_way(scene)
    _settle_strangers(scene)
    _settle_narrowing(scene)
    _settle_listed(scene)
    _settle_one_of_two(scene)
    shapes.settle_triangles(scene)
    for form in scene.forms:
        own = set(quantities(*form.amounts)) - ({X, Y} if form.predicate == "graph" else set())
        if {q for q in own if q.kind == "variable" and q.names[0][0] != "#"} & letters_of(scene):
            scene.conditions.append(scene.current(form))
    _settle_x_and_y(scene)
    if "O" in scene.kinds and _is_the_origin(scene):
        scene.state("at", "O", number(0), number(0))
        scene.assume("O is taken to be the origin.")
    is_lettered = any(quantities(*c.amounts) for c in scene.conditions if c.predicate == "at")
    if scene.wants_all or is_lettered and "ratio" not in scene.text and ":" not in scene.text:
        scene.conditions = [c for c in scene.conditions if c.predicate != "within"]
    return scene


def letters_of(scene: Scene) -> set[Quantity]:
    """The letters that stand for numbers."""
    return set(letters_in(joined(scene.conditions, scene.wanted)))


def _uses_an_image(scene: Scene) -> bool:
    images = {scene.find(image.name) for image in scene.images.values()}
    others = [c for c in scene.conditions if c.predicate not in (*MOTIONS, "through", "centre")]
    others = [
        c for c in others if not (c.predicate == "at" and c.names[0][0] == "#" and _is_worked(c))
    ]
    return any(
        scene.find(name) in images
        for part in joined(others, scene.wanted)
        for name in names_in(part)
    )


def _is_worked(condition: Condition) -> bool:
    return any(part[0] in ("+", "-", "*") for part in condition.amounts)


def _settle_strangers(scene: Scene) -> None:
    """A place that only the question speaks of may be where the travellers set out."""
    told = {name for condition in scene.conditions for name in names_in(condition)}
    asked = {scene.find(name) for wanted in scene.wanted for name in names_in(wanted)}
    for words, name in list(scene.places.items()):
        if scene.find(name) not in asked - told or name[0] != "#":
            continue
        sort = places.sort_of(words)
        starts = {scene.find(track[0]) for track in scene.tracks.values()}
        named = set(map(scene.find, (n for w, n in scene.places.items() if w not in scene.tracks)))
        if sort == "start" and len(starts) == 1 and min(starts) not in named:
            scene.merge(min(starts), name)
            scene.assume(f"The {words} is taken to be where the journey starts.")
        elif not sort:
            raise NotUnderstood(f"nothing is said of the {words}")


def _settle_narrowing(scene: Scene) -> None:
    """After `Where …?`, `Give the x-coordinate` says how much of the point is wanted."""
    if [w.kind for w in scene.wanted] == ["point", "number"] and _NARROWS.search(scene.text):
        point, (part,) = scene.wanted[0].name, scene.wanted[1].amounts
        if scene.resolved(part) in [measure(axis, scene.find(point)) for axis in "xy"]:
            del scene.wanted[0]


def _settle_listed(scene: Scene) -> None:
    """`… through the two points. (1, 2) and (3, 4)` says afterwards which they are."""
    uses = Counter(
        name for part in joined(scene.conditions, scene.wanted) for name in names_in(part)
    )
    listed = [c.names[0] for c in scene.conditions if c.predicate == "at" and uses[c.names[0]] == 1]
    pairs = [c.names for c in scene.conditions if c.predicate == "distinct"]
    is_after = len(listed) == 2 == sum(c.predicate in ("at", "graph") for c in scene.conditions)
    if is_after and len(pairs) == 1 and all(name[0] == "#" for name in pairs[0]):
        for pair in zip(pairs[0], listed, strict=True):
            scene.merge(*pair)


def _settle_one_of_two(scene: Scene) -> None:
    """`The point in the first quadrant` is one of the two unnamed points that were spoken of."""
    pairs = [
        c.names for c in scene.conditions if c.predicate == "distinct" and c.names[0][0] == "#"
    ]
    signs = [c for c in scene.conditions if c.predicate in ("greater", "greatest")]
    placed = {name for c in scene.conditions if c not in signs for name in names_in(c)}
    loose = {name for c in signs for name in names_in(c) if name[0] == "#"} - placed
    if len(pairs) == len(loose) == 1 and scene.kinds.get(min(loose)) == "point":
        scene.merge(pairs[0][0], min(loose))


def _settle_speeds(scene: Scene) -> None:
    waiting = {key: leg for key, leg in scene.legs.items() if not leg.has_length}
    timed = {key: leg.speed for key, leg in waiting.items() if leg.speed}
    if scene.elapsed and not timed or any(leg.seconds for leg in waiting.values()):
        raise NotUnderstood("a time has no speed to go with it")
    if scene.elapsed and scene.has_paused:
        raise NotUnderstood("the time of each leg is needed")
    for key, speed in timed.items() if scene.elapsed else ():
        if len(track := scene.tracks[key]) > 2:
            raise NotUnderstood("the time of each leg is needed")
        length = journeys.covered(speed, scene.elapsed or number(0))
        scene.state("equal", measure("length", *track), length)


def _settle_x_and_y(scene: Scene) -> None:
    """`Find y when x = 3` speaks of a point of the one curve."""
    placed = {q for c in scene.conditions if c.predicate == "at" for q in quantities(*c.amounts)}
    curves = [curve.name for curve in referring.curves(scene)]
    if {X, Y} <= letters_of(scene) - placed and len(curves) == 1:
        scene.state("at", point := scene.new("point"), X, Y)
        scene.state("on", point, curves[0])


def _is_the_origin(scene: Scene) -> bool:
    """Whether there are coordinates, and nothing else says where O is."""
    if not any(c.predicate in ("at", "graph") for c in scene.conditions):
        return False
    circles = [c.names[1] for c in scene.said("centre", "O")]
    is_fixed = any(scene.said("graph", name) or scene.said("on", name, 1)[2:] for name in circles)
    is_asked = any(
        "O"
        in (
            scene.find(wanted.name),
            *(q.names[0] for q in quantities(*wanted.amounts) if q.kind in "xy"),
        )
        for wanted in scene.wanted
    )
    lines = scene.said("on", "O")
    is_placed = any(scene.said(predicate, "O") for predicate in PLACING)
    return scene.kinds["O"] == "point" and not (is_fixed or is_asked or is_placed or lines[1:])


def names_in(part: Condition | Wanted) -> list[str]:
    """The objects and letters that a condition or a goal speaks of."""
    own = part.names if isinstance(part, Condition) else [part.name] * bool(part.name)
    return [*own, *(name for found in quantities(*part.amounts) for name in found.names)]
