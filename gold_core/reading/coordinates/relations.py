"""What each verb, adjective and preposition says of its subject."""

from collections.abc import Callable
from itertools import combinations, pairwise

from gold_core.algebra.expressions import Expr, add, apply, constant, number, square, subtract
from gold_core.problem.coordinates import AXES, X_AXIS, Y_AXIS, measure
from gold_core.reading.coordinates import motions, nouns, shapes
from gold_core.reading.coordinates.equating import (
    as_number,
    as_point,
    as_points,
    equal,
    equate,
    place_at,
)
from gold_core.reading.coordinates.nouns import Complements
from gold_core.reading.coordinates.scene import Ref, Scene, amount, group, need

Meaning = Callable[[Scene, Ref, Complements], None]
RELATIONS: dict[str, tuple[tuple[str, ...], Meaning]] = {}  # `-` stands for a direct object

_ZERO = number(0)


def _relation(name: str, prepositions: str = "") -> Callable[[Meaning], Meaning]:
    def enter(meaning: Meaning) -> Meaning:
        RELATIONS[name] = (tuple(prepositions.split()), meaning)
        return meaning

    return enter


def _pairs(subject: Ref, given: Complements) -> list[tuple[Ref, Ref]]:
    """Each subject with each object; or with its own one, or with the other subjects."""
    if not given.things:
        need(subject.each[1:])
        return list(combinations(subject.each, 2))
    if given.takes("respectively"):
        need(len(subject.each) == len(given.things))
        return list(zip(subject.each, given.things, strict=True))
    return [(one, other) for one in subject.each for other in given.things]


def _gap(scene: Scene, kind: str) -> Ref | None:
    """What `where` or `in what ratio` stands for. Only one verb may take it."""
    gap = scene.gap if scene.gap and scene.gap.each[0].kind == kind else None
    scene.gap = None if gap else scene.gap
    return gap


@_relation("on", "-")
def _on(scene: Scene, subject: Ref, given: Complements) -> None:
    need(given.things)
    is_produced = given.takes("produced")
    for point, curve in _pairs(subject, given):
        name = as_point(point)
        need(curve.kind in ("line", "circle"))
        scene.state("on", name, curve)
        nouns.keep_to_half(scene, name, curve)
        if is_produced:
            scene.state("between", scene.ends(curve)[1], scene.ends(curve)[0], name)
        elif curve.kind == "line" and scene.said("through", curve.name):
            scene.state(
                "between" if curve.note == "segment" else "within", name, *scene.ends(curve)
            )


@_relation("through", "-")
def _through(scene: Scene, subject: Ref, given: Complements) -> None:
    need(given.things)
    for curve, thing in _pairs(subject, given):
        need(curve.kind in ("line", "circle"))
        is_polygon = thing.kind == "vertices"
        for point in scene.vertices(thing._replace(kind="polygon")) if is_polygon else [thing]:
            scene.state("on", point if isinstance(point, str) else as_point(point), curve)


@_relation("join", "- to with")
def _join(scene: Scene, subject: Ref, given: Complements) -> None:
    points = tuple(map(as_point, given.things))
    if subject.kind == "polygon":
        return shapes.set_vertices(scene, subject, points, "consecutive")
    need(subject.kind == "line" and len(points) == 2)
    return equate(scene, subject, scene.join(*points))


@_relation("from", "- to")
def _from(scene: Scene, subject: Ref, given: Complements) -> None:
    need("" in given.phrases)
    if "to" in given.phrases and given.phrases["to"].kind == "circle":
        need(scene.said("tangent", subject.name))
        nouns.touch(scene, subject, given.phrases.pop("to"))
    (_join if "to" in given.phrases else _through)(scene, subject, given)


@_relation("at", "-")
def _at(scene: Scene, subject: Ref, given: Complements) -> None:
    need(given.things)
    given.takes("respectively")
    if subject.kind == "line" and scene.said("tangent", subject.name):
        place_at(scene, nouns.contact(scene, subject).name, given.only)
    elif subject.kind == "line":
        need(bases := scene.said("perpendicular", subject.name))
        for line in bases[-1].names:
            scene.state("on", as_point(given.only), line)
    else:
        need(subject.each[0].kind in ("point", "vertices") or subject.note == "intercept")
        need(subject.note == "intercept" or not given.of_kind("number"))
        equate(scene, subject, given.phrases[""])


@_relation("centred", "at on")
def _centred(scene: Scene, subject: Ref, given: Complements) -> None:
    if given.only.kind == "line":
        scene.state("on", scene.centre(subject), given.only)
    else:
        scene.merge(scene.centre(subject), as_point(given.only))


