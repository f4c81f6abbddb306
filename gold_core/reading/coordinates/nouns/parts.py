"""Nouns for the points and lines of a figure: `the midpoint of AB`, `the tangent at P`."""

from collections.abc import Callable

from gold_core.algebra.expressions import (
    number,
)
from gold_core.problem.coordinates import measure
from gold_core.reading.coordinates import motions, shapes
from gold_core.reading.coordinates.equating import (
    as_number,
    as_point,
    as_points,
    diameter_ends,
)
from gold_core.reading.coordinates.nouns.entries import Complements, enter_noun, of_each
from gold_core.reading.coordinates.nouns.objects import (
    latest,
    midpoint,
    perpendicular_from,
    point_on,
    touch,
    two_points_on,
)
from gold_core.reading.coordinates.scene import Ref, Scene, amount, group, need


@enter_noun("midpoint", "of between")
def _midpoint(scene: Scene, given: Complements) -> Ref:
    if given.of_kind("line"):
        return group([midpoint(scene, *scene.ends(line)) for line in given.things])
    return midpoint(scene, *map(as_point, given.things))


@of_each("centre")
def _centre(scene: Scene, thing: Ref) -> Ref:
    if thing.kind == "motion":
        return motions.part_of(scene, thing, "centre")
    if thing.kind == "polygon":
        need(scene.shapes.get(scene.find(thing.name)) in shapes.PARALLELOGRAMS)
        return midpoint(scene, *scene.vertices(thing)[::2])
    return Ref("point", scene.centre(thing))


def _of_a_triangle(name: str) -> Callable[[Callable[[Scene, str, str, str], Ref]], None]:
    def enter(meaning: Callable[[Scene, str, str, str], Ref]) -> None:
        @enter_noun(name)
        def _(scene: Scene, given: Complements) -> Ref:
            need(len(corners := as_points(scene, given.things)) == 3)
            return meaning(scene, *corners)

    return enter


def _stated_centre(scene: Scene, predicate: str, *corners: str) -> Ref:
    scene.state(predicate, point := scene.new("point"), *corners)
    return point


def _circumcircle(scene: Scene, *corners: str) -> Ref:
    circle = scene.circle()
    for corner in corners:
        scene.state("on", corner, circle)
    return circle


_of_a_triangle("centroid")(lambda scene, a, b, c: _stated_centre(scene, "centroid", a, b, c))
_of_a_triangle("incentre")(lambda scene, a, b, c: _stated_centre(scene, "incentre", a, b, c))
_of_a_triangle("circumcircle")(_circumcircle)
_of_a_triangle("circumcentre")(
    lambda scene, a, b, c: Ref("point", scene.centre(_circumcircle(scene, a, b, c)))
)


@_of_a_triangle("orthocentre")
def _orthocentre(scene: Scene, a: str, b: str, c: str) -> Ref:
    first, _ = perpendicular_from(scene, a, scene.join(b, c))
    return point_on(scene, first, perpendicular_from(scene, b, scene.join(a, c))[0])


@enter_noun("vertex")
def _vertex(scene: Scene, given: Complements) -> Ref:
    need(given.only.kind == "polygon")
    if given.takes("plural"):
        given.takes("2", "3", "4", "other")
        return given.only._replace(kind="vertices", note=given.takes("opposite", "consecutive"))
    if given.takes("other", "ordinal 2", "ordinal 3", "ordinal 4"):
        return Ref("point", shapes.unplaced_vertex(scene, given.only))
    need(given.takes("1"))
    return given.only._replace(kind="vertices")


@enter_noun("end")
def _end(scene: Scene, given: Complements) -> Ref:
    if given.only.kind == "diameter":
        ends = diameter_ends(scene, given.only._replace(kind="circle")).each
    else:
        ends = tuple(Ref("point", name) for name in scene.ends(given.only))
    if given.takes("plural"):
        return group(ends)
    unplaced = [end for end in ends if not scene.said("at", end.name)]
    own = [end for end in ends for one in scene.subjects[-1:] if scene.find(one.name) == end.name]
    if own and given.takes("1", "ordinal 1", "indefinite"):  # A is one end of AB
        return own[0]
    if given.takes("other", "ordinal 2"):
        need(len(unplaced) == 1)
    else:
        need(unplaced and given.takes("1", "ordinal 1", "indefinite"))
    return unplaced[0]


@enter_noun("intersection", "of with between")
def _intersection(scene: Scene, given: Complements) -> Ref:
    need(len(given.things) == 2)
    if given.of_kind("circle") and given.takes("plural"):
        return two_points_on(scene, *given.things)
    return meeting(scene, *given.things)


def meeting(scene: Scene, one: Ref, other: Ref) -> Ref:
    """A point that two curves share. On half an axis, it lies in that half."""
    point = point_on(scene, one, other)
    for curve in (one, other):
        keep_to_half(scene, point.name, curve)
    return point


def keep_to_half(scene: Scene, point: str, axis: Ref) -> None:
    """Keep a point of an axis to the half that was named, if one was."""
    if axis.note in ("positive", "negative"):
        sides = measure(axis.name[0], point), number(0)
        scene.state("greater", *sides[:: 1 if axis.note == "positive" else -1])


@enter_noun("trisection")
def _trisection(scene: Scene, given: Complements) -> Ref:
    need(len(ends := as_points(scene, given.things)) == 2)
    points = scene.new("point"), scene.new("point")
    for point, (m, n) in zip(points, ((1, 2), (2, 1)), strict=True):
        scene.state("section", point, *ends, number(m), number(n))
    need(given.takes("plural"))
    return group(points)


