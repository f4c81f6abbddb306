"""Between a symbol's position and its target, for formats that hold only one of the two."""

import cmath
import math

from gold_core.diagram import Box, Circle, Diagram, Target

_ANGLE_INSET = 0.25  # how far inside an angle its label stands, as a share of the shorter arm


def middle(box: Box) -> complex:
    """The centre of a box. Positions are complex numbers here, with y pointing down."""
    return complex(box[0] + box[2], box[1] + box[3]) / 2


def position(diagram: Diagram, point: str) -> complex:
    """Where a point is."""
    return complex(*diagram.positions[point])


def sweep(circle: Circle, start: complex, end: complex) -> float:
    """The turn about a circle's centre from one position to another, clockwise on the screen."""
    centre = complex(circle.x, circle.y)
    return (cmath.phase(end - centre) - cmath.phase(start - centre)) % math.tau


def usual_place(diagram: Diagram, target: Target) -> complex:
    """Where a symbol that speaks of this target would stand."""
    points = [position(diagram, point) for point in target.points]
    if target.kind == "angle":
        first, vertex, last = points
        one, other = cmath.phase(first - vertex), cmath.phase(last - vertex)
        reach = _ANGLE_INSET * min(abs(first - vertex), abs(last - vertex))
        return vertex + cmath.rect(reach, one + math.remainder(other - one, math.tau) / 2)
    if target.kind == "line":
        line = next(line for line in diagram.lines if line.id == target.shape)
        return middle((*line.start, *line.end))
    if target.shape is None:
        return sum(points) / len(points)
    circle = next(circle for circle in diagram.circles if circle.id == target.shape)
    centre = complex(circle.x, circle.y)
    if target.kind == "circle":
        return centre
    halfway = cmath.phase(points[0] - centre) + sweep(circle, *points) / 2
    return centre + cmath.rect(circle.radius, halfway)
