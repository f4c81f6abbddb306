"""The faces into which a figure's strokes and arcs cut the plane."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, islice, pairwise, product
from typing import NamedTuple

import shapely

from gold_core.problem.figure import Circle, Figure, Names

_CLEARANCE = 0.04  # of the figure's size: a crossing nearer than this to a point is that point
_MAX_CROSSINGS = 30
_LOOK_AHEAD = 16.0  # degrees along an arc at which its direction is taken, to part it from others
_TOUCHING = 6.0  # degrees between two circles' radii to a point where they only touch
_GRAZING = 0.04  # of the smaller radius: circles that miss or overlap by less than this touch


class Edge(NamedTuple):
    """A straight piece, or an arc with `turn` 1 (clockwise) or -1. A rim ends at its start."""

    start: str
    end: str
    circle: str = ""
    turn: int = 0

    def reversed(self) -> "Edge":
        """The same edge, the other way."""
        return Edge(self.end, self.start, self.circle, -self.turn)


class Face(NamedTuple):
    """A bounded face: its edges, with the inside on their right, and its shape as drawn."""

    edges: tuple[Edge, ...]
    shape: shapely.Geometry


def find_faces(figure: Figure) -> list[Face]:
    """The faces of a figure. Points are added to it where strokes cross without one.

    A figure that lacks very many such points is not worth the work, and gets no faces.
    """
    if len(crossings := list(islice(_crossings(figure), _MAX_CROSSINGS + 1))) > _MAX_CROSSINGS:
        return []
    for crossing in crossings:
        _add_crossing(figure, *crossing)
    cycles = [(cycle, _ring(figure, cycle)) for cycle in _cycles(figure, edges_of(figure))]
    shapes = [
        (c, shapely.make_valid(shapely.Polygon(ring)), _area(ring))
        for c, ring in cycles
        if len(ring) > 3
    ]
    faces = [Face(cycle, shape) for cycle, shape, area in shapes if area > 1]
    faces.sort(key=lambda face: face.shape.area)
    for cycle, hole, area in sorted(shapes, key=lambda found: found[2]):
        inside = hole.representative_point()
        for n, face in enumerate(faces if area < -1 else ()):
            if face.shape.area > 1.02 * hole.area and face.shape.contains(inside):
                faces[n] = Face(face.edges + cycle, face.shape.difference(hole))
                break
    return faces


def sweep_of(figure: Figure, edge: Edge) -> float:
    """The degrees of an arc as drawn."""
    if edge.start == edge.end:
        return 360.0
    ends = (edge.start, edge.end)[:: edge.turn]
    return figure.sweep(ends[0], figure.circles[edge.circle].centre, ends[1])


def _runs(figure: Figure) -> list[Names]:
    """The points of each stroke, with those that were put on it later."""
    ends = ((stroke.points[0], stroke.points[-1]) for stroke in figure.strokes)
    return [(a, *figure.inner_points(a, b), b) for a, b in ends]


def _crossings(figure: Figure) -> Iterator[tuple[complex, Names | Circle, Names | Circle]]:
    """Where strokes and drawn arcs cross or touch, and the figure has no point for it."""
    clearance, runs = _CLEARANCE * figure.extent()[1], _runs(figure)

    def is_inside(run: Names, position: complex) -> bool:
        a, b = figure.at[run[0]], figure.at[run[-1]]
        return max(abs(position - a), abs(position - b)) < abs(b - a) - clearance

    for one, other in combinations(runs, 2):
        position = figure.crossing((one[0], one[-1]), (other[0], other[-1]))
        if position is None or figure.meet(one, other):
            continue
        if is_inside(one, position) and is_inside(other, position):
            yield position, one, other
    for run, circle in product(runs, figure.circles.values()):
        for position in _cuts(figure, run, circle):
            is_new = all(abs(at - position) > 3 * clearance for at in figure.at.values())
            if is_inside(run, position) and is_new:
                yield position, run, circle
    for first, second in combinations(figure.circles.values(), 2):
        places = _meetings(figure, first, second)
        for point in set(first.rim) & set(second.rim):
            is_contact = figure.slant((first.centre, point), (second.centre, point)) < _TOUCHING
            places.sort(key=lambda place: abs(place - figure.at[point]))
            places = [] if is_contact else places[1:]
        yield from ((position, first, second) for position in places)


def _meetings(figure: Figure, one: Circle, other: Circle) -> list[complex]:
    """Where the drawn parts of two circles touch or cross."""
    small, large = sorted((one, other), key=lambda circle: circle.radius)
    centre = figure.at[large.centre]
    apart, bearing = cmath.polar(figure.at[small.centre] - centre)
    depth = min(large.radius + small.radius - apart, apart - large.radius + small.radius)
    if depth < -_GRAZING * small.radius or apart < _CLEARANCE * large.radius:
        return []
    turns = [0.0]
    if depth > _GRAZING * small.radius:
        cosine = (large.radius**2 + apart**2 - small.radius**2) / (2 * large.radius * apart)
        turns = [math.acos(cosine), -math.acos(cosine)]
    places = [centre + cmath.rect(large.radius, bearing + turn) for turn in turns]
    return [
        place for place in places if _reaches(figure, one, place) & _reaches(figure, other, place)
    ]


def _reaches(figure: Figure, circle: Circle, position: complex) -> bool:
    return _covers(circle, math.degrees(cmath.phase(position - figure.at[circle.centre])))


def _cuts(figure: Figure, run: Names, circle: Circle) -> list[complex]:
    """Where a line passes well through a drawn arc, unless it has both its points there."""
    centre, foot = figure.at[circle.centre], figure.foot(circle.centre, run[0], run[-1])
    depth = abs(foot - centre) / circle.radius
    if depth > 0.9 or len(set(run) & set(circle.rim)) > 1:
        return []
    bearing = math.radians(figure.bearing(run[0], run[-1]))
    half_chord = cmath.rect(circle.radius * math.sqrt(1 - depth**2), bearing)
    cuts = foot + half_chord, foot - half_chord
    return [cut for cut in cuts if _reaches(figure, circle, cut)]


def _add_crossing(figure: Figure, position: complex, *paths: Names | Circle) -> None:
    name = min(figure.at, key=lambda point: abs(figure.at[point] - position))
    if abs(figure.at[name] - position) > _CLEARANCE * figure.extent()[1]:
        name = figure.spare_name()
        figure.at[name] = position
        figure.unlabelled |= {name}
    for path in paths:
        if isinstance(path, Circle):
            figure.put_on_circle(path.name, name)
        else:
            figure.join(*path, name)


def edges_of(figure: Figure) -> set[Edge]:
    """What is drawn between neighbouring points, both ways round."""
    edges = {Edge(a, b) for run in _runs(figure) for a, b in pairwise(run)}
    for circle in figure.circles.values():
        rim = figure.around(circle) or [circle.name]
        arcs = (Edge(a, b, circle.name, 1) for a, b in pairwise([*rim, rim[0]]))
        edges |= {arc for arc in arcs if _is_drawn(figure, circle, arc)}
    return edges | {edge.reversed() for edge in edges}


def _is_drawn(figure: Figure, circle: Circle, arc: Edge) -> bool:
    if not circle.rim:
        return not circle.drawn
    return _covers(circle, figure.bearing(circle.centre, arc.start) + sweep_of(figure, arc) / 2)


def _covers(circle: Circle, bearing: float) -> bool:
    """Whether the drawn part of a circle reaches a bearing."""
    return any((bearing - start) % 360 <= sweep for start, sweep in circle.drawn or [(0, 360)])


def _along(figure: Figure, edge: Edge, degrees: float) -> complex:
    """The position some degrees along an arc."""
    circle = figure.circles[edge.circle]
    centre = figure.at[circle.centre]
    spoke = figure.at[edge.start] - centre if circle.rim else circle.radius
    return centre + spoke * cmath.rect(1, math.radians(degrees * edge.turn))


def spot_on(figure: Figure, edge: Edge, share: float) -> complex:
    """The position that is some share of the way along an edge."""
    if edge.circle:
        return _along(figure, edge, share * sweep_of(figure, edge))
    return figure.at[edge.start] + share * (figure.at[edge.end] - figure.at[edge.start])


def _heading(figure: Figure, edge: Edge) -> float:
    """Arcs from one point are followed equally far, so that the tighter one turns more."""
    if edge.circle:
        radius = figure.circles[edge.circle].radius
        tightest = min((c.radius for c in figure.circles_through(edge.start)), default=radius)
        ahead = min(_LOOK_AHEAD * tightest / radius, sweep_of(figure, edge) / 2)
        return cmath.phase(_along(figure, edge, ahead) - _along(figure, edge, 0))
    return cmath.phase(figure.at[edge.end] - figure.at[edge.start])


def _cycles(figure: Figure, edges: set[Edge]) -> list[tuple[Edge, ...]]:
    """Walk round each face by always taking the sharpest turn to the right."""
    leaving: dict[str, list[Edge]] = defaultdict(list)
    for edge in sorted(edges, key=lambda edge: (_heading(figure, edge), edge)):
        leaving[edge.start].append(edge)
    cycles, left = [], set(edges)
    for edge in sorted(edges):
        cycle = []
        while edge in left:
            left.remove(edge)
            cycle.append(edge)
            if edge.start != edge.end or edge.start in figure.circles[edge.circle].rim:
                onward = leaving[edge.end]
                edge = onward[onward.index(edge.reversed()) - 1]
        if cycle:
            cycles.append(tuple(cycle))
    return cycles


def _ring(figure: Figure, cycle: tuple[Edge, ...]) -> list[tuple[float, float]]:
    positions = []
    for edge in cycle:
        if edge.circle:
            positions += [_along(figure, edge, sweep_of(figure, edge) * n / 16) for n in range(16)]
        else:
            positions.append(figure.at[edge.start])
    return [(z.real, z.imag) for z in (*positions, positions[0])]


def _area(ring: list[tuple[float, float]]) -> float:
    return sum(ax * by - ay * bx for (ax, ay), (bx, by) in pairwise(ring)) / 2
