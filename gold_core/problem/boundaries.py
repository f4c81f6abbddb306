"""The area and the perimeter inside a boundary, as sums of polygons, sectors and circles."""

from collections import Counter
from collections.abc import Iterable

from gold_core.algebra.expressions import Expr, Quantity, add, subtract
from gold_core.problem.faces import Edge, Face, find_faces
from gold_core.problem.facts import area, length, perimeter
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import corners, drawn_area, standard

Loop = list[Edge]


def boundary(figure: Figure, faces: Iterable[Face]) -> list[Loop]:
    """The loops round some faces, each straight side and each arc being one edge."""
    edges = {edge for face in faces for edge in face.edges}
    edges = {edge for edge in edges if edge.reversed() not in edges}
    loops = []
    for (name, turn), count in sorted(Counter((e.circle, e.turn) for e in edges).items()):
        if name and count >= len(figure.circles[name].rim):
            loops.append([Edge(name, name, name, turn)])
            edges = {edge for edge in edges if (edge.circle, edge.turn) != (name, turn)}
    while edges:
        loop = [min(edges)]
        edges.remove(loop[0])
        while onward := sorted(edge for edge in edges if edge.start == loop[-1].end):
            if loop[-1].end == loop[0].start:
                break
            loop.append(max(onward, key=lambda edge: _continues(figure, loop[-1], edge)))
            edges.remove(loop[-1])
        loops.append(_merged(figure, loop))
    return loops


def _continues(figure: Figure, edge: Edge, onward: Edge) -> bool:
    if edge.circle or onward.circle:
        return edge[2:] == onward[2:]
    return figure.between(edge.start, edge.end, onward.end)


def _merged(figure: Figure, loop: Loop) -> Loop:
    for n, edge in enumerate(loop):
        if len(loop) > 2 and _continues(figure, loop[n - 1], edge):
            rest = (loop[n + 1 :] + loop[:n])[:-1]
            return _merged(figure, [edge._replace(start=loop[n - 1].start), *rest])
    return loop


def as_polygon(loop: Loop) -> Names:
    """The corners of a loop that has no arc; none if it has one."""
    return () if any(edge.circle for edge in loop) else tuple(edge.start for edge in loop)


def outlines_and_faces(figure: Figure) -> list[Names]:
    """The polygons that bound each face, and the figure as a whole, when circles are left out."""
    bare = figure.copy()
    bare.circles = {}
    faces = find_faces(bare)
    loops = [
        loop for group in (faces, *([face] for face in faces)) for loop in boundary(bare, group)
    ]
    polygons = dict.fromkeys(standard(as_polygon(loop)) for loop in loops if len(loop) > 2)
    return [polygon for polygon in polygons if figure.at.keys() >= set(polygon)]


def _arc(kind: str, edge: Edge) -> Quantity:
    return Quantity(kind, (edge.circle, *(edge.start, edge.end)[:: edge.turn]))


def length_of(edge: Edge) -> Quantity:
    """The length of a straight edge or an arc."""
    return _arc("arc length", edge) if edge.circle else length(edge.start, edge.end)


def perimeter_of(loops: list[Loop]) -> Expr:
    """The length of a boundary."""
    terms: list[Expr] = []
    for loop in loops:
        if polygon := as_polygon(loop):
            terms.append(perimeter(polygon))
        elif len(loop) == 1:
            terms.append(Quantity("circumference", (loop[0].circle,)))
        else:
            terms += map(length_of, loop)
    return add(*terms)


def area_of(figure: Figure, loops: list[Loop]) -> Expr:
    """The area inside a boundary."""
    terms = [term for loop in loops for term in _signed_areas(figure, loop)]
    total = add(*(quantity for sign, quantity in terms if sign > 0))
    for sign, quantity in terms:
        total = subtract(total, quantity) if sign < 0 else total
    return total


def _signed_areas(figure: Figure, loop: Loop) -> list[tuple[float, Quantity]]:
    if len(loop) == 1:
        return [(loop[0].turn, Quantity("circle area", (loop[0].circle,)))]
    terms: list[tuple[float, Quantity]] = []
    polygon: Names = ()
    for n, edge in enumerate(loop):
        polygon += (edge.start,)
        if edge.circle:
            centre = figure.circles[edge.circle].centre
            is_sector = figure.collinear(edge.start, edge.end, centre) or (
                centre in figure.line_through(*loop[n - 1][:2]) and not loop[n - 1].circle
            )
            polygon += (centre,) * is_sector
            terms.append((edge.turn, _arc("sector area" if is_sector else "segment area", edge)))
    if polygon := _without_spikes(figure, polygon):
        terms.insert(0, (drawn_area(figure, polygon), area(polygon)))
    return terms


def _without_spikes(figure: Figure, polygon: Names) -> Names:
    if len(polygon) < 3:
        return ()
    for n, (a, vertex, b) in enumerate(corners(polygon)):
        if len({a, vertex, b}) < 3 or figure.collinear(a, vertex, b):
            return _without_spikes(figure, polygon[:n] + polygon[n + 1 :])
    return polygon
