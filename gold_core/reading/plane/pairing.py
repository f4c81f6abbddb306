"""The links that say something only two together, as `is 5 cm` and `from O` do."""

from collections.abc import Callable
from functools import partial

from gold_core.reading.plane import (
    dividing,
)
from gold_core.reading.plane.equalities import equate
from gold_core.reading.plane.links import LINKS
from gold_core.reading.plane.positions import Phrases
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.shapes import SHAPE_NOUNS
from gold_core.reading.plane.state import Reading
from gold_core.reading.plane.touching import angle_subtended
from gold_core.text.grammar import NotUnderstood, Thing, labels_of


def subtended(problem: Reading, angles: Phrases, at: Phrases) -> Phrases:
    """`The angle subtended by AB at O`, as the angle with that vertex."""
    angle, *others = angles
    assert isinstance(angle, Thing)
    is_a_corner = all(getattr(owner, "noun", "") in SHAPE_NOUNS for owner in angle.owners)
    if is_a_corner and not (angle.labels or others) and all(map(labels_of, at)):
        refer_all(problem, angle.owners)
        points = refer_all(problem, at, "point")
        return tuple(
            Thing(angle.noun, point.names, angle.modifiers) for point in points
        )  # at the apex A
    if others or angle.labels:
        raise NotUnderstood
    return (angle_subtended(problem, angle.owners, at),)


def _at_a_distance(problem: Reading, subjects: Phrases, size: Phrases, origin: Phrases) -> None:
    """`P is 13 cm from O`."""
    if size[1:] and not origin[1:]:  # P and Q are 5 km and 8 km from R
        points = [Thing(labels=part.names) for part in refer_all(problem, subjects, "point")]
        if len(points) != len(size):
            raise NotUnderstood
        for point, own in zip(points, size, strict=True):
            _at_a_distance(problem, (point,), (own,), origin)
        return
    for subject in subjects:
        equate(problem, (Thing("distance", owners=(subject, *origin), plural=True),), size)


def _at_an_angle(problem: Reading, subjects: Phrases, size: Phrases, other: Phrases) -> None:
    """`PR makes an angle of 50° with PQ`."""
    others = [
        Thing(labels=("".join(part.names),)) for part in refer_all(problem, other, "straight")
    ]
    if len(size) not in (1, len(others)):
        raise NotUnderstood
    for subject in subjects:
        for n, line in enumerate(others if others[1:] else other):
            equate(problem, (Thing("angle", owners=(subject, line)),), (size[n % len(size)],))


def _beside_another(
    word: str, problem: Reading, points: Phrases, line: Phrases, other: Phrases
) -> None:
    """`E is on the same side of BD as A`."""
    for point in points:
        LINKS[word](problem, (point, *other), line, ())


def _so_far_apart(problem: Reading, parts: Phrases, size: Phrases, rest: Phrases) -> None:
    """`A and B are 12 m apart`."""
    if rest:
        raise NotUnderstood
    equate(problem, (Thing("distance", owners=parts, plural=True),), size)


def _bisected_there(problem: Reading, whole: Phrases, middle: Phrases, line: Phrases) -> None:
    """`AB is bisected at M by CD`."""
    LINKS["bisected at"](problem, whole, middle, ())
    LINKS["on"](problem, middle, line, ())


def _extended_by(problem: Reading, lines: Phrases, size: Phrases, points: Phrases) -> None:
    """`AB is extended by 4 cm to C`."""
    parts = refer_all(problem, lines + points)
    if [part.kind for part in parts] != ["extension", "point"]:
        raise NotUnderstood
    LINKS["on"](problem, points, lines, ())
    equate(problem, (Thing(labels=(parts[0].names[1] + parts[1].names[0],)),), size)


# The links that say something only together, each with its own objects.
PAIRED: dict[tuple[str, str], Callable[[Reading, Phrases, Phrases, Phrases], None]] = {
    ("by", "through"): _extended_by,
    ("bisected at", "by"): _bisected_there,
    ("is", "apart"): _so_far_apart,
    ("is", "away from"): _at_a_distance,
    ("makes angle", "against"): _at_an_angle,
    ("same side", "as"): partial(_beside_another, "same side"),
    ("opposite sides", "as"): partial(_beside_another, "opposite sides"),
    ("is", "as far from"): dividing.as_far,
    ("is", "of the way from"): dividing.part_way,
}
