"""Lying on, passing through, meeting and touching."""

from gold_core.algebra.expressions import add, apply, square, subtract
from gold_core.problem.coordinates import AXES, X_AXIS, Y_AXIS, measure
from gold_core.reading.coordinates import nouns, shapes
from gold_core.reading.coordinates.equating import (
    as_point,
    equate,
    place_at,
)
from gold_core.reading.coordinates.nouns import Complements
from gold_core.reading.coordinates.relations.entries import enter_relation, gap_of, paired
from gold_core.reading.coordinates.scene import Ref, Scene, group, need


@enter_relation("on", "-")
def lies_on(scene: Scene, subject: Ref, given: Complements) -> None:
    need(given.things)
    is_produced = given.takes("produced")
    if subject.kind == "line" and subject.note in ("segment", "bare"):
        subject = group([Ref("point", end) for end in scene.ends(subject)])
    for point, curve in paired(subject, given):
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


@enter_relation("through", "-")
def _through(scene: Scene, subject: Ref, given: Complements) -> None:
    need(given.things)
    for curve, thing in paired(subject, given):
        need(curve.kind in ("line", "circle"))
        is_polygon = thing.kind == "vertices"
        for point in scene.vertices(thing._replace(kind="polygon")) if is_polygon else [thing]:
            scene.state("on", point if isinstance(point, str) else as_point(point), curve)


@enter_relation("join", "- to with")
def joins(scene: Scene, subject: Ref, given: Complements) -> None:
    points = tuple(map(as_point, given.things))
    if subject.kind == "polygon":
        return shapes.set_vertices(scene, subject, points, "consecutive")
    need(subject.kind == "line" and len(points) == 2)
    return equate(scene, subject, scene.join(*points))


@enter_relation("from", "- to")
def _from(scene: Scene, subject: Ref, given: Complements) -> None:
    need("" in given.phrases)
    if "to" in given.phrases and given.phrases["to"].kind == "circle":
        need(scene.said("tangent", subject.name))
        nouns.touch(scene, subject, given.phrases.pop("to"))
    (joins if "to" in given.phrases else _through)(scene, subject, given)


@enter_relation("at", "-")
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


@enter_relation("centred", "at on")
def _centred(scene: Scene, subject: Ref, given: Complements) -> None:
    if given.only.kind == "line":
        scene.state("on", scene.centre(subject), given.only)
    else:
        scene.merge(scene.centre(subject), as_point(given.only))


@enter_relation("meet", "- at in")
def _meet(scene: Scene, subject: Ref, given: Complements) -> None:
    where = given.phrases.get("at") or given.phrases.get("in") or gap_of(scene, "point")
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
    @enter_relation(predicate, "- to with")
    def _(scene: Scene, subject: Ref, given: Complements) -> None:
        for one, other in paired(subject, given):
            need(one.kind == other.kind == "line")
            scene.state(predicate, one, other)


def _along_an_axis(name: str, axis: str) -> None:
    @enter_relation(name)
    def _(scene: Scene, subject: Ref, given: Complements) -> None:
        need(subject.kind == "line")
        scene.state("parallel", subject, axis)


_between_lines("parallel")
_between_lines("perpendicular")
_along_an_axis("horizontal", X_AXIS)
_along_an_axis("vertical", Y_AXIS)


@enter_relation("touch", "- to at")
def _touch(scene: Scene, subject: Ref, given: Complements) -> None:
    where = given.phrases.pop("at", None) or gap_of(scene, "point")
    pairs = paired(subject, given)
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
