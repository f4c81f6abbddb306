"""The table of verbs and adjectives."""

from collections.abc import Callable
from itertools import combinations

from gold_core.algebra.expressions import number
from gold_core.reading.coordinates.nouns import Complements
from gold_core.reading.coordinates.scene import Ref, Scene, need

Meaning = Callable[[Scene, Ref, Complements], None]
RELATIONS: dict[str, tuple[tuple[str, ...], Meaning]] = {}  # `-` stands for a direct object

ZERO = number(0)


def enter_relation(name: str, prepositions: str = "") -> Callable[[Meaning], Meaning]:
    def enter(meaning: Meaning) -> Meaning:
        RELATIONS[name] = (tuple(prepositions.split()), meaning)
        return meaning

    return enter


def paired(subject: Ref, given: Complements) -> list[tuple[Ref, Ref]]:
    """Each subject with each object; or with its own one, or with the other subjects."""
    if not given.things:
        need(subject.each[1:])
        return list(combinations(subject.each, 2))
    if given.takes("respectively"):
        need(len(subject.each) == len(given.things))
        return list(zip(subject.each, given.things, strict=True))
    return [(one, other) for one in subject.each for other in given.things]


def gap_of(scene: Scene, kind: str) -> Ref | None:
    """What `where` or `in what ratio` stands for. Only one verb may take it."""
    gap = scene.gap if scene.gap and scene.gap.each[0].kind == kind else None
    scene.gap = None if gap else scene.gap
    return gap
