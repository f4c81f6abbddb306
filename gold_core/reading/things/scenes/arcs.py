"""Arcs that a story names by other means: what a turning drum winds in, or two latitudes."""

from gold_core.algebra.expressions import add, apply, degrees, divide, multiply, subtract
from gold_core.reading.things.events import has, leave_out, taken
from gold_core.reading.things.runs import joined, runs, splice
from gold_core.reading.things.stage import Misread, Stage

_POLES = {"n": "north", "north": "north", "s": "south", "south": "south"}
_MERIDIAN = ("'meridian", "'longitude", "'due north", "'due south")


def turned_through(stage: Stage) -> None:
    """A wheel that turns through an angle moves its rim that share of its circumference."""
    sizes, angles = stage.spoken("radius", "diameter"), stage.spoken("angle")
    ways = [measure for measure in stage.spoken() if measure not in sizes + angles]
    is_turned = stage.playing("wheel") and stage.find("cue:spin", "cue:roll", "measure:turns")
    if not is_turned or (len(sizes), len(angles), len(ways)) != (1, 1, 1):
        return
    if sizes[0].is_asked or angles[0].is_asked == ways[0].is_asked:
        return
    if not ways[0].has("length", "distance", "arc") and not stage.playing("cord"):
        return
    if ways[0].has("area", "direct", "horizontal", "turns", "time", "speed"):
        return
    for entity in stage.entities:
        entity.forget_shape()
        entity.roles -= {"slope"}
    wheel = stage.enter(stage.playing("wheel")[0].nouns[0], "circle", sizes[0].at)
    sizes[0].meaning = stage.named(wheel, "radius" if sizes[0].has("radius") else "diameter")
    rim = stage.named(wheel, "circumference")
    if angles[0].is_asked:
        angles[0].meaning = multiply(divide(stage.take(ways[0]), rim), degrees(360))
        stage.goal_of(angles[0]).kind = "angle"
    else:
        ways[0].meaning = multiply(divide(stage.take(angles[0]), degrees(360)), rim)
        stage.goal_of(ways[0]).kind = "length"
    leave_out(stage.find("cue:spin", "cue:roll", "cue:rise", "cue:fall"))


def latitudes(stage: Stage) -> None:
    """Two places on one meridian are as far apart as the arc between their latitudes."""
    for (size,), sign in list(runs(stage.words, "amount '°")):  # `12°N`
        size.unit = "°"
        splice(stage, sign)
    said = list(runs(stage.words, "amount 'n|'s|'north|'south"))
    are_angles = [run[0][0].unit for run in said] == ["°", "°"]
    if not are_angles or not has(stage.words, *_MERIDIAN):
        return
    first, second = (taken(stage, run[0][0]) for run in said)
    is_across = len({_POLES[run[1][0].text.lower()] for run in said}) == 2
    gap = subtract(apply("max", first, second), apply("min", first, second))
    at = said[0][0][0].at
    named = (
        "'latitude",
        "'latitudes",
        "'line",
        "qual:same",
        "qual:other",
        "'two",
        "letter",
        *_MERIDIAN,
    )
    leave_out([*joined(said[0]), *joined(said[1]), *(w for w in stage.words if has([w], *named))])

    def ending() -> None:
        sizes, ways = stage.spoken("radius", "diameter"), stage.spoken("distance")
        if len(sizes) != 1 or len(ways) != 1 or has(stage.words, "prep:through", "qual:direct"):
            raise Misread(at)
        for entity in stage.entities:
            entity.forget_shape()
        arc = stage.enter("meridian", "sector", at)
        radius = stage.named(arc, "radius")
        sizes[0].meaning = radius if sizes[0].has("radius") else multiply(2, radius)
        ways[0].meaning = stage.named(arc, "arc length")
        angle = add(first, second) if is_across else gap
        stage.link(stage.named(arc, "central angle"), angle, "The angle between the latitudes")
        stage.take_places("area")

    stage.endings.append(ending)


def orbits(stage: Stage) -> None:
    """A height above the Earth adds to its radius: for an orbit, or for the way to the horizon."""
    globes = [e for e in stage.entities if e.nouns[0] in ("earth", "moon", "planet")]
    sizes, heights = stage.spoken("radius", "diameter"), stage.spoken("height")
    is_orbit = any(word.text.startswith("orbit") for word in stage.words)
    if not globes or len(sizes) != 1 or len(heights) != 1 or sizes[0].is_asked:
        return
    if not is_orbit and not has(stage.words, "'horizon"):
        return
    for entity in stage.entities:
        entity.forget_shape()
    radius = stage.take(sizes[0])
    radius = radius if sizes[0].has("radius") else divide(radius, 2)
    heights[0].meaning = stage.of(stage.enter("height above the surface", "line"), "length")
    outer, reason = add(radius, heights[0].meaning), "The radius and the height together"
    stage.take_places("area")
    if is_orbit:
        orbit = stage.enter("orbit", "circle")
        stage.link(stage.named(orbit, "radius"), outer, reason)
        for way in stage.spoken("length") if not stage.spoken("turns") else ():
            way.owner, way.bag = orbit, {"perimeter"}
        return
    tangent = stage.enter("line of sight", "tangent")
    stage.link(stage.named(tangent, "radius"), radius, "Given")
    stage.link(stage.named(tangent, "distance from the centre"), outer, reason)
    for way in stage.spoken("distance"):
        way.meaning = stage.named(tangent, "length")
    stage.use("qual:horizontal")
