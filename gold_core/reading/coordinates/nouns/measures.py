"""Nouns for numbers: `the gradient of AB`, `the distance from A to B`."""

import re
from itertools import product

from gold_core.algebra.expressions import (
    PI,
    Expr,
    add,
    apply,
    constant,
    multiply,
    square,
    subtract,
)
from gold_core.problem.coordinates import AXES, X_AXIS, Y_AXIS, measure
from gold_core.reading.coordinates import motions, shapes, vectors
from gold_core.reading.coordinates.equating import (
    as_number,
    as_point,
    as_points,
    is_an_angle,
)
from gold_core.reading.coordinates.nouns.entries import Complements, enter_noun, of_each
from gold_core.reading.coordinates.nouns.moving import track_of
from gold_core.reading.coordinates.nouns.objects import contact, latest, point_on, two_points_on
from gold_core.reading.coordinates.scene import Ref, Scene, amount, group, need

KEEPS_ITS_COURSE = re.compile(
    r"\b(?:[Ii]f (?:it|the \w+) (?:keeps|maintains|holds|stays|continues)(?: sailing)?(?: on| to)?"
    r" (?:its|this|the same) (?:course|heading|direction|bearing)"
    r"|[Ww]ithout changing (?:its )?(?:course|direction))"
)


def _measure(kind: str, thing: Ref, owner: str) -> Ref:
    need(thing.kind == owner)
    return amount(measure(kind, thing.name))


def _intercept(scene: Scene, curve: Ref, axis: str) -> Ref:
    return amount(measure(axis[0], point_on(scene, curve, axis).name), "intercept")


of_each("x")(lambda _, thing: amount(measure("x", as_point(thing))))
of_each("y")(lambda _, thing: amount(measure("y", as_point(thing))))
of_each("slope")(lambda _, thing: _measure("slope", thing, "line"))
of_each("radius")(lambda _, thing: _measure("radius", thing, "circle"))


def _intercepts_on(axis: str) -> None:
    @enter_noun(f"{axis[0]} intercept")
    def _(scene: Scene, given: Complements) -> Ref:
        if given.of_kind("circle") and "plural" in given.words:
            points = two_points_on(scene, given.only, Ref("line", axis)).each
            return group(amount(measure(axis[0], point.name), "intercept") for point in points)
        return group([_intercept(scene, curve, axis) for curve in given.things])


_intercepts_on(X_AXIS)
_intercepts_on(Y_AXIS)
of_each("square")(lambda scene, thing: amount(square(as_number(scene, thing))))
of_each("contact")(contact)
of_each("quadrant")(lambda _, thing: Ref("quadrant", as_point(thing)))


@enter_noun("inclination", "of with to")
def _inclination(scene: Scene, given: Complements) -> Ref:
    base = given.phrases.pop("with", None) or given.phrases.pop("to", None)
    need(not base or (base.name == X_AXIS and base.note != "negative"))
    return group([_measure("inclination", thing, "line") for thing in given.things])


@enter_noun("intercepts", "of on with between by")
def _intercepts(scene: Scene, given: Complements) -> Ref:
    axes = [thing.name for thing in given.things if thing.name in AXES]
    need(len(curves := [thing for thing in given.things if thing.name not in AXES]) == 1)
    need(axes or "plural" in given.words)
    found = [_intercept(scene, curves[0], axis) for axis in axes or AXES]
    if "between" in given.phrases:
        need(len(found) == 2)
        return scene.join(as_point(found[0]), as_point(found[1]), "segment")
    return group(found)


@enter_noun("coordinates")
def _coordinates(scene: Scene, given: Complements) -> Ref:
    if given.things[0].note == "vector":
        return motions.part_of(scene, given.only, "vector")
    if given.things[0].kind in ("polygon", "vertices"):
        return given.only._replace(kind="vertices")
    if "number line" in scene.text:
        return group(amount(measure("x", as_point(thing))) for thing in given.things)
    return group(thing._replace(kind="point", name=as_point(thing)) for thing in given.things)


@of_each("equation")
def _equation(scene: Scene, thing: Ref) -> Ref:
    need(thing.kind in ("line", "circle"))
    return thing._replace(note="equation")


