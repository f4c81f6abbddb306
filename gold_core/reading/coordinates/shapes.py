"""Polygons: their vertices, and the conditions that make one a rectangle or a rhombus."""

import cmath
from collections.abc import Sequence

from gold_core.algebra.expressions import (
    add,
    constant,
    multiply,
    number,
    quantities,
    square,
    subtract,
)
from gold_core.problem.coordinates import measure
from gold_core.problem.figure import Names
from gold_core.reading.coordinates.scene import Ref, Scene, need

SIDES = {"triangle": 3, "pentagon": 5, "hexagon": 6, "polygon": 0}
SIDES |= dict.fromkeys(["quadrilateral", "trapezium", "kite"], 4)
PARALLELOGRAMS = ("parallelogram", "rectangle", "rhombus", "square")
SIDES |= dict.fromkeys(PARALLELOGRAMS, 4)


def polygon(scene: Scene, shape: str, vertices: Sequence[str] = ()) -> Ref:
    """A polygon of some shape. The one that has these vertices already is the same."""
    points = tuple(map(scene.find, vertices))
    for name, corners in scene.corners.items():
        if name not in scene.aliases and tuple(map(scene.find, corners)) == points:
            shaped(scene, found := Ref("polygon", name), shape)
            return found
    found = scene.new("polygon")
    if points:
        need(len(set(points)) == len(points) > 2)
        scene.corners[found.name] = points
    shaped(scene, found, shape)
    return found


def shaped(scene: Scene, thing: Ref, shape: str) -> None:
    """State that a polygon has a shape."""
    name = scene.find(thing.name)
    if shape != "polygon":
        scene.shapes[name] = shape
    if name not in scene.corners and SIDES[shape]:
        scene.corners[name] = tuple(scene.new("point").name for _ in range(SIDES[shape]))
    need(not SIDES[shape] or len(scene.corners[name]) == SIDES[shape])
    if shape in PARALLELOGRAMS:
        a, b, c, d = scene.vertices(thing)
        scene.state("parallelogram", a, b, c, d)
        if shape in ("rectangle", "square"):
            scene.state("perpendicular", scene.join(a, b), scene.join(b, c))
        if shape in ("rhombus", "square"):
            scene.state("equal", measure("length", a, b), measure("length", b, c))


def same_polygon(scene: Scene, one: Ref, other: Ref) -> None:
    """Take two polygons to be the same, vertex for vertex."""
    known = [thing for thing in (one, other) if scene.find(thing.name) in scene.corners]
    if known[1:]:
        need(len(scene.vertices(one)) == len(scene.vertices(other)))
        for pair in zip(scene.vertices(one), scene.vertices(other), strict=True):
            scene.merge(*pair)
    corners = scene.vertices(known[0]) if known else None
    shape = scene.shapes.get(scene.find(other.name)) or scene.shapes.get(scene.find(one.name))
    scene.merge(one.name, other.name)
    if corners:
        scene.corners[scene.find(one.name)] = corners
    if shape:
        scene.shapes[scene.find(one.name)] = shape


def set_vertices(scene: Scene, thing: Ref, points: Names, order: str = "") -> None:
    """State that some points are a polygon's vertices: all, `consecutive` or `opposite`."""
    name = scene.find(thing.name)
    if name not in scene.corners:
        need(len(points) > 2)
        scene.corners[name] = points
        return
    corners, shape = scene.vertices(thing), scene.shapes.get(name, "")
    points = tuple(map(scene.find, points))
    if set(points) <= set(corners):
        return
    open_corners = [corner for corner in corners if not scene.said("at", corner)]
    if order == "opposite":
        need(len(points) == 2 and len(open_corners) == len(corners) == 4)
        corners = corners[::2]
    elif len(open_corners) < len(corners) and len(points) == len(open_corners):
        corners = tuple(open_corners)
    elif all(corner[0] == "#" for corner in corners):
        need(len(open_corners) == len(corners))
        points = points if order else _in_order(scene, points, shape)
    else:
        need(len(points) == len(corners))
    need(len(points) <= len(corners))
    for pair in zip(corners, points, strict=False):
        scene.merge(*pair)


def _given_positions(scene: Scene, points: Names) -> dict[str, complex]:
    values = {point: [constant(part) for part in scene.coordinates(point)] for point in points}
    return {p: complex(x, y) for p, (x, y) in values.items() if x is not None and y is not None}


def sides_by_length(scene: Scene, thing: Ref) -> list[Ref]:
    """The sides of a polygon whose vertices are given, the shortest first."""
    need(len(at := _given_positions(scene, scene.vertices(thing))) == len(scene.vertices(thing)))
    ordered = sorted(sides(scene, thing), key=lambda side: abs(at[side[0]] - at[side[1]]))
    return [scene.join(*side, "segment") for side in ordered]


def _in_order(scene: Scene, points: Names, shape: str) -> Names:
    """Vertices that were listed in no stated order, as they stand round the polygon."""
    at = _given_positions(scene, points)
    if SIDES.get(shape) == 3:
        return points
    if len(at) == len(points) == 4 and shape != "quadrilateral":
        middle = sum(at.values()) / 4
        ring = sorted(points, key=lambda p: cmath.phase((at[p] - middle) or 1))
        is_listed_round = abs(ring.index(points[0]) - ring.index(points[2])) == 2
        return points if is_listed_round else tuple(ring)
    if len(at) == len(points) == 3 and shape in ("rectangle", "square"):
        a, b, c = sorted(points, key=lambda p: sum(abs(at[p] - z) for z in at.values()))
        return b, a, c
    if len(points) < SIDES.get(shape, 0):
        need(len(points) == 1 or all(point[0] != "#" for point in points))
        scene.assume("The vertices are taken in the order in which they are given.")
    return points


def unplaced_vertex(scene: Scene, thing: Ref) -> str:
    """The one vertex whose coordinates were not given."""
    found = [corner for corner in scene.vertices(thing) if not scene.said("at", corner)]
    need(len(found) == 1)
    return found[0]


def sides(scene: Scene, thing: Ref) -> list[tuple[str, str]]:
    """The ends of each side."""
    corners = scene.vertices(thing)
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def settle_triangles(scene: Scene) -> None:
    """State that a triangle is right or isosceles somewhere, unless the question says where."""
    for sort, names in scene.triangles:
        a, b, c = corners = tuple(map(scene.find, names))
        told = [
            {end for line in cond.names for t in scene.said("through", line) for end in t.names[1:]}
            | {name for quantity in quantities(*cond.amounts) for name in quantity.names}
            for cond in scene.conditions
            if cond.predicate in ("equal", "perpendicular")
            and all(q.kind != "area" for q in quantities(*cond.amounts))
            and (sort == "isosceles") == any(q.kind == "length" for q in quantities(*cond.amounts))
        ]
        if set(corners) not in told:
            p, q, r = (square(measure("length", *ends)) for ends in ((a, b), (b, c), (c, a)))
            turns = ((p, q, r), (q, r, p), (r, p, q))
            gaps = [
                subtract(add(u, v), w) if sort == "right" else subtract(u, v) for u, v, w in turns
            ]
            scene.state("equal", multiply(*gaps), number(0))
