"""Comparing positions and numbers."""

from collections.abc import Callable

from gold_core.algebra.expressions import Expr, apply
from gold_core.problem.coordinates import AXES, measure
from gold_core.reading.coordinates.equating import (
    as_number,
    as_point,
    equal,
)
from gold_core.reading.coordinates.nouns import Complements
from gold_core.reading.coordinates.relations.entries import ZERO, enter_relation, paired
from gold_core.reading.coordinates.scene import Ref, Scene, need


def _beside(name: str, axis: str, sign: int) -> None:
    @enter_relation(name, "-")
    def _(scene: Scene, subject: Ref, given: Complements) -> None:
        is_axis = given.only.name in AXES and given.only.name[0] != axis
        other = ZERO if is_axis else measure(axis, as_point(given.only))
        scene.state("greater", *(measure(axis, as_point(subject)), other)[::sign])


_beside("above", "y", 1)
_beside("below", "y", -1)
_beside("right", "x", 1)
_beside("left", "x", -1)


@enter_relation("distinct", "- from")
def _distinct(scene: Scene, subject: Ref, given: Complements) -> None:
    for pair in paired(subject, given):
        scene.state("distinct", *map(as_point, pair))


@enter_relation("equal", "to")
def _equal(scene: Scene, subject: Ref, given: Complements) -> None:
    for pair in paired(subject, given):
        equal(scene, *pair)


def _comparison(name: str, predicate: str, way: int) -> None:
    @enter_relation(name, "-")
    def _(scene: Scene, subject: Ref, given: Complements) -> None:
        for thing in subject.each:
            scene.state(predicate, *(as_number(scene, thing), as_number(scene, given.only))[::way])


_comparison("greater", "greater", 1)
_comparison("less", "greater", -1)
_comparison("unequal", "unequal", 1)

# What an adjective says of a number.
QUALITIES: dict[str, Callable[[Expr], list[tuple[str, tuple[Expr, ...]]]]] = {
    "positive": lambda size: [("greater", (size, ZERO))],
    "negative": lambda size: [("greater", (ZERO, size))],
    "nonzero": lambda size: [("unequal", (size, ZERO))],
    "integer": lambda size: [("integer", (size,))],
    "counting": lambda size: [("integer", (size,)), ("greater", (size, ZERO))],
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
    enter_relation(name)(lambda scene, subject, _: qualify(scene, subject, name))


for _name in QUALITIES:
    _quality(_name)