@of_each("value")
def _value(scene: Scene, thing: Ref) -> Ref:
    return thing if thing.kind in ("number", "ratio") else length_of(scene, thing)


def length_of(scene: Scene, thing: Ref) -> Ref:
    """How long a thing is. One that no condition speaks of may run between the only two points."""
    if thing.kind == "point" and thing.name[0] == "#" and thing.key not in scene.tracks:
        ends = [c.names[0] for c in scene.conditions if c.predicate == "at"]
        need(len(ends) == len(scene.conditions) == 2 and thing.key and thing.name not in ends)
        scene.doubts.append(f"The {thing.key} is taken to go straight from one point to the other.")
        return amount(measure("length", *ends))
    if thing.kind == "diameter":
        return amount(multiply(2, measure("radius", thing.name)), "size")
    if thing.kind == "line" and scene.said("tangent", thing.name):
        points = [condition.names[0] for condition in scene.said("on", thing.name, 1)]
        if len(points) == 1:
            return amount(measure("length", points[0], contact(scene, thing).name))
    need(thing.kind == "line" or not thing.amounts or thing.amounts[0][0] != "variable")
    return amount(as_number(scene, thing))


of_each("length")(length_of)


@enter_noun("distance", "of from to between")
def _distance(scene: Scene, given: Complements) -> Ref:
    if len(given.things) == 2 and len(circles := given.of_kind("circle")) == 1:
        need(way := given.takes("shortest", "least", "greatest"))
        (other,) = (thing for thing in given.things if thing.kind != "circle")
        need(other.kind == "point")
        apart = distance(Ref("point", scene.centre(circles[0])), other)
        radius = measure("radius", circles[0].name)
        nearest = apply("sqrt", square(subtract(apart, radius)))
        return amount(add(apart, radius) if way == "greatest" else nearest, "size")
    if given.takes("shortest") and len(given.things) == 2:
        for traveller, place in (given.things, given.things[::-1]):
            if _is_under_way(scene, traveller):
                return closest_approach(scene, traveller, place)
    if way := given.takes("horizontal", "vertical"):
        ends = as_points(scene, given.things)
        need(len(ends) == 2)
        step = measure("easting" if way == "horizontal" else "northing", *ends)
        return amount(apply("sqrt", square(step)))
    if len(given.things) == 1:
        if len(track := scene.tracks.get(given.only.key, ())) > 1:
            return amount(measure("length", track[0], track[-1]))
        need(set(given.phrases) == {"of"})
        return length_of(scene, given.only)
    need(len(given.things) == 2)
    return amount(distance(*given.things))


def _is_under_way(scene: Scene, thing: Ref) -> bool:
    leg = scene.legs.get(thing.key)
    is_open = leg and not (leg.has_length or leg.has_end or leg.speed)
    return bool(leg and leg.bearing and (is_open or KEEPS_ITS_COURSE.search(scene.text)))


def closest_approach(scene: Scene, traveller: Ref, place: Ref) -> Ref:
    """How far a place is from the foot of its perpendicular, which ends a traveller's open leg."""
    need(
        _is_under_way(scene, traveller) and place.kind == "point" and place.key not in scene.tracks
    )
    start, end = scene.tracks[traveller.key][-2:]
    if scene.legs[traveller.key].has_length or scene.legs[traveller.key].has_end:
        return amount(measure("distance", place.name, scene.join(start, end).name))
    scene.state("perpendicular", scene.join(start, end), scene.join(place.name, end))
    scene.legs[traveller.key] = scene.legs[traveller.key]._replace(has_end=True)
    return amount(measure("length", place.name, end))


def distance(one: Ref, other: Ref) -> Expr:
    """How far a point or a line is from another."""
    one, other = sorted((one, other), key=lambda thing: thing.kind == "line")
    if other.kind != "line":
        return measure("length", as_point(one), as_point(other))
    if one.kind == "line":
        return measure("gap", one.name, other.name)
    return measure("distance", as_point(one), other.name)