@_relation("meet", "- at in")
def _meet(scene: Scene, subject: Ref, given: Complements) -> None:
    where = given.phrases.get("at") or given.phrases.get("in") or _gap(scene, "point")
    others = given.phrases[""].each if "" in given.phrases else ()
    need(where and not {"at", "in"} <= given.phrases.keys())
    places = where.each if where else ()
    given.takes("respectively")
    is_again = given.takes("again")
    if others and subject.kind == "group":
        need(len(others) == 1)
        subject, others = others[0], subject.each
    if others[1:]:
        need(len(others) == len(places))
        meetings: list[tuple[Ref, ...]] = [(subject, other) for other in others]
    else:
        meetings = [(*subject.each, *others)] * len(places)
        need(len(places) == 1 or len(places) == 2 and any(c.kind == "circle" for c in meetings[0]))
    points = []
    for curves, place in zip(meetings, places, strict=True):
        need(curves[1:] and all(curve.kind in ("line", "circle") for curve in curves))
        shared = [{c.names[0] for c in scene.said("on", curve.name, 1)} for curve in curves]
        points.append(point := nouns.point_on(scene, *curves))
        for curve in curves:
            nouns.keep_to_half(scene, point.name, curve)
        place_at(scene, point.name, place, next((c.name for c in curves if c.name in AXES), ""))
        if is_again:
            for curve, known in zip(curves, shared, strict=True):
                known |= set(scene.ends(curve) if scene.said("through", curve.name) else ())
            need(earlier := set.intersection(*shared))
            scene.state("distinct", point, min(earlier))
    if len(points) == 2 and not others[1:]:
        scene.state("distinct", *points)


def _between_lines(predicate: str) -> None:
    @_relation(predicate, "- to with")
    def _(scene: Scene, subject: Ref, given: Complements) -> None:
        for one, other in _pairs(subject, given):
            need(one.kind == other.kind == "line")
            scene.state(predicate, one, other)


def _along_an_axis(name: str, axis: str) -> None:
    @_relation(name)
    def _(scene: Scene, subject: Ref, given: Complements) -> None:
        need(subject.kind == "line")
        scene.state("parallel", subject, axis)


_between_lines("parallel")
_between_lines("perpendicular")
_along_an_axis("horizontal", X_AXIS)
_along_an_axis("vertical", Y_AXIS)


@_relation("touch", "- to at")
def _touch(scene: Scene, subject: Ref, given: Complements) -> None:
    where = given.phrases.pop("at", None) or _gap(scene, "point")
    pairs = _pairs(subject, given)
    need(not where or len(pairs) == 1)
    for pair in pairs:
        line, circle = sorted(pair, key=lambda thing: thing.kind == "circle")
        if line.kind == "circle":
            need(not where and (way := given.takes("externally", "internally")))
            radii = [measure("radius", thing.name) for thing in pair]
            apart = add(*radii) if way == "externally" else apply("sqrt", square(subtract(*radii)))
            scene.state("equal", measure("length", *map(scene.centre, pair)), apart)
        else:
            need(line.note not in ("positive", "negative"))
            nouns.touch(scene, line, circle, where)


def divide(scene: Scene, divider: Ref, segment: Ref, given: Complements) -> None:
    """State that a point, or a line where it crosses, divides a segment in a ratio."""
    ratio = given.phrases.get("in") or _gap(scene, "ratio")
    if not ratio and divider.kind == "point":  # a later clause gives the ratio
        return _on(scene, divider, Complements({"": segment._replace(note="segment")}, set()))
    need(ratio and ratio.kind == "ratio")
    m, n = ratio.amounts if ratio else ()
    point = nouns.point_on(scene, divider) if divider.kind == "line" else divider
    if given.takes("internally", "externally") == "externally":
        n = apply("neg", n)
    scene.state("section", as_point(point), *scene.ends(segment), m, n)
    scene.mention("point", point)
    return None


@_relation("divide", "- in")
def _divide(scene: Scene, subject: Ref, given: Complements) -> None:
    need("" in given.phrases)
    divide(scene, subject, given.phrases[""], given)


@_relation("divided", "by at in")
def _divided(scene: Scene, subject: Ref, given: Complements) -> None:
    dividers = [given.phrases[word] for word in ("by", "at") if word in given.phrases]
    need(len(dividers) == 1)
    divide(scene, dividers[0], subject, given)


@_relation("bisect", "-")
def _bisect(scene: Scene, subject: Ref, given: Complements) -> None:
    middle = nouns.midpoint(scene, *scene.ends(given.only))
    if subject.kind == "line":
        scene.state("on", middle, subject)
    else:
        scene.merge(middle.name, as_point(subject))


