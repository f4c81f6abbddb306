"""Dividing a segment, and where a point lies along one."""

from gold_core.algebra.expressions import apply
from gold_core.problem.coordinates import measure
from gold_core.reading.coordinates import nouns
from gold_core.reading.coordinates.equating import (
    as_point,
    as_points,
    equate,
)
from gold_core.reading.coordinates.nouns import Complements
from gold_core.reading.coordinates.relations.entries import enter_relation, gap_of
from gold_core.reading.coordinates.relations.incidence import joins, lies_on
from gold_core.reading.coordinates.scene import Ref, Scene, group, need


def divide(scene: Scene, divider: Ref, segment: Ref, given: Complements) -> None:
    """State that a point, or a line where it crosses, divides a segment in a ratio."""
    ratio = given.phrases.get("in") or gap_of(scene, "ratio")
    if not ratio and divider.kind == "point":  # a later clause gives the ratio
        return lies_on(scene, divider, Complements({"": segment._replace(note="segment")}, set()))
    need(ratio and ratio.kind == "ratio")
    m, n = ratio.amounts if ratio else ()
    point = nouns.point_on(scene, divider) if divider.kind == "line" else divider
    if given.takes("internally", "externally") == "externally":
        n = apply("neg", n)
    scene.state("section", as_point(point), *scene.ends(segment), m, n)
    scene.mention("point", point)
    return None


@enter_relation("divide", "- in")
def _divide(scene: Scene, subject: Ref, given: Complements) -> None:
    need("" in given.phrases)
    divide(scene, subject, given.phrases[""], given)


@enter_relation("divided", "by at in")
def _divided(scene: Scene, subject: Ref, given: Complements) -> None:
    dividers = [given.phrases[word] for word in ("by", "at") if word in given.phrases]
    need(len(dividers) == 1)
    divide(scene, dividers[0], subject, given)


@enter_relation("bisect", "-")
def _bisect(scene: Scene, subject: Ref, given: Complements) -> None:
    middle = nouns.midpoint(scene, *scene.ends(given.only))
    if subject.kind == "line":
        scene.state("on", middle, subject)
    else:
        scene.merge(middle.name, as_point(subject))


@enter_relation("trisected", "at by")
@enter_relation("trisect", "-")
def _trisect(scene: Scene, subject: Ref, given: Complements) -> None:
    segment, points = (
        (subject, given.things) if subject.kind == "line" else (given.only, subject.each)
    )
    scene.assume("The points of trisection are taken to be named in order along the segment.")
    whole = Complements({"of": segment}, {"plural"})
    equate(scene, nouns.NOUNS["trisection"][1](scene, whole), group(points))


@enter_relation("nearer", "to")
def _nearer(scene: Scene, subject: Ref, given: Complements) -> None:
    need(sections := scene.said("section", as_point(subject)))
    ends = set(sections[0].names[1:])
    need((near := scene.find(as_point(given.only))) in ends)
    scene.state(
        "greater", *(measure("length", subject.name, end) for end in (min(ends - {near}), near))
    )


@enter_relation("halfway", "between from to on")
def _halfway(scene: Scene, subject: Ref, given: Complements) -> None:
    scene.merge(as_point(subject), nouns.midpoint(scene, *as_points(scene, given.things)).name)


@enter_relation("between", "-")
def _between(scene: Scene, subject: Ref, given: Complements) -> None:
    need(len(given.things) == 2)
    if subject.kind == "line":
        return joins(scene, subject, given)
    ends = tuple(map(as_point, given.things))
    scene.state("on", as_point(subject), scene.join(*ends))
    return scene.state("between", as_point(subject), *ends)


@enter_relation("produced", "to")
def _produced(scene: Scene, subject: Ref, given: Complements) -> None:
    start, end = scene.ends(subject)
    scene.state("on", as_point(given.only), subject)
    scene.state("between", end, start, as_point(given.only))
