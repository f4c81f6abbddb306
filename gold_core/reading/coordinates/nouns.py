"""What each noun means, given the phrases that complete it: `the distance from A to B`."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from gold_core.algebra.expressions import (
    PI,
    Expr,
    add,
    apply,
    multiply,
    number,
    square,
    subtract,
)
from gold_core.problem.coordinates import AXES, X_AXIS, Y_AXIS, measure
from gold_core.reading.coordinates import motions, shapes
from gold_core.reading.coordinates.equating import (
    as_number,
    as_point,
    as_points,
    diameter_ends,
    place_at,
)
from gold_core.reading.coordinates.scene import Ref, Scene, amount, group, need


class Complements(NamedTuple):
    """The phrases after a noun or a verb, by their prepositions. A direct object has `""`.

    `words` are the adjectives, counts and adverbs that came with them. A meaning removes those
    that it has taken into account, and any that is left spoils the reading.
    """

    phrases: dict[str, Ref]
    words: set[str]

    @property
    def things(self) -> tuple[Ref, ...]:
        """All that the phrases stand for."""
        return tuple(thing for phrase in self.phrases.values() for thing in phrase.each)

    @property
    def only(self) -> Ref:
        """The one thing."""
        need(len(self.things) == 1)
        return self.things[0]

    def of_kind(self, *kinds: str) -> list[Ref]:
        """The things of some kinds."""
        return [thing for thing in self.things if thing.kind in kinds]

    def takes(self, *words: str) -> str:
        """One of some words, if it came."""
        found = next((word for word in words if word in self.words), "")
        self.words.discard(found)
        return found


Meaning = Callable[[Scene, Complements], Ref]
NOUNS: dict[str, tuple[tuple[str, ...], Meaning]] = {}  # with the prepositions that each takes


def _noun(name: str, prepositions: str = "of") -> Callable[[Meaning], Meaning]:
    def enter(meaning: Meaning) -> Meaning:
        NOUNS[name] = (tuple(prepositions.split()), meaning)
        return meaning

    return enter


def _of_each(name: str) -> Callable[[Callable[[Scene, Ref], Ref]], None]:
    """Enter a noun that has one value for each owner."""

    def enter(meaning: Callable[[Scene, Ref], Ref]) -> None:
        _noun(name)(lambda scene, given: group([meaning(scene, thing) for thing in given.things]))

    return enter


def _measure(kind: str, thing: Ref, owner: str) -> Ref:
    need(thing.kind == owner)
    return amount(measure(kind, thing.name))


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


def _intercept(scene: Scene, curve: Ref, axis: str) -> Ref:
    return amount(measure(axis[0], point_on(scene, curve, axis).name), "intercept")


_of_each("x")(lambda _, thing: amount(measure("x", as_point(thing))))
_of_each("y")(lambda _, thing: amount(measure("y", as_point(thing))))
_of_each("slope")(lambda _, thing: _measure("slope", thing, "line"))
_of_each("inclination")(lambda _, thing: _measure("inclination", thing, "line"))
_of_each("radius")(lambda _, thing: _measure("radius", thing, "circle"))


def _intercepts_on(axis: str) -> None:
    @_noun(f"{axis[0]} intercept")
    def _(scene: Scene, given: Complements) -> Ref:
        if given.of_kind("circle") and "plural" in given.words:
            points = two_points_on(scene, given.only, Ref("line", axis)).each
            return group(amount(measure(axis[0], point.name), "intercept") for point in points)
        return group([_intercept(scene, curve, axis) for curve in given.things])


_intercepts_on(X_AXIS)
_intercepts_on(Y_AXIS)
_of_each("square")(lambda scene, thing: amount(square(as_number(scene, thing))))
_of_each("contact")(contact)
_of_each("quadrant")(lambda _, thing: Ref("quadrant", as_point(thing)))


@_noun("intercepts", "of on with between by")
def _intercepts(scene: Scene, given: Complements) -> Ref:
    axes = [thing.name for thing in given.things if thing.name in AXES]
    need(len(curves := [thing for thing in given.things if thing.name not in AXES]) == 1)
    need(axes or "plural" in given.words)
    found = [_intercept(scene, curves[0], axis) for axis in axes or AXES]
    if "between" in given.phrases:
        need(len(found) == 2)
        return scene.join(as_point(found[0]), as_point(found[1]), "segment")
    return group(found)


@_noun("coordinates")
def _coordinates(scene: Scene, given: Complements) -> Ref:
    if given.things[0].kind in ("polygon", "vertices"):
        return given.only._replace(kind="vertices")
    return group(thing._replace(kind="point", name=as_point(thing)) for thing in given.things)


@_of_each("equation")
def _equation(scene: Scene, thing: Ref) -> Ref:
    need(thing.kind in ("line", "circle"))
    return thing._replace(note="equation")


@_of_each("value")
def _value(scene: Scene, thing: Ref) -> Ref:
    return thing if thing.kind in ("number", "ratio") else _length(scene, thing)


def _length(scene: Scene, thing: Ref) -> Ref:
    if thing.kind == "diameter":
        return amount(multiply(2, measure("radius", thing.name)), "size")
    if thing.kind == "line" and scene.said("tangent", thing.name):
        points = [condition.names[0] for condition in scene.said("on", thing.name, 1)]
        if len(points) == 1:
            return amount(measure("length", points[0], contact(scene, thing).name))
    need(thing.kind == "line" or not thing.amounts or thing.amounts[0][0] != "variable")
    return amount(as_number(scene, thing))


_of_each("length")(_length)


@_noun("distance", "of from to between")
def _distance(scene: Scene, given: Complements) -> Ref:
    if len(given.things) == 2 and len(circles := given.of_kind("circle")) == 1:
        need(way := given.takes("shortest", "least", "greatest"))
        (other,) = (thing for thing in given.things if thing.kind != "circle")
        need(other.kind == "point")
        apart = distance(Ref("point", scene.centre(circles[0])), other)
        radius = measure("radius", circles[0].name)
        nearest = apply("sqrt", square(subtract(apart, radius)))
        return amount(add(apart, radius) if way == "greatest" else nearest, "size")
    given.takes("shortest")
    if way := given.takes("horizontal", "vertical"):
        ends = as_points(scene, given.things)
        need(len(ends) == 2)
        step = measure("easting" if way == "horizontal" else "northing", *ends)
        return amount(apply("sqrt", square(step)))
    if len(given.things) == 1:
        if len(track := scene.tracks.get(given.only.key, ())) > 1:
            return amount(measure("length", track[0], track[-1]))
        need(set(given.phrases) == {"of"})
        return _length(scene, given.only)
    need(len(given.things) == 2)
    return amount(distance(*given.things))


def distance(one: Ref, other: Ref) -> Expr:
    """How far a point or a line is from another."""
    one, other = sorted((one, other), key=lambda thing: thing.kind == "line")
    if other.kind != "line":
        return measure("length", as_point(one), as_point(other))
    if one.kind == "line":
        return measure("gap", one.name, other.name)
    return measure("distance", as_point(one), other.name)


def _directed(kind: str) -> None:
    """Enter a measure from one point to another."""

    @_noun(kind, "of from to")
    def _(scene: Scene, given: Complements) -> Ref:
        if "from" not in given.phrases:
            need(set(given.phrases) == {"of"})
            if given.only.key in scene.tracks and kind == "bearing":  # the way that it is going
                track = _track(scene, given.only)
                need(given.only.note == "now" or len(track) == 2)
                return amount(measure(kind, *track[-2:]))
            return amount(measure(kind, *scene.ends(given.only)))
        need(len(given.things) == len(given.phrases) == 2)
        end = given.phrases.get("of") or given.phrases["to"]
        return amount(measure(kind, as_point(given.phrases["from"]), as_point(end)))


for _kind in ("bearing", "easting", "northing"):
    _directed(_kind)


@_noun("back bearing", "of")
def _back_bearing(scene: Scene, given: Complements) -> Ref:
    if given.only.kind == "number":
        scene.state("bearing", scene.new("point"), scene.new("point"), *given.only.amounts)
    bearings = [condition for condition in scene.conditions if condition.predicate == "bearing"]
    need(len(bearings) == 1)
    return amount(measure("bearing", *reversed(bearings[0].names)))


@_noun("area", "of")
def _area(scene: Scene, given: Complements) -> Ref:
    if given.only.kind == "circle":
        return amount(multiply(PI, square(measure("radius", given.only.name))), "size")
    return amount(measure("area", *scene.vertices(given.only)))


@_of_each("perimeter")
def _perimeter(scene: Scene, thing: Ref) -> Ref:
    if thing.kind == "circle":
        return amount(multiply(2, PI, measure("radius", thing.name)), "size")
    return amount(add(*(measure("length", *side) for side in shapes.sides(scene, thing))), "size")


@_of_each("diameter")
def _diameter(scene: Scene, thing: Ref) -> Ref:
    need(thing.kind == "circle")
    return thing._replace(kind="diameter")


@_noun("angle", "of between at")
def _angle(scene: Scene, given: Complements) -> Ref:
    if len(given.things) == 2:
        return amount(crossing(scene, *given.things, given.takes("obtuse")), "angle")
    if given.only.kind == "number":
        need(given.only.note != "size")
        return given.only
    if given.only.kind == "polygon":
        need(len(corners := scene.vertices(given.only)) == 3 and given.only.note == "bare")
    else:
        ring = scene.vertices(latest(scene, "polygon"))
        need((vertex := scene.find(as_point(given.only))) in ring)
        corners = (ring * 3)[len(ring) + ring.index(vertex) - 1 :][:3]
    return amount(measure("angle", *corners))


def crossing(scene: Scene, one: Ref, other: Ref, size: str = "") -> Expr:
    """The angle between two lines. Segments with a common end make it at that end."""
    need(one.kind == other.kind == "line")
    if other.note == "positive" and other.name == X_AXIS:
        need(not size)
        return measure("inclination", one.name)
    need(not {one.note, other.note} & {"positive", "negative"})
    ends = [set(scene.ends(line)) for line in (one, other) if scene.said("through", line.name)]
    if ends[1:] and len(common := ends[0] & ends[1]) == 1 and "acute" not in scene.text:
        need(not size)
        return measure("angle", *(ends[0] - common), *common, *(ends[1] - common))
    acute = measure("crossing", one.name, other.name)
    return subtract(180, acute) if size else acute


def _combination(name: str, operator: str) -> None:
    @_noun(name)
    def _(scene: Scene, given: Complements) -> Ref:
        things = given.things
        if len(things) == 1 and things[0].note == "values":
            return things[0]._replace(note=name)
        if len(things) == 1 and things[0].kind == "point":
            return amount(apply(operator, *(measure(axis, things[0].name) for axis in "xy")))
        need(len(things) > 1 and all(thing.note != "values" for thing in things))
        return amount(apply(operator, *(as_number(scene, thing) for thing in things)))


_combination("sum", "+")
_combination("product", "*")


@_noun("difference", "of between")
def _difference(scene: Scene, given: Complements) -> Ref:
    need(len(given.things) == 2)
    return amount(apply("sqrt", square(subtract(*(as_number(scene, t) for t in given.things)))))


@_noun("ratio", "of to")
def _ratio(scene: Scene, given: Complements) -> Ref:
    if len(given.things) == 1:
        need(given.only.kind == "ratio")
        return given.only
    need(len(given.things) == 2)
    return Ref("ratio", amounts=tuple(as_number(scene, thing) for thing in given.things))


@_noun("midpoint", "of between")
def _midpoint(scene: Scene, given: Complements) -> Ref:
    if given.of_kind("line"):
        return group([midpoint(scene, *scene.ends(line)) for line in given.things])
    return midpoint(scene, *map(as_point, given.things))


@_of_each("centre")
def _centre(scene: Scene, thing: Ref) -> Ref:
    if thing.kind == "motion":
        return motions.part_of(scene, thing, "centre")
    if thing.kind == "polygon":
        need(scene.shapes.get(scene.find(thing.name)) in shapes.PARALLELOGRAMS)
        return midpoint(scene, *scene.vertices(thing)[::2])
    return Ref("point", scene.centre(thing))


def _of_a_triangle(name: str) -> Callable[[Callable[[Scene, str, str, str], Ref]], None]:
    def enter(meaning: Callable[[Scene, str, str, str], Ref]) -> None:
        @_noun(name)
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


@_noun("vertex")
def _vertex(scene: Scene, given: Complements) -> Ref:
    need(given.only.kind == "polygon")
    if given.takes("plural"):
        given.takes("2", "3", "4", "other")
        return given.only._replace(kind="vertices", note=given.takes("opposite", "consecutive"))
    if given.takes("other", "ordinal 2", "ordinal 3", "ordinal 4"):
        return Ref("point", shapes.unplaced_vertex(scene, given.only))
    need(given.takes("1"))
    return given.only._replace(kind="vertices")


@_noun("end")
def _end(scene: Scene, given: Complements) -> Ref:
    if given.only.kind == "diameter":
        ends = diameter_ends(scene, given.only._replace(kind="circle")).each
    else:
        ends = tuple(Ref("point", name) for name in scene.ends(given.only))
    if given.takes("plural"):
        return group(ends)
    unplaced = [end for end in ends if not scene.said("at", end.name)]
    if given.takes("other", "ordinal 2"):
        need(len(unplaced) == 1)
    else:
        need(unplaced and given.takes("1", "ordinal 1", "indefinite"))
    return unplaced[0]


@_noun("intersection", "of with between")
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


@_noun("trisection")
def _trisection(scene: Scene, given: Complements) -> Ref:
    need(len(ends := as_points(scene, given.things)) == 2)
    points = scene.new("point"), scene.new("point")
    for point, (m, n) in zip(points, ((1, 2), (2, 1)), strict=True):
        scene.state("section", point, *ends, number(m), number(n))
    need(given.takes("plural"))
    return group(points)


@_noun("bisector")
def _bisector(scene: Scene, given: Complements) -> Ref:
    need(len(ends := as_points(scene, given.things)) == 2)
    return perpendicular_from(scene, midpoint(scene, *ends).name, scene.join(*ends))[0]


@_noun("perpendicular", "from to on through")
def _perpendicular(scene: Scene, given: Complements) -> Ref:
    points, bases = given.of_kind("point"), given.of_kind("line")
    need(len(points) == len(bases) == 1 and len(given.things) == 2)
    return perpendicular_from(scene, points[0].name, bases[0])[0]


@_noun("foot")
def _foot(scene: Scene, given: Complements) -> Ref:
    need(scene.said("perpendicular", given.only.name))
    return Ref("point", scene.ends(given.only)[1])


def _cevian(scene: Scene, given: Complements) -> tuple[str, str, str]:
    """The vertex that a median or an altitude starts from, and the ends of the side across."""
    points, lines = given.of_kind("point"), given.of_kind("line")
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


@_noun("median", "of from to on through in")
def _median(scene: Scene, given: Complements) -> Ref:
    vertex, *side = _cevian(scene, given)
    return _as_named(scene, given, scene.join(vertex, midpoint(scene, *side).name))


@_noun("altitude", "of from to on through in")
def _altitude(scene: Scene, given: Complements) -> Ref:
    vertex, *side = _cevian(scene, given)
    return _as_named(scene, given, perpendicular_from(scene, vertex, scene.join(*side))[0])


def _as_named(scene: Scene, given: Complements, line: Ref) -> Ref:
    if (named := given.phrases.get("of")) and named.kind == "line":
        scene.merge(scene.ends(named)[1], scene.ends(line)[1])
    return line._replace(note="segment")


@_noun("tangent", "to of at from")
def _tangent(scene: Scene, given: Complements) -> Ref:
    circle = given.phrases.get("to") or given.phrases.get("of") or latest(scene, "circle")
    need(len(given.things) == len(given.phrases) and not {"to", "of"} <= given.phrases.keys())
    given.takes("plural")
    touch(scene, line := scene.new("line"), circle, given.phrases.get("at"))
    if "from" in given.phrases:
        scene.state("on", as_point(given.phrases["from"]), line)
    return line


@_noun("normal", "to of at")
def _normal(scene: Scene, given: Complements) -> Ref:
    circle = given.phrases.get("to") or given.phrases.get("of") or latest(scene, "circle")
    need("at" in given.phrases)
    scene.state("on", point := as_point(given.phrases["at"]), circle)
    return scene.join(scene.centre(circle), point)


@_noun("chord", "of by on from")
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


@_noun("diagonal")
def _diagonal(scene: Scene, given: Complements) -> Ref:
    if not given.of_kind("polygon"):
        return group(line._replace(note="segment") for line in given.things if scene.ends(line))
    need(len(corners := scene.vertices(given.only)) == 4)
    diagonals = [scene.join(corners[start], corners[start + 2], "segment") for start in (0, 1)]
    if given.takes("plural"):
        return group(diagonals)
    need(scene.shapes.get(scene.find(given.only.name)) in ("rectangle", "square"))
    return diagonals[0]._replace(note="length")


@_noun("side")
def _side(scene: Scene, given: Complements) -> Ref:
    if extreme := given.takes("greatest", "shortest", "least"):
        given.takes("shortest")
        return shapes.sides_by_length(scene, given.only)[-1 if extreme == "greatest" else 0]
    lines = [scene.join(*ends, "segment") for ends in shapes.sides(scene, given.only)]
    if given.takes("plural"):
        return group(lines)
    need(scene.shapes.get(scene.find(given.only.name)) in ("rhombus", "square"))
    return amount(as_number(scene, lines[0]))


@_noun("hypotenuse")
def _hypotenuse(scene: Scene, given: Complements) -> Ref:
    if given.only.kind == "line":
        return given.only
    need(len(scene.vertices(given.only)) == 3)
    return shapes.sides_by_length(scene, given.only)[-1]


@_noun("image", "of about")
def _image(scene: Scene, given: Complements) -> Ref:
    need("of" in given.phrases)
    if "about" in given.phrases:
        return motions.mirrored(scene, given.phrases["of"], given.phrases["about"])
    return motions.image_of(scene, given.phrases["of"])


_of_each("preimage")(motions.preimage_of)
for _part in ("factor", "mirror", "vector"):
    _of_each(_part)(lambda scene, thing, part=_part: motions.part_of(scene, thing, part))  # type: ignore[misc]


def _track(scene: Scene, thing: Ref) -> tuple[str, ...]:
    need(len(track := scene.tracks.get(thing.key, ())) > 1)
    return track


@_of_each("travelled")
def _travelled(scene: Scene, thing: Ref) -> Ref:
    legs = pairwise(_track(scene, thing))
    return amount(add(*(measure("length", *leg) for leg in legs)), "size")


@_of_each("return")
def _return(scene: Scene, thing: Ref) -> Ref:
    track = tuple(map(scene.find, _track(scene, thing)))
    return scene.join(track[-2 if track[-1] == track[0] else -1], track[0], "segment")


_of_each("start")(lambda scene, thing: Ref("point", _track(scene, thing)[0]))
_of_each("finish")(lambda scene, thing: Ref("point", _track(scene, thing)[-1]))