@_relation("trisected", "at by")
@_relation("trisect", "-")
def _trisect(scene: Scene, subject: Ref, given: Complements) -> None:
    segment, points = (
        (subject, given.things) if subject.kind == "line" else (given.only, subject.each)
    )
    scene.assume("The points of trisection are taken to be named in order along the segment.")
    whole = Complements({"of": segment}, {"plural"})
    equate(scene, nouns.NOUNS["trisection"][1](scene, whole), group(points))


@_relation("nearer", "to")
def _nearer(scene: Scene, subject: Ref, given: Complements) -> None:
    need(sections := scene.said("section", as_point(subject)))
    ends = set(sections[0].names[1:])
    need((near := scene.find(as_point(given.only))) in ends)
    scene.state(
        "greater", *(measure("length", subject.name, end) for end in (min(ends - {near}), near))
    )


@_relation("halfway", "between from to on")
def _halfway(scene: Scene, subject: Ref, given: Complements) -> None:
    scene.merge(as_point(subject), nouns.midpoint(scene, *as_points(scene, given.things)).name)


@_relation("between", "-")
def _between(scene: Scene, subject: Ref, given: Complements) -> None:
    need(len(given.things) == 2)
    if subject.kind == "line":
        return _join(scene, subject, given)
    ends = tuple(map(as_point, given.things))
    scene.state("on", as_point(subject), scene.join(*ends))
    return scene.state("between", as_point(subject), *ends)


@_relation("produced", "to")
def _produced(scene: Scene, subject: Ref, given: Complements) -> None:
    start, end = scene.ends(subject)
    scene.state("on", as_point(given.only), subject)
    scene.state("between", end, start, as_point(given.only))


@_relation("collinear", "with")
def _collinear(scene: Scene, subject: Ref, given: Complements) -> None:
    points = as_points(scene, (*subject.each, *given.things))
    need(len(points) > 2)
    line = scene.new("line")
    for point in points:
        scene.state("on", point, line)
    if len(points) == 3 and not all(scene.said("at", point) for point in points):
        scene.state("within", points[1], points[0], points[2])


@_relation("concurrent")
def _concurrent(scene: Scene, subject: Ref, given: Complements) -> None:
    need(len(subject.each) > 2)
    nouns.point_on(scene, *subject.each)


@_relation("equidistant", "from to")
def _equidistant(scene: Scene, subject: Ref, given: Complements) -> None:
    need(len(given.phrases) == 1)
    centre, others = (subject, given.things) if given.things[1:] else (given.only, subject.each)
    need(others[1:])
    for pair in pairwise(others):
        scene.state("equal", *(nouns.distance(centre, other) for other in pair))


@_relation("nearest", "to")
def _nearest(scene: Scene, subject: Ref, given: Complements) -> None:
    need(len(curves := scene.said("on", as_point(subject))) == 1)
    target, curve = as_point(given.only), curves[0].names[1]
    if scene.kinds[curve] == "circle":
        centre = scene.centre(Ref("circle", curve))
        scene.state("on", subject, scene.join(centre, target))
        scene.state("greatest", apply("neg", measure("length", subject.name, target)))
    else:
        scene.merge(subject.name, nouns.perpendicular_from(scene, target, Ref("line", curve))[1][1])


@_relation("symmetric", "to with about")
def _symmetric(scene: Scene, subject: Ref, given: Complements) -> None:
    about = given.phrases.pop("about", None)
    need(about and len(pairs := _pairs(subject, given)) == 1)
    equate(scene, pairs[0][0], motions.mirrored(scene, pairs[0][1], about or subject))


@_relation("bounded", "by between with")
def _bounded(scene: Scene, subject: Ref, given: Complements) -> None:
    need(given.things)
    if subject.kind == "line":
        return _join(scene, subject, given)
    need(subject.kind == "polygon")
    return shapes.set_vertices(scene, subject, nouns.enclosed(scene, given.things))


@_relation("form", "- with")
def _form(scene: Scene, subject: Ref, given: Complements) -> None:
    shape = given.phrases.pop("", None)
    need(shape and shape.kind == "polygon")
    corners = nouns.enclosed(scene, (*subject.each, *given.things))
    shapes.set_vertices(scene, shape or subject, corners)


@_relation("inscribed", "-")
def _inscribed(scene: Scene, subject: Ref, given: Complements) -> None:
    need(given.only.kind == "circle")
    for corner in scene.vertices(subject):
        scene.state("on", corner, given.only)


