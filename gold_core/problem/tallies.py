"""What can be counted of a shape by its name: its symmetries, and its sides, faces and the like."""

import math
from typing import NamedTuple

from gold_core.algebra.expressions import Expr, Number, Quantity, add, multiply, number, subtract
from gold_core.problem.things import Thing, attribute

LINES, ORDER = "number of lines of symmetry", "order of rotational symmetry"
PLANES, BASE = "number of planes of symmetry", "number of base sides"
SIDES, VERTICES, DIAGONALS = "number of sides", "number of vertices", "number of diagonals"
PARALLELS, RIGHT_ANGLES = "number of pairs of parallel sides", "number of right angles"
FROM_A_VERTEX, FAN = "number of diagonals from a vertex", "number of triangles from a vertex"
FACES, EDGES = "number of faces", "number of edges"
LATERAL_FACES, LATERAL_EDGES = "number of lateral faces", "number of lateral edges"
FLAT, CURVED = "number of flat faces", "number of curved surfaces"

# `-` is a count that the name leaves open, or that books disagree on.
_TABLES = {
    (SIDES, LINES, ORDER, PARALLELS, RIGHT_ANGLES): """square: 4 4 4 2 4
        rectangle: 4 2 2 2 4
        rhombus: 4 2 2 2 -
        parallelogram: 4 0 2 2 -
        kite: 4 1 1 0 -
        trapezium: 4 - 1 1 -
        isosceles trapezium: 4 1 1 1 0
        right trapezium: 4 0 1 1 2
        triangle: 3 - - 0 -
        scalene triangle: 3 0 1 0 -
        right triangle: 3 - 1 0 1
        isosceles triangle: 3 1 1 0 -
        isosceles right triangle: 3 1 1 0 1
        equilateral triangle: 3 3 3 0 0
        circle: - inf inf - -
        semicircle: - 1 1 - -
        quarter circle: - 1 1 - -
        sector: - 1 1 - -
        ellipse: - 2 2 - -""",
    (FACES, EDGES, VERTICES, PLANES, FLAT, CURVED): """cube: 6 12 8 9 6 0
        cuboid: 6 12 8 3 6 0
        tetrahedron: 4 6 4 6 4 0
        octahedron: 8 12 6 - 8 0
        dodecahedron: 12 30 20 - 12 0
        icosahedron: 20 30 12 - 20 0
        cylinder: - - 0 inf 2 1
        cone: - - 1 inf 1 1
        sphere: - 0 0 inf 0 1
        hemisphere: - - 0 inf 1 1""",
}


class Tally(NamedTuple):
    """A count, as a number or from the number of sides, and why it is so."""

    value: Expr
    reason: str


def tally(thing: str, name: str) -> Quantity:
    """One count of a thing, as an unknown."""
    return Quantity("tally", (thing, name))


def tallies_of(thing: Thing) -> dict[str, Tally]:
    """The counts that a thing's shape fixes, other than its attributes."""
    if thing.shape.endswith("polygon"):
        return _of_a_polygon(attribute(thing.name, SIDES), thing.shape != "polygon")
    if thing.shape.startswith("polygonal"):
        return _on_a_base(attribute(thing.name, BASE), thing.shape.endswith("prism"))
    reason = f"A property of {'an' if thing.shape[0] in 'aeio' else 'a'} {thing.shape}"
    found = {
        name: Tally(Number(math.inf, "∞") if count == "inf" else number(int(count)), reason)
        for names, lines in _TABLES.items()
        for shape, counts in (line.strip().split(": ") for line in lines.splitlines())
        for name, count in zip(names, counts.split(), strict=True)
        if shape == thing.shape and count != "-"
    }
    if sides := found.get(SIDES):
        diagonals = number(2 if sides.value == number(4) else 0)
        found |= _of_a_polygon(sides.value, False) | {DIAGONALS: Tally(diagonals, reason)}
    return found


def _of_a_polygon(n: Expr, is_regular: bool) -> dict[str, Tally]:
    found = {
        VERTICES: Tally(n, "A polygon has as many vertices as sides"),
        FROM_A_VERTEX: Tally(subtract(n, 3), "None goes to the vertex itself or to its neighbours"),
        FAN: Tally(subtract(n, 2), "There is one on each side that doesn't touch the vertex"),
    }
    regular = {
        LINES: Tally(n, "A regular polygon has as many lines of symmetry as sides"),
        ORDER: Tally(n, "A regular polygon fits onto itself once for each side"),
    }
    return found | regular if is_regular else found


def _on_a_base(n: Expr, is_prism: bool) -> dict[str, Tally]:
    """The planes of symmetry are those of an upright solid on a regular base."""
    lateral = {
        LATERAL_FACES: Tally(n, "One stands on each side of the base"),
        LATERAL_EDGES: Tally(n, "One rises from each vertex of the base"),
    }
    if is_prism:
        return lateral | {
            FACES: Tally(add(n, 2), "One for each side of the base, and the two ends"),
            EDGES: Tally(multiply(3, n), "Those of the two ends, and those that join them"),
            VERTICES: Tally(multiply(2, n), "Those of the two ends"),
            PLANES: Tally(add(n, 1), "One for each line of symmetry of the base, and one across"),
        }
    return lateral | {
        FACES: Tally(add(n, 1), "One for each side of the base, and the base"),
        EDGES: Tally(multiply(2, n), "Those of the base, and those that go to the apex"),
        VERTICES: Tally(add(n, 1), "Those of the base, and the apex"),
        PLANES: Tally(n, "One for each line of symmetry of the base"),
    }
