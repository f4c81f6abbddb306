"""Everything in a figure that a symbol could speak of."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations

import numpy as np
import shapely

from gold_core.diagram import Diagram, Target
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import bearing, cross, length, unit

_MOST_ON_A_SHAPE = 16
_MOST_RAYS = 14


@dataclass(frozen=True)
class Choice:
    """A target, with the primitives that GOLD links a symbol to and the points or rays inside."""

    target: Target
    primitives: tuple[str, ...]
    inner: tuple[str, ...] = ()


class Candidates:
    """The targets that a diagram's primitives and incidences allow: GOLD's decoding constraints."""

    def __init__(self, diagram: Diagram) -> None:
        self.diagram = diagram
        self.at = {point: np.array(position) for point, position in diagram.positions.items()}
        self.runs = {line.id: diagram.points_on(line)[:_MOST_ON_A_SHAPE] for line in diagram.lines}

    @cached_property
    def point(self) -> list[Choice]:
        """Every point."""
        return [Choice(Target(kind="point", points=(point,)), (point,)) for point in self.at]

    @cached_property
    def line(self) -> list[Choice]:
        """Every line."""
        return [Choice(Target(kind="line", shape=line), (line,)) for line in self.runs]

    @cached_property
    def circle(self) -> list[Choice]:
        """Every circle."""
        return [Choice(Target(kind="circle", shape=c.id), (c.id,)) for c in self.diagram.circles]

    @cached_property
    def segment(self) -> list[Choice]:
        """Every two points of one line."""
        return [
            self.between(run[first], run[last], tuple(run[first + 1 : last]))
            for run in self.runs.values()
            for first, last in combinations(range(len(run)), 2)
        ]

    @staticmethod
    def between(one: str, other: str, inner: tuple[str, ...] = ()) -> Choice:
        """The segment between two points, drawn or not."""
        return Choice(Target(kind="segment", points=(one, other)), (one, other), inner)

    @cached_property
    def angle(self) -> list[Choice]:
        """Every two rays of one vertex, the second clockwise from the first."""
        choices = []
        for vertex, at in self.at.items():
            rays = {
                run[index + step]: line
                for line, run in self.runs.items()
                if vertex in run
                for index in [run.index(vertex)]
                for step in (-1, 1)
                if 0 <= index + step < len(run)
            }
            turns = {arm: float(bearing(self.at[arm] - at)) for arm in list(rays)[:_MOST_RAYS]}
            for one, other in permutations(turns, 2):
                sweeps = {arm: (turn - turns[one]) % (2 * np.pi) for arm, turn in turns.items()}
                if rays[one] != rays[other] and 0 < sweeps[other] < np.pi:
                    inner = tuple(arm for arm in turns if 0 < sweeps[arm] < sweeps[other])
                    target = Target(kind="angle", points=(one, vertex, other))
                    choices.append(Choice(target, (vertex, rays[one], rays[other]), inner))
        return choices

    @cached_property
    def arc(self) -> list[Choice]:
        """Both arcs between every two points of one circle."""
        choices = []
        for circle in self.diagram.circles:
            rim = self.diagram.points_on(circle)[:_MOST_ON_A_SHAPE]
            rim.sort(key=lambda point: float(bearing(self.at[point] - (circle.x, circle.y))))
            for first, last in permutations(range(len(rim)), 2):
                inner = (rim + rim)[first + 1 : first + (last - first) % len(rim)]
                target = Target(kind="arc", points=(rim[first], rim[last]), shape=circle.id)
                choices.append(Choice(target, target.elements, tuple(inner)))
        return choices

    @cached_property
    def region(self) -> list[Choice]:
        """The faces that the lines enclose, and the outline of each group of faces."""
        edges = [
            shapely.LineString([self.at[point] for point in choice.target.points])
            for choice in self.segment
            if not choice.inner
        ]
        faces = [face for face in shapely.polygonize(edges).geoms if face.is_valid]
        names = {position: point for point, position in self.diagram.positions.items()}
        regions = {}
        for polygon in (*faces, *shapely.get_parts(shapely.union_all(faces))):
            outline = np.array(polygon.exterior.coords[:-1])
            turns = cross(*(unit(np.roll(outline, k, axis=0) - outline) for k in (1, -1)))
            corners = tuple(names.get((x, y), "") for x, y in outline[abs(turns) > 0.1].tolist())
            if all(corners) and len(set(corners)) == len(corners) > 2:
                target = Target(kind="region", points=corners)
                regions[frozenset(corners)] = Choice(target, corners[:3])
        return list(regions.values())

    def positions(self, choices: list[Choice]) -> Floats:
        """The positions (points of a target, choices, 2) of targets with as many points each."""
        places = [[self.at[point] for point in choice.target.points] for choice in choices]
        return np.array(places).transpose(1, 0, 2)

    def same(self, one: Target, other: Target) -> bool:
        """Whether two targets are one thing, however their points are chosen and ordered."""
        if one.kind != other.kind or one.shape != other.shape:
            return False
        if one.kind != "angle":
            in_order = one.kind == "arc"
            return one.points == other.points if in_order else {*one.points} == {*other.points}
        if one.points[1] != other.points[1]:
            return False
        vertex = self.at[one.points[1]]
        ours, theirs = (
            unit(np.array([self.at[arm] - vertex for arm in target.points[::2]]))
            for target in (one, other)
        )
        return bool(min(length(ours - theirs).max(), length(ours[::-1] - theirs).max()) < 0.07)
