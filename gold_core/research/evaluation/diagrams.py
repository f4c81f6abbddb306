"""Scores for read diagrams: F1 for each kind of element and relation, and "exactly right"."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import dist
from typing import Any, TypeVar

import numpy as np
from scipy.optimize import linear_sum_assignment

from gold_core.diagram import Circle, Diagram, Line, Point, Symbol, printed_names
from gold_core.research.evaluation.claims import Claim, Claims
from gold_core.vision.image.plane import overlap

Thing = TypeVar("Thing")

_NEAR = 15.0  # pixels, as in GOLD
_LEAST_IOU = 0.5


@dataclass
class DiagramScores:
    """Counts over many diagrams. For each kind: things matched, things found, and true things."""

    counts: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    diagrams: int = 0
    exact: int = 0

    def add_elements(self, found: Diagram, truth: Diagram) -> None:
        """Count points, maximal lines, circles, and symbols of the right kind and strokes."""
        for kind, ours, theirs, apart in _kinds(found, truth):
            matched = len(_matched(ours, theirs, apart))
            self.counts[kind].update(matched=matched, found=len(ours), true=len(theirs))

    def add_relations(self, found: Diagram, truth: Diagram, question: str = "") -> list[Claim]:
        """Count claims after matching points by position, and give those that differ."""
        pairs = _matched(found.points, truth.points, _points_apart)
        ours = Claims(found, {one.id: other.id for one, other in pairs})
        theirs = Claims(truth, {point.id: point.id for point in truth.points})
        differences: list[Claim] = []
        for kind, said, true in (
            ("geo2geo", ours.incidences(), theirs.incidences()),
            ("sym2geo", ours.measures_and_marks(), theirs.measures_and_marks()),
        ):
            self.counts[kind].update(matched=len(said & true), found=len(said), true=len(true))
            differences += [("extra", *claim) for claim in said - true]
            differences += [("missed", *claim) for claim in true - said]
        named = {ours.names.get(point): name for point, name in printed_names(found).items()}
        asked = set(re.findall(r"[A-Z](?![a-z])", question))
        differences += [
            ("missed", "name", name)
            for point, name in printed_names(truth).items()
            if point in truth.positions and name in asked and named.get(point) != name
        ]
        self.diagrams += 1
        self.exact += not differences
        return differences

    def percentages(self) -> dict[str, float]:
        """The F1 of each kind that occurred, and the share of diagrams exactly right."""
        scores = {
            kind: 200 * count["matched"] / (count["found"] + count["true"])
            for kind, count in self.counts.items()
            if count["found"] + count["true"]
        }
        return scores | (
            {"exactly right": 100 * self.exact / self.diagrams} if self.diagrams else {}
        )


def partners(found: Diagram, truth: Diagram) -> dict[str, str]:
    """The id of the true element that each found one matches, if any does."""
    pairs = (pair for _, *sides in _kinds(found, truth) for pair in _matched(*sides))
    return {one.id: other.id for one, other in pairs}


def _kinds(found: Diagram, truth: Diagram) -> list[tuple[str, Any, Any, Any]]:
    """For each kind of element: the found ones, the true ones, and how far two are apart."""
    return [
        ("points", found.points, truth.points, _points_apart),
        ("lines", found.lines, truth.lines, _lines_apart),
        ("circles", found.circles, truth.circles, _circles_apart),
        ("symbols", _boxed(found), _boxed(truth), _symbols_apart),
    ]


def _matched(
    found: Sequence[Thing], true: Sequence[Thing], apart: Callable[[Thing, Thing], float]
) -> list[tuple[Thing, Thing]]:
    """As many one-to-one pairs as can be made of things at most 1 apart."""
    costs = np.array([[apart(one, other) for other in true] for one in found])
    costs = np.where(costs <= 1, costs, 1e6).reshape(len(found), len(true))
    pairs = zip(*linear_sum_assignment(costs), strict=True)
    return [(found[row], true[column]) for row, column in pairs if costs[row, column] <= 1]


def _boxed(diagram: Diagram) -> list[Symbol]:
    """Arrowheads are left out, since Geometry3K has no boxes for them."""
    return [s for s in diagram.symbols if s.box and s.kind not in ("head", "head_len")]


def _points_apart(one: Point, other: Point) -> float:
    return dist((one.x, one.y), (other.x, other.y)) / _NEAR


def _lines_apart(one: Line, other: Line) -> float:
    ways = ((other.start, other.end), (other.end, other.start))
    return min(max(dist(one.start, start), dist(one.end, end)) for start, end in ways) / _NEAR


def _circles_apart(one: Circle, other: Circle) -> float:
    return max(dist((one.x, one.y), (other.x, other.y)), abs(one.radius - other.radius)) / _NEAR


def _symbols_apart(one: Symbol, other: Symbol) -> float:
    if (one.kind, one.strokes) != (other.kind, other.strokes):
        return np.inf
    return (1 - float(overlap(np.array(one.box), np.array(other.box)))) / (1 - _LEAST_IOU)
