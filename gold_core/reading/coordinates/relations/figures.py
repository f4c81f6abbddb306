"""What points and lines make together: a line, a polygon, an angle."""

from itertools import pairwise

from gold_core.algebra.expressions import apply, constant, number
from gold_core.problem.coordinates import X_AXIS, measure
from gold_core.reading.coordinates import motions, nouns, shapes
from gold_core.reading.coordinates.equating import (
    as_point,
    as_points,
    equal,
    equate,
)
from gold_core.reading.coordinates.nouns import Complements
from gold_core.reading.coordinates.relations.entries import ZERO, enter_relation, gap_of, paired
from gold_core.reading.coordinates.relations.incidence import joins
from gold_core.reading.coordinates.scene import Ref, Scene, amount, group, need


@enter_relation("collinear", "with")
def _collinear(scene: Scene, subject: Ref, given: Complements) -> None:
    points = as_points(scene, (*subject.each, *given.things))
    need(len(points) > 2)
    line = scene.new("line")
    for point in points:
        scene.state("on", point, line)
    if len(points) == 3 and not all(scene.said("at", point) for point in points):
        scene.state("within", points[1], points[0], points[2])


@enter_relation("concurrent")
def _concurrent(scene: Scene, subject: Ref, given: Complements) -> None:
    need(len(subject.each) > 2)
    nouns.point_on(scene, *subject.each)


@enter_relation("equidistant", "from to")
def _equidistant(scene: Scene, subject: Ref, given: Complements) -> None:
    need(len(given.phrases) == 1)
    centre, others = (subject, given.things) if given.things[1:] else (given.only, subject.each)
    need(others[1:])
    for pair in pairwise(others):
        scene.state("equal", *(nouns.distance(centre, other) for other in pair))


@enter_relation("nearest", "to")
def _nearest(scene: Scene, subject: Ref, given: Complements) -> None:
    need(len(curves := scene.said("on", as_point(subject))) == 1)
    target, curve = as_point(given.only), curves[0].names[1]
    if scene.kinds[curve] == "circle":
        centre = scene.centre(Ref("circle", curve))
        scene.state("on", subject, scene.join(centre, target))
        scene.state("greatest", apply("neg", measure("length", subject.name, target)))
    else:
        scene.merge(subject.name, nouns.perpendicular_from(scene, target, Ref("line", curve))[1][1])


@enter_relation("symmetric", "to with about")
def _symmetric(scene: Scene, subject: Ref, given: Complements) -> None:
    about = given.phrases.pop("about", None)
    need(about and len(pairs := paired(subject, given)) == 1)
    equate(scene, pairs[0][0], motions.mirrored(scene, pairs[0][1], about or subject))


@enter_relation("bounded", "by between with")
def _bounded(scene: Scene, subject: Ref, given: Complements) -> None:
    need(given.things)
    if subject.kind == "line":
        return joins(scene, subject, given)
    need(subject.kind == "polygon")
    return shapes.set_vertices(scene, subject, nouns.enclosed(scene, given.things))


@enter_relation("form", "- with")
def _form(scene: Scene, subject: Ref, given: Complements) -> None:
    shape = given.phrases.pop("", None)
    need(shape and shape.kind == "polygon")
    corners = nouns.enclosed(scene, (*subject.each, *given.things))
    shapes.set_vertices(scene, shape or subject, corners)


@enter_relation("inscribed", "-")
def _inscribed(scene: Scene, subject: Ref, given: Complements) -> None:
    need(given.only.kind == "circle")
    for corner in scene.vertices(subject):
        scene.state("on", corner, given.only)


@enter_relation("right angled", "at")
def _right_angled(scene: Scene, subject: Ref, given: Complements) -> None:
    if subject.kind == "number":
        need(not given.things)
        return equal(scene, subject, amount(number(90), "angle"))
    ring = scene.vertices(subject)
    need((vertex := scene.find(as_point(given.only))) in ring)
    before, _, after = (ring * 3)[len(ring) + ring.index(vertex) - 1 :][:3]
    return scene.state("perpendicular", scene.join(before, vertex), scene.join(vertex, after))


@enter_relation("make", "- with")
@enter_relation("inclined", "at to with")
def _make(scene: Scene, subject: Ref, given: Complements) -> None:
    angles, lines = given.of_kind("number"), given.of_kind("line")
    angles = angles or list(filter(None, [gap_of(scene, "number")]))
    need(len(angles) == len(lines) == 1 and len(given.things) < 3)
    if lines[0].name == X_AXIS and not lines[0].note and constant(angles[0].amounts[0]):
        scene.assume("The angle is taken to be measured from the positive x-axis.")
        lines[0] = lines[0]._replace(note="positive")
    equal(scene, amount(nouns.crossing(scene, subject, lines[0])), angles[0])


@enter_relation("in", "-")
def _in(scene: Scene, subject: Ref, given: Complements) -> None:
    if given.only.kind == subject.kind == "point" and subject.key and subject.name[0] == "#":
        return scene.merge(subject.name, given.only.name)  # a ranger in tower A
    need(given.only.kind == "quadrant" and given.only.note)
    signs = {"1": (1, 1), "2": (-1, 1), "3": (-1, -1), "4": (1, -1)}[given.only.note]
    for thing in subject.each:
        point = scene.centre(thing) if thing.kind == "circle" else as_point(thing)
        for axis, sign in zip("xy", signs, strict=True):
            scene.state("greater", *(measure(axis, point), ZERO)[::sign])
    return None


@enter_relation("applied", "-")
def _applied(scene: Scene, subject: Ref, given: Complements) -> None:
    scene.subjects.append(motions.moved(scene, group(given.things), subject))


@enter_relation("map", "- to on by after")
def _map(scene: Scene, subject: Ref, given: Complements) -> None:
    source, motion = given.phrases.pop("", None), subject
    if source is None:
        means = given.phrases.pop("by", None) or given.phrases.pop("after", None)
        source, motion = subject, means or scene.motion or subject
    need(set(given.phrases) in ({"to"}, {"on"}))
    need(not any(motions.is_image(scene, thing) and thing.name[0] == "#" for thing in given.things))
    equate(scene, motions.moved(scene, source, motion), group(given.things))