def towards(bearing: Expr, start: str, end: str) -> Expr:
    """How far north, east, south or west one point is of another."""
    need((way := constant(bearing)) in (0, 90, 180, 270))
    ends = (start, end)[:: 1 if way in (0, 90) else -1]
    return measure("northing" if way in (0, 180) else "easting", *ends)


def _directed(kind: str) -> None:
    """Enter a measure from one point to another."""

    @enter_noun(kind, "of from to")
    def _(scene: Scene, given: Complements) -> Ref:
        if kind == "bearing" and given.words >= {"plural", "2"} and "from" not in given.phrases:
            need(len(rays := [c.names for c in scene.conditions if c.predicate == kind]) == 2)
            need(rays[0][0] == rays[1][0])
            return group([scene.join(*ray) for ray in rays])
        if "from" not in given.phrases:
            need(set(given.phrases) == {"of"})
            if given.only.key in scene.tracks and kind == "bearing":  # the way that it is going
                track = track_of(scene, given.only)
                need(given.only.note == "now" or len(track) == 2)
                return amount(measure(kind, *track[-2:]))
            return amount(measure(kind, *scene.ends(given.only)))
        need(len(given.phrases) == 2)
        starts, ends = given.phrases["from"], given.phrases.get("of") or given.phrases["to"]
        need(
            "group" not in (starts.kind, ends.kind)
            or starts.kind != ends.kind
            and "plural" in given.words
        )
        ways = product(map(as_point, starts.each), map(as_point, ends.each))
        return group([amount(measure(kind, *way)) for way in ways])


for _kind in ("bearing", "easting", "northing"):
    _directed(_kind)


@enter_noun("back bearing", "of")
def _back_bearing(scene: Scene, given: Complements) -> Ref:
    if given.only.kind == "number":
        scene.state("bearing", scene.new("point"), scene.new("point"), *given.only.amounts)
    bearings = [condition for condition in scene.conditions if condition.predicate == "bearing"]
    need(len(bearings) == 1)
    return amount(measure("bearing", *reversed(bearings[0].names)))


@enter_noun("area", "of")
def _area(scene: Scene, given: Complements) -> Ref:
    if given.only.kind == "circle":
        return amount(multiply(PI, square(measure("radius", given.only.name))), "size")
    return amount(measure("area", *scene.vertices(given.only)))


@of_each("perimeter")
def _perimeter(scene: Scene, thing: Ref) -> Ref:
    if thing.kind == "circle":
        return amount(multiply(2, PI, measure("radius", thing.name)), "size")
    return amount(add(*(measure("length", *side) for side in shapes.sides(scene, thing))), "size")


@of_each("rim")
def _rim(scene: Scene, thing: Ref) -> Ref:
    need(thing.kind == "circle")
    return thing


@of_each("diameter")
def _diameter(scene: Scene, thing: Ref) -> Ref:
    need(thing.kind == "circle")
    return thing._replace(kind="diameter")


@enter_noun("angle", "of between at")
def _angle(scene: Scene, given: Complements) -> Ref:
    if len(given.things) == 2:
        if {thing.note for thing in given.things} == {"vector"}:
            return amount(vectors.angle_between(scene, *given.things), "angle")
        given.takes("least")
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


def _ratio_of_an_angle(name: str) -> None:
    @of_each(name)
    def _(scene: Scene, angle: Ref) -> Ref:
        need(angle.kind == "number" and is_an_angle(angle))
        return amount(apply(name, *angle.amounts))


for _name in ("sin", "cos", "tan"):
    _ratio_of_an_angle(_name)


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
    @enter_noun(name)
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


@enter_noun("difference", "of between")
def _difference(scene: Scene, given: Complements) -> Ref:
    need(len(given.things) == 2)
    return amount(apply("sqrt", square(subtract(*(as_number(scene, t) for t in given.things)))))


@enter_noun("ratio", "of to")
def _ratio(scene: Scene, given: Complements) -> Ref:
    if len(given.things) == 1:
        need(given.only.kind == "ratio")
        return given.only
    need(len(given.things) == 2)
    return Ref("ratio", amounts=tuple(as_number(scene, thing) for thing in given.things))
