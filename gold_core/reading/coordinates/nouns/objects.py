"""The points and lines that nouns and verbs bring into a scene."""

from itertools import pairwise

from gold_core.reading.coordinates.equating import (
    as_point,
    place_at,
)
from gold_core.reading.coordinates.scene import Ref, Scene, group, need


def point_on(scene: Scene, *curves: Ref | str) -> Ref:
    """A new point that lies on some lines or circles."""
    point = scene.new("point")
    for curve in curves:
        need(isinstance(curve, str) or curve.kind in ("line", "circle"))
        scene.state("on", point, curve)
    return point


def two_points_on(scene: Scene, *curves: Ref) -> Ref:
    """The two points where a circle meets a line or a circle."""
    points = point_on(scene, *curves), point_on(scene, *curves)
    scene.state("distinct", *points)
    return group(points)


def perpendicular_from(scene: Scene, point: str, base: Ref) -> tuple[Ref, Ref]:
    """The line through a point at right angles to a base, and its foot."""
    need(base.kind == "line")
    line = scene.new("line")
    scene.state("on", point, line)
    scene.state("perpendicular", line, base)
    return line, point_on(scene, line, base)


def midpoint(scene: Scene, *ends: str) -> Ref:
    """The point halfway between two."""
    need(len(ends) == 2)
    for known in scene.conditions:
        if known.predicate == "midpoint" and set(known.names[1:]) == set(map(scene.find, ends)):
            return Ref("point", known.names[0])
    scene.state("midpoint", point := scene.new("point"), *ends)
    return point


def enclosed(scene: Scene, things: tuple[Ref, ...]) -> tuple[str, ...]:
    """The vertices of the polygon that some points make, or that three lines enclose."""
    if any(thing.kind != "line" for thing in things):
        return tuple(map(as_point, things))
    need(len(things) == 3)
    return tuple(point_on(scene, *pair).name for pair in pairwise((*things, things[0])))


def touch(scene: Scene, line: Ref, circle: Ref, where: Ref | None = None) -> None:
    """State that a line is a tangent to a circle."""
    need((line.kind, circle.kind) == ("line", "circle"))
    scene.state("tangent", line, circle)
    if where:
        place_at(scene, contact(scene, line).name, where)


def contact(scene: Scene, line: Ref) -> Ref:
    """The point where a tangent touches its circle."""
    need(tangents := scene.said("tangent", line.name))
    if not scene.said("contact", line.name):
        scene.state("contact", *tangents[0].names, scene.new("point"))
    return Ref("point", scene.said("contact", line.name)[0].names[2])


def latest(scene: Scene, kind: str) -> Ref:
    """The one object of a kind that has been spoken of."""
    names = {scene.find(thing.name) for _, thing in scene.mentions if thing.kind == kind}
    need(len(names) == 1)
    return Ref(kind, names.pop())
