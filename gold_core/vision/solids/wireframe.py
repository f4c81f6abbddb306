"""The corners of a drawing, and which of them a straight stroke joins."""

from collections.abc import Iterator
from itertools import combinations, islice

import numpy as np
import shapely

from gold_core.vision.solids.drawing import Drawing
from gold_core.vision.solids.fits import sine

_MOST_CORNERS = 30
_MOST_STEPS = 700
_SHORTEST = 9
_STRAIGHT = 0.1


class Wireframe:
    """Corners are numbered. `joined[n]` has the corners that a stroke from corner n reaches."""

    def __init__(self, drawing: Drawing) -> None:
        diagram = drawing.diagram
        ends = {i.point for i in diagram.incidences if i.kind == "endpoint"}
        ids = [point for point in diagram.positions if point in ends][:_MOST_CORNERS]
        self.at = [drawing.at(diagram.positions[point]) for point in ids]
        self.joined: list[set[int]] = [set() for _ in ids]
        self.dashed: set[frozenset[int]] = set()
        for line in diagram.lines:
            on = [ids.index(point) for point in diagram.points_on(line) if point in ids]
            for one, other in combinations(on, 2):
                self._join(one, other)
                if line.dashed:
                    self.dashed.add(frozenset((one, other)))
        if pairs := list(combinations(range(len(ids)), 2)):
            starts, stops = np.array(self.at)[np.array(pairs).T, None]
            paths = starts + (stops - starts) * np.linspace(0.06, 0.94, 24)
            hits, is_covered = drawing.off(paths) < 2.5, drawing.covered[drawing.cells(paths)]
            is_inked = ((hits | is_covered).mean(axis=-1) > 0.95) & (hits.mean(axis=-1) > 0.7)
            for n in np.flatnonzero(is_inked):
                self._join(*pairs[n])

    def _join(self, one: int, other: int) -> None:
        if abs(self.at[one] - self.at[other]) > _SHORTEST:
            self.joined[one].add(other)
            self.joined[other].add(one)

    def near(self, position: complex, reach: float) -> int | None:
        """The corner at a position, if there is one within reach."""
        nearest = min(range(len(self.at)), key=lambda n: abs(self.at[n] - position))
        return nearest if abs(self.at[nearest] - position) <= reach else None

    def polygons(self, most: int, among: set[int] | None = None) -> list[list[int]]:
        """Closed paths that turn at each corner, the ones of few corners surely among them."""
        corners = set(range(len(self.at))) if among is None else among
        found: list[list[int]] = []
        paths = [[n] for n in sorted(corners)]
        for _ in range(most - 1):
            paths = list(islice(self._longer(paths, corners), _MOST_STEPS))
            found += [path for path in paths if self._closes(path)]
        return found

    def _edges(self) -> list[tuple[int, int]]:
        return [(n, m) for n, others in enumerate(self.joined) for m in sorted(others) if n < m]

    def common_ways(self) -> list[complex]:
        """The ways in which three or more strokes of about one length run."""
        ways, found = [self.at[m] - self.at[n] for n, m in self._edges()], list[complex]()
        for way in ways:
            alike = sum(min(abs(way - one), abs(way + one)) < 5 + 0.2 * abs(way) for one in ways)
            if alike > 2 and all(sine(way, other) > _STRAIGHT for other in found):
                found.append(way)
        return found[:4]

    def outlines(self, without: complex) -> Iterator[list[int]]:
        """The corners round each area that full strokes enclose, less those that run one way."""
        strokes = [
            shapely.LineString([(self.at[n].real, self.at[n].imag) for n in edge]).buffer(2.5, 2)
            for edge in self._edges()
            if frozenset(edge) not in self.dashed
            if sine(self.at[edge[1]] - self.at[edge[0]], without) > _STRAIGHT
        ]
        parts = shapely.get_parts(shapely.union_all(strokes))
        cells = [shapely.Polygon(hole).buffer(3, 2) for part in parts for hole in part.interiors]
        areas = [*cells, *shapely.get_parts(shapely.union_all(cells))] if cells[1:] else cells
        for area in sorted(areas, key=lambda area: -area.area)[:4]:
            near = (self.near(complex(*at), 10) for at in area.simplify(4).exterior.coords)
            path = list(dict.fromkeys(n for n in near if n is not None))
            around = zip(path[-1:] + path, path, path[1:] + path[:1], strict=False)
            yield [corner for before, corner, after in around if self._turns(before, corner, after)]

    def _longer(self, paths: list[list[int]], corners: set[int]) -> Iterator[list[int]]:
        for path in paths:
            for step in sorted(self.joined[path[-1]] & corners):
                is_new = step > path[0] and step not in path
                if is_new and (len(path) < 2 or self._turns(path[-2], path[-1], step)):
                    yield [*path, step]

    def _closes(self, path: list[int]) -> bool:
        return (
            len(path) > 2
            and path[1] < path[-1]
            and path[0] in self.joined[path[-1]]
            and self._turns(path[-2], path[-1], path[0])
            and self._turns(path[-1], path[0], path[1])
        )

    def _turns(self, before: int, corner: int, after: int) -> bool:
        at = self.at
        return sine(at[corner] - at[before], at[after] - at[corner]) > _STRAIGHT