@enter_noun("bisector")
def _bisector(scene: Scene, given: Complements) -> Ref:
    need(len(ends := as_points(scene, given.things)) == 2)
    return perpendicular_from(scene, midpoint(scene, *ends).name, scene.join(*ends))[0]


@enter_noun("perpendicular", "from to on through")
def _perpendicular(scene: Scene, given: Complements) -> Ref:
    points, bases = given.of_kind("point"), given.of_kind("line")
    need(len(points) == len(bases) == 1 and len(given.things) == 2)
    return perpendicular_from(scene, points[0].name, bases[0])[0]


@enter_noun("foot")
def _foot(scene: Scene, given: Complements) -> Ref:
    need(scene.said("perpendicular", given.only.name))
    return Ref("point", scene.ends(given.only)[1])


def _cevian(scene: Scene, given: Complements) -> tuple[str, str, str]:
    """The vertex that a median or an altitude starts from, and the ends of the side across."""
    points, lines = given.of_kind("point"), given.of_kind("line")
    if not points + lines and scene.subjects and scene.subjects[-1].kind == "line":
        corners = scene.vertices(given.only)  # AD is a median of △ABC
        start, end = scene.ends(scene.subjects[-1])
        need(len(corners) == 3 and start in corners and end not in corners)
        a, b = (corner for corner in corners if corner != start)
        return start, a, b
    need(len(points) < 2 and len(lines) < 2 and points + lines)
    need(len(given.things) == len(given.of_kind("point", "line", "polygon")))
    named = [*(scene.find(point.name) for point in points), *(lines and scene.ends(lines[0]))]
    if len(named) == 3:
        return named[0], named[1], named[2]
    corners = scene.vertices((given.of_kind("polygon") or [latest(scene, "polygon")])[0])
    rest = [corner for corner in corners if corner not in named]
    if "of" in given.phrases and given.phrases["of"] in lines:  # `median AD`
        need(named[0] in corners and named[1] not in corners)
        named = named[:1]
    need(len(corners) == 3 == len(named + rest))
    vertex, start, end = named + rest if len(named) == 1 else rest + named
    return vertex, start, end


@enter_noun("median", "of from to on through in")
def _median(scene: Scene, given: Complements) -> Ref:
    vertex, *side = _cevian(scene, given)
    return _as_named(scene, given, scene.join(vertex, midpoint(scene, *side).name))


@enter_noun("altitude", "of from to on through in")
def _altitude(scene: Scene, given: Complements) -> Ref:
    vertex, *side = _cevian(scene, given)
    return _as_named(scene, given, perpendicular_from(scene, vertex, scene.join(*side))[0])


def _as_named(scene: Scene, given: Complements, line: Ref) -> Ref:
    if (named := given.phrases.get("of")) and named.kind == "line":
        scene.merge(scene.ends(named)[1], scene.ends(line)[1])
    return line._replace(note="segment")


@enter_noun("tangent", "to of at from")
def _tangent(scene: Scene, given: Complements) -> Ref:
    circle = given.phrases.get("to") or given.phrases.get("of") or latest(scene, "circle")
    need(len(given.things) == len(given.phrases) and not {"to", "of"} <= given.phrases.keys())
    given.takes("plural")
    touch(scene, line := scene.new("line"), circle, given.phrases.get("at"))
    if "from" in given.phrases:
        scene.state("on", as_point(given.phrases["from"]), line)
    return line


@enter_noun("normal", "to of at")
def _normal(scene: Scene, given: Complements) -> Ref:
    circle = given.phrases.get("to") or given.phrases.get("of") or latest(scene, "circle")
    need("at" in given.phrases)
    scene.state("on", point := as_point(given.phrases["at"]), circle)
    return scene.join(scene.centre(circle), point)


@enter_noun("chord", "of by on from")
def _chord(scene: Scene, given: Complements) -> Ref:
    if len(given.things) == 2:
        need(given.of_kind("circle"))
        ends = two_points_on(scene, *given.things).each
    elif given.only.kind == "circle":
        ends = two_points_on(scene, given.only).each
    else:
        need(scene.said("through", given.only.name))
        ends = tuple(Ref("point", name) for name in scene.ends(given.only))
        for end in ends:
            scene.state("on", end, latest(scene, "circle"))
    return scene.join(ends[0].name, ends[1].name, "segment")


@enter_noun("diagonal")
def _diagonal(scene: Scene, given: Complements) -> Ref:
    if not given.of_kind("polygon"):
        return group(line._replace(note="segment") for line in given.things if scene.ends(line))
    need(len(corners := scene.vertices(given.only)) == 4)
    diagonals = [scene.join(corners[start], corners[start + 2], "segment") for start in (0, 1)]
    if given.takes("plural"):
        return group(diagonals)
    need(scene.shapes.get(scene.find(given.only.name)) in ("rectangle", "square"))
    return diagonals[0]._replace(note="length")


@enter_noun("side")
def _side(scene: Scene, given: Complements) -> Ref:
    if extreme := given.takes("greatest", "shortest", "least"):
        given.takes("shortest")
        return shapes.sides_by_length(scene, given.only)[-1 if extreme == "greatest" else 0]
    lines = [scene.join(*ends, "segment") for ends in shapes.sides(scene, given.only)]
    if given.takes("plural"):
        return group(lines)
    need(scene.shapes.get(scene.find(given.only.name)) in ("rhombus", "square"))
    return (
        lines[0]
        if given.takes("1", "ordinal 1", "indefinite")
        else amount(as_number(scene, lines[0]))
    )


@enter_noun("hypotenuse")
def _hypotenuse(scene: Scene, given: Complements) -> Ref:
    if given.only.kind == "line":
        return given.only
    need(len(scene.vertices(given.only)) == 3)
    return shapes.sides_by_length(scene, given.only)[-1]
