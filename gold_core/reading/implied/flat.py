"""A flat figure's faces, and the solid that it may stand for. Positions are complex numbers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

import shapely

from gold_core.diagram import Diagram, Link, Target
from gold_core.diagram.solids import SolidKind

Side = tuple[complex, complex]
Polygon = list[complex]

SQUARE = 0.1  # the cosine of a corner that is drawn as a right angle, at most
_NEAR = 0.025  # of the figure's size


class Span(NamedTuple):
    """A measure that runs in the direction `way`, from level with `start` to level with `end`.

    It may be a sum, as `length + height`. An empty one is a length that has no name.
    """

    measure: str
    start: complex
    end: complex
    way: complex = 0


class Implied(NamedTuple):
    """The solid that a figure stands for. One that `is_open` lacks a face."""

    kind: SolidKind
    spans: list[Span]
    is_open: bool = False
    doubt: str = ""


@dataclass
class Flat:
    """A diagram's plane figure."""

    diagram: Diagram

    @cached_property
    def at(self) -> dict[str, complex]:
        return {point: complex(*position) for point, position in self.diagram.positions.items()}

    @cached_property
    def lines(self) -> list[list[complex]]:
        """Each line's points, in order."""
        runs = (self.diagram.points_on(line) for line in self.diagram.lines)
        return [[self.at[point] for point in run] for run in runs if len(run) > 1]

    @cached_property
    def near(self) -> float:
        """How far apart two positions may be drawn and still be meant as one."""
        return _NEAR * max(self.diagram.width, self.diagram.height)

    @cached_property
    def joined(self) -> dict[complex, set[complex]]:
        """For each point, the others that share a line with it."""
        found = defaultdict(set)
        for one, other in (pair for line in self.lines for pair in combinations(line, 2)):
            found[one].add(other)
            found[other].add(one)
        return found

    @cached_property
    def faces(self) -> list[Polygon]:
        """The corners of each region that the lines close, all running the same way round."""
        pieces = [
            [(z.real, z.imag) for z in ends] for line in self.lines for ends in pairwise(line)
        ]
        web = shapely.union_all([shapely.LineString(piece) for piece in pieces])
        regions = shapely.get_parts(shapely.polygonize(shapely.get_parts(web)))
        rims = (region.exterior.coords for region in regions if region.area > self.near**2)
        faces = (_corners([complex(*xy) for xy in rim][:-1]) for rim in rims)
        return [face for face in faces if len(face) > 2]

    @cached_property
    def rectangles(self) -> list[Polygon]:
        return [face for face in self.faces if len(face) == 4 and all(are_square(face))]

    def is_same(self, side: Side, other: Side) -> bool:
        """Whether two sides have the same ends, either way round."""
        offs = (max(abs(side[0] - a), abs(side[1] - b)) for a, b in (other, other[::-1]))
        return min(offs) < self.near

    def measure_at(self, spans: list[Span], a: complex, b: complex) -> str:
        """What a segment measures: that of the nearest span which is parallel and level with it."""
        matches = []
        for span in spans:
            way = span.way or unit(span.end - span.start)
            for start, end in ((a, b), (b, a)) if abs((unit(b - a) / way).imag) < SQUARE else ():
                offs = start - span.start, end - span.end
                if all(abs((off / way).real) < self.near for off in offs):
                    matches.append((sum(map(abs, offs)), span.measure))
        return min(matches, default=(0, ""))[1]

    def measure_of(self, spans: list[Span], link: Link) -> tuple[str, float]:
        """What a label measures, and how surely: several of its readings may mean the same."""

        def named(target: Target) -> str:
            ends = [self.at[point] for point in target.points]
            return self.measure_at(spans, *ends) if target.kind == "segment" else ""

        measure = named(link.target)
        alike = sum(one.confidence for one in link.candidates if named(one.target) == measure)
        return measure, min(max(link.confidence, alike), 1)


def unit(vector: complex) -> complex:
    return vector / (abs(vector) or 1)


def sides(corners: Polygon) -> list[Side]:
    return list(pairwise([*corners, corners[0]]))


def middle(corners: Polygon | Side) -> complex:
    return sum(corners) / len(corners)


def are_square(corners: Polygon) -> Iterator[bool]:
    """For each corner, whether it is drawn as a right angle."""
    for n, corner in enumerate(corners):
        arms = corners[n - 1] - corner, corners[(n + 1) % len(corners)] - corner
        yield abs((unit(arms[0]) / unit(arms[1])).real) < SQUARE


def _corners(rim: Polygon) -> Polygon:
    """The points at which a rim turns."""
    ways = [unit(end - start) for start, end in sides(rim)]
    return [at for n, at in enumerate(rim) if abs(ways[n] - ways[n - 1]) > 2 * SQUARE]
