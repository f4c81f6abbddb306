"""The shapes that a drawing shows, each with the faces that it covers."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

import shapely

from gold_core.problem import polygons as poly
from gold_core.problem.boundaries import as_polygon, boundary
from gold_core.problem.faces import Edge, Face, find_faces
from gold_core.problem.figure import Circle, Figure, Names
from gold_core.problem.polygons import POLYGON_SIDES

_SKEW = 5.0  # degrees by which a drawn angle may miss
_UNEVEN = 0.1  # by which share drawn sides that are equal may differ
_ARC_SLACK = 35.0  # degrees by which an arc, as it is read, may miss its end
_APART = 0.01  # of the figure's size: half of the least gap between shapes
_SWEEPS = {"semicircle": 180, "quadrant": 90}


class Piece(NamedTuple):
    """A `polygon`, `circle` or `sector`, named as a `Referent` is, or a `region` of faces."""

    kind: str
    names: Names
    faces: frozenset[int]
    shape: shapely.Geometry

    @property
    def area(self) -> float:
        """Its area as drawn."""
        return float(self.shape.area)

    def holds(self, other: "Piece") -> bool:
        """Whether another piece lies inside it."""
        return bool(self.shape.intersection(other.shape).area > 0.9 * other.area)


class Drawing:
    """A figure's faces and shapes. Points are added to the figure where its strokes cross."""

    def __init__(self, figure: Figure) -> None:
        self.faces: list[Face] = find_faces(figure)
        self.figure = figure.copy()
        self._polygons = cache(self._find_polygons)

    def region(self, faces: Iterable[int]) -> Piece:
        """The piece that some faces make."""
        chosen = frozenset(faces)
        shape = shapely.union_all([self.faces[n].shape.buffer(0.01) for n in chosen])
        return Piece("region", (), chosen, shape)

    def parts_of(self, piece: Piece) -> list[Piece]:
        """The parts of a region that share no edge."""
        groups: list[set[int]] = []
        for n in sorted(piece.faces):
            across = {edge.reversed() for edge in self.faces[n].edges}
            beside = [g for g in groups if any(across & set(self.faces[m].edges) for m in g)]
            groups = [g for g in groups if g not in beside] + [{n}.union(*beside)]
        return [self.region(group) for group in groups]

    @cached_property
    def is_in_pieces(self) -> bool:
        """Whether the drawing has shapes that stand apart."""
        size = self.figure.extent()[1]
        return isinstance(
            shapely.union_all([face.shape.buffer(_APART * size) for face in self.faces]),
            shapely.MultiPolygon,
        )

    def apart_from(self, place: complex) -> list[Piece]:
        """Each face but the one that holds a place."""
        spot = shapely.Point(place.real, place.imag)
        return [self.region([n]) for n, f in enumerate(self.faces) if not f.shape.contains(spot)]

    def is_undivided(self, piece: Piece) -> bool:
        """Whether no solid line parts a piece."""
        edges = {edge for n in piece.faces for edge in self.faces[n].edges}
        dashed = [set(stroke.points) for stroke in self.figure.strokes if stroke.dashed]
        inner = [edge for edge in edges if edge.reversed() in edges]
        return all(not e.circle and any(set(e[:2]) <= run for run in dashed) for e in inner)

    def outer_edges(self, piece: Piece) -> set[Edge]:
        """The edges that bound a piece."""
        edges = {edge for n in piece.faces for edge in self.faces[n].edges}
        return {edge for edge in edges if edge.reversed() not in edges}

    def is_outlined(self, piece: Piece) -> bool:
        """Whether no dashed line bounds a piece."""
        dashed = [set(stroke.points) for stroke in self.figure.strokes if stroke.dashed]
        outer = (set(e[:2]) for e in self.outer_edges(piece) if not e.circle)
        return not any(ends <= run for ends in outer for run in dashed)

    def polygon(self, names: Names) -> Piece:
        """A polygon of the figure."""
        return self._piece("polygon", poly.standard(names), [self.figure.at[p] for p in names])

    def outline(self, piece: Piece) -> Piece | None:
        """The one polygon, circle or sector that a region is."""
        loops = boundary(self.figure, [self.faces[n] for n in piece.faces])
        if len(loops) == 1 and (corners := as_polygon(loops[0])):
            return self.polygon(corners)
        rounds = (*self.shapes("circle"), *self.shapes("sector"), *self.shapes("semicircle"))
        return next((one for one in rounds if one.faces == piece.faces), None)

    def shapes(self, noun: str, kinds: Iterable[str] = (), slack: float = 1) -> list[Piece]:
        """The pieces that look as a noun and its adjectives say, the largest first.

        They may miss that look by `slack` times as much as a careful drawing would.
        """
        if noun == "circle":
            circles = list(self.figure.circles.values())
            found = [self._disc(c) for c in [c for c in circles if _is_whole(c)] or circles]
        elif noun in ("sector", *_SWEEPS):
            found = self._sectors_like(noun, slack)
        elif noun == "ring":
            found = list(self._rings())
        else:
            found = self._polygons_like(noun, [word for word in kinds if word in _LOOKS], slack)
        return sorted(found, key=lambda piece: -piece.area)

    def _polygons_like(self, noun: str, kinds: list[str], slack: float) -> list[Piece]:
        figure = self.figure
        found = self._polygons(POLYGON_SIDES.get(noun, 0))
        for word in (noun, *kinds):
            found = [p for p in found if word not in _LOOKS or _LOOKS[word](figure, p, slack)]
        if narrower := _NARROWER.get(noun):  # `the rectangle` is no square, if there is a choice
            found = [p for p in found if not _LOOKS[narrower](figure, p, 1)] or found
        return [self.polygon(names) for names in found]

    def _find_polygons(self, size: int) -> list[Names]:
        if size in (3, 4):
            return poly.polygons(self.figure, size)
        everything = self.parts_of(self.region(range(len(self.faces))))
        groups = [[face] for face in self.faces] + [
            [self.faces[n] for n in part.faces] for part in everything
        ]
        loops = (as_polygon(loop) for group in groups for loop in boundary(self.figure, group))
        found = [*loops, *(poly.equiangular_polygons(self.figure, size) if size else ())]
        return list(dict.fromkeys(poly.standard(p) for p in found if p and size in (0, len(p))))

    def _sectors_like(self, noun: str, slack: float) -> list[Piece]:
        """Arcs that are drawn alone come before the parts into which radii cut a circle."""
        for arcs in (self._lone_arcs, self._cut_arcs):
            sweeps = {arc: self._sweep(arc) for arc in arcs}
            if noun in _SWEEPS:
                found = [a for a in arcs if abs(sweeps[a] - _SWEEPS[noun]) < 2 * _SKEW * slack]
            else:
                found = [a for a in arcs if sweeps[a] < 180 - _SKEW] or list(arcs)
            if found:
                return [self._sector(arc) for arc in found]
        return []

    @cached_property
    def _lone_arcs(self) -> list[Names]:
        arcs = []
        for circle in self.figure.circles.values():
            for start, sweep in circle.drawn:
                ends = [self._rim_point(circle, bearing) for bearing in (start, start + sweep)]
                arcs += [(circle.name, *ends)] if all(ends) and ends[0] != ends[1] else []
        return arcs

    @cached_property
    def _cut_arcs(self) -> list[Names]:
        figure, arcs = self.figure, []
        for circle in figure.circles.values():
            tips = [p for p in figure.around(circle) if figure.line_through(circle.centre, p)]
            pairs = list(pairwise(tips + tips[:1])) if tips[1:] else []
            for a, b in combinations(figure.around(circle), 2):
                is_across = figure.opening(a, circle.centre, b) > 180 - _SKEW
                is_across = is_across or figure.between(a, circle.centre, b)
                pairs += [(a, b), (b, a)] if is_across and figure.line_through(a, b) else []
            arcs += [(circle.name, *pair) for pair in dict.fromkeys(pairs)]
        return [arc for arc in arcs if self._sector(arc).faces]

    def _rim_point(self, circle: Circle, bearing: float) -> str:
        def gap(point: str) -> float:
            return abs((self.figure.bearing(circle.centre, point) - bearing + 180) % 360 - 180)

        return min((p for p in circle.rim if gap(p) < _ARC_SLACK), key=gap, default="")

    def _rings(self) -> Iterator[Piece]:
        for outer, inner in combinations(self.shapes("circle"), 2):
            centres = {self.figure.circles[disc.names[0]].centre for disc in (outer, inner)}
            if len(centres) == 1:
                shape = outer.shape.difference(inner.shape)
                yield Piece("ring", outer.names + inner.names, outer.faces - inner.faces, shape)

    def _sweep(self, arc: Names) -> float:
        return self.figure.sweep(arc[1], self.figure.circles[arc[0]].centre, arc[2])

    def _disc(self, circle: Circle) -> Piece:
        return self._piece("circle", (circle.name,), self._rim(circle, 0, 360))

    def _sector(self, arc: Names) -> Piece:
        circle = self.figure.circles[arc[0]]
        rim = self._rim(circle, self.figure.bearing(circle.centre, arc[1]), self._sweep(arc))
        return self._piece("sector", arc, [self.figure.at[circle.centre], *rim])

    def _rim(self, circle: Circle, start: float, sweep: float) -> list[complex]:
        turns = (math.radians(start + sweep * n / 32) for n in range(33))
        return [self.figure.at[circle.centre] + cmath.rect(circle.radius, turn) for turn in turns]

    def _piece(self, kind: str, names: Names, corners: list[complex]) -> Piece:
        """A piece has no faces unless they fill it."""
        shape = shapely.make_valid(shapely.Polygon([(z.real, z.imag) for z in corners]))
        inside = [n for n, spot in enumerate(self._spots) if shape.contains(spot)]
        is_filled = math.isclose(
            sum(self.faces[n].shape.area for n in inside), shape.area, rel_tol=0.1
        )
        return Piece(kind, names, frozenset(inside if is_filled else ()), shape)

    @cached_property
    def _spots(self) -> list[shapely.Point]:
        """A place deep inside each face."""
        circles = (shapely.maximum_inscribed_circle(face.shape.buffer(0)) for face in self.faces)
        return [shapely.get_point(radius, 0) for radius in circles]