@_relation("right angled", "at")
def _right_angled(scene: Scene, subject: Ref, given: Complements) -> None:
    if subject.kind == "number":
        need(not given.things)
        return equal(scene, subject, amount(number(90), "angle"))
    ring = scene.vertices(subject)
    need((vertex := scene.find(as_point(given.only))) in ring)
    before, _, after = (ring * 3)[len(ring) + ring.index(vertex) - 1 :][:3]
    return scene.state("perpendicular", scene.join(before, vertex), scene.join(vertex, after))


@_relation("make", "- with")
@_relation("inclined", "at to with")
def _make(scene: Scene, subject: Ref, given: Complements) -> None:
    angles, lines = given.of_kind("number"), given.of_kind("line")
    angles = angles or list(filter(None, [_gap(scene, "number")]))
    need(len(angles) == len(lines) == 1 and len(given.things) < 3)
    if lines[0].name == X_AXIS and not lines[0].note and constant(angles[0].amounts[0]):
        scene.assume("The angle is taken to be measured from the positive x-axis.")
        lines[0] = lines[0]._replace(note="positive")
    equal(scene, amount(nouns.crossing(scene, subject, lines[0])), angles[0])


@_relation("in", "-")
def _in(scene: Scene, subject: Ref, given: Complements) -> None:
    need(given.only.kind == "quadrant" and given.only.note)
    signs = {"1": (1, 1), "2": (-1, 1), "3": (-1, -1), "4": (1, -1)}[given.only.note]
    for thing in subject.each:
        point = scene.centre(thing) if thing.kind == "circle" else as_point(thing)
        for axis, sign in zip("xy", signs, strict=True):
            scene.state("greater", *(measure(axis, point), _ZERO)[::sign])


def _beside(name: str, axis: str, sign: int) -> None:
    @_relation(name, "-")
    def _(scene: Scene, subject: Ref, given: Complements) -> None:
        is_axis = given.only.name in AXES and given.only.name[0] != axis
        other = _ZERO if is_axis else measure(axis, as_point(given.only))
        scene.state("greater", *(measure(axis, as_point(subject)), other)[::sign])


_beside("above", "y", 1)
_beside("below", "y", -1)
_beside("right", "x", 1)
_beside("left", "x", -1)


@_relation("distinct", "- from")
def _distinct(scene: Scene, subject: Ref, given: Complements) -> None:
    for pair in _pairs(subject, given):
        scene.state("distinct", *map(as_point, pair))


@_relation("equal", "to")
def _equal(scene: Scene, subject: Ref, given: Complements) -> None:
    for pair in _pairs(subject, given):
        equal(scene, *pair)


def _comparison(name: str, predicate: str, way: int) -> None:
    @_relation(name, "-")
    def _(scene: Scene, subject: Ref, given: Complements) -> None:
        for thing in subject.each:
            scene.state(predicate, *(as_number(scene, thing), as_number(scene, given.only))[::way])


_comparison("greater", "greater", 1)
_comparison("less", "greater", -1)
_comparison("unequal", "unequal", 1)

# What an adjective says of a number.
QUALITIES: dict[str, Callable[[Expr], list[tuple[str, tuple[Expr, ...]]]]] = {
    "positive": lambda size: [("greater", (size, _ZERO))],
    "negative": lambda size: [("greater", (_ZERO, size))],
    "nonzero": lambda size: [("unequal", (size, _ZERO))],
    "integer": lambda size: [("integer", (size,))],
    "counting": lambda size: [("integer", (size,)), ("greater", (size, _ZERO))],
    "constant": lambda size: [],
    "greatest": lambda size: [("greatest", (size,))],
    "least": lambda size: [("greatest", (apply("neg", size),))],
}


def qualify(scene: Scene, subject: Ref, quality: str) -> None:
    """State that numbers have one of the `QUALITIES`."""
    for thing in subject.each:
        need(thing.kind == "number")
        for predicate, amounts in QUALITIES[quality](thing.amounts[0]):
            scene.state(predicate, *amounts)


def _quality(name: str) -> None:
    _relation(name)(lambda scene, subject, _: qualify(scene, subject, name))


for _name in QUALITIES:
    _quality(_name)


@_relation("map", "- to on by after")
def _map(scene: Scene, subject: Ref, given: Complements) -> None:
    source, motion = given.phrases.pop("", None), subject
    if source is None:
        means = given.phrases.pop("by", None) or given.phrases.pop("after", None)
        source, motion = subject, means or scene.motion or subject
    need(set(given.phrases) in ({"to"}, {"on"}))
    need(not any(motions.is_image(scene, thing) and thing.name[0] == "#" for thing in given.things))
    equate(scene, motions.moved(scene, source, motion), group(given.things))