def _is_whole(circle: Circle) -> bool:
    return sum(sweep for _, sweep in circle.drawn or [(0, 360)]) > 200


def _parallel_pairs(figure: Figure, polygon: Names, slack: float) -> int:
    a, b, c, d = polygon
    return sum(figure.slant(*pair) < _SKEW * slack for pair in (((a, b), (c, d)), ((b, c), (a, d))))


def _right_angles(figure: Figure, polygon: Names, slack: float) -> int:
    return sum(abs(angle - 90) < _SKEW * slack for angle in poly.drawn_angles(figure, polygon))


def _equal_pairs(figure: Figure, polygon: Names, slack: float) -> int:
    lengths = [figure.distance(*side) for side in poly.sides(polygon)]
    return sum(math.isclose(*pair, rel_tol=_UNEVEN * slack) for pair in combinations(lengths, 2))


def _is_regular(figure: Figure, polygon: Names, slack: float) -> bool:
    return poly.irregularity(figure, polygon) < 1.2 * _UNEVEN * slack


_LOOKS: dict[str, Callable[[Figure, Names, float], bool]] = {
    "square": _is_regular,
    "regular": _is_regular,
    "equilateral": _is_regular,
    "rectangle": lambda *look: _right_angles(*look) == 4,
    "parallelogram": lambda *look: _parallel_pairs(*look) == 2,
    "trapezoid": lambda *look: _parallel_pairs(*look) == 1,
    "rhombus": lambda *look: _equal_pairs(*look) == 6,
    "kite": lambda *look: _equal_pairs(*look) > 1 and not _parallel_pairs(*look),
    "right": lambda *look: _right_angles(*look) > 0,
    "isosceles": lambda *look: _equal_pairs(*look) > 0,
}
_NARROWER = {"rectangle": "square", "parallelogram": "rectangle", "rhombus": "square"}
